import { appendFileSync } from 'node:fs';
import { connect, LOGGER } from '../../scripts/client.js';
import { medians, peakMb, time, wall } from '../measure.js';
import { report } from '../report.js';
import { finishIndex, type Workshop } from './workshop.js';

const ROUNDS = 3;
const ROUTES = ['/api/orders', '/api/orders/:id', '/api/cart', '/api/users/:id', '/api/search', '/health'];

/** As pino writes them: mostly requests, each with an id of its own, among records of three other layouts. */
function writeRecords(file: string, lines: number): void {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  for (let start = 0; start < lines; start += 10_000) {
    const batch = Array.from({ length: Math.min(10_000, lines - start) }, (_, at) => {
      const head = { level: 30, time: 1767600000000 + (start + at) * 3, pid: 4121, hostname: 'web-1' };
      const id = `${random(2 ** 30).toString(16)}-${start + at}`;
      const rest = [
        { id, key: `cart:${random(9999)}`, msg: 'cache miss' },
        { id, msg: `lease on job-${random(999)} renewed by worker-${random(9)} after ${random(500)}ms` },
        { id, query: { table: 'orders', rows: random(99) }, duration_ms: random(90), msg: 'query done' },
      ][random(12)] ?? {
        id,
        tenant: `tenant-${random(40)}`,
        req: { method: 'GET', route: ROUTES[random(ROUTES.length)] },
        res: { status: random(50) ? 200 : 404 },
        duration_ms: random(15_000) / 10,
        msg: 'request completed',
      };
      return `${JSON.stringify({ ...head, ...rest })}\n`;
    });
    appendFileSync(file, batch.join(''));
  }
}

export async function counting(shop: Workshop): Promise<void> {
  const [file, dir] = [shop.path('records.log'), shop.path('records')];
  writeRecords(file, shop.lines);
  await time([...LOGGER, 'x', 'cat', file], dir);
  await finishIndex(dir, shop.lines);
  const server = await connect(dir);
  const query = (input: object) => async () => {
    const began = performance.now();
    const reply = await server.call('query_logs', { process: 'x', format: 'json', ...input });
    if ((JSON.parse(reply) as { total: number }).total !== shop.lines)
      throw new Error(`Not all were counted: ${reply}`);
    return performance.now() - began;
  };
  const jq = ['jq', '-n', 'reduce inputs as $line ({}; .[$line.req.route // "none"] += 1)', file];
  const uniq = ['sh', '-c', `sed -E 's/[0-9a-f]*[0-9][0-9a-f]*/N/g' "$0" | sort | uniq -c`, file];
  const [byField, byJq] = await medians(ROUNDS, query({ group_by: 'req.route' }), wall(jq));
  report({
    measure: '`query_logs` by a field',
    ours: byField,
    unit: 'ms',
    peer: ['`jq`', byJq],
    target: 0.33,
  });
  const [overview, byUniq] = await medians(ROUNDS, query({}), wall(uniq));
  report({
    measure: '`query_logs` by pattern',
    ours: overview,
    unit: 'ms',
    peer: ['`sed`, `sort` and `uniq -c`', byUniq],
    target: 1,
  });
  await query({ group_by: 'req.route', stats: 'duration_ms' })();
  await query({ group_by: 'id' })();
  report({
    measure: 'Peak memory of those, with percentiles and a field of all distinct values',
    ours: peakMb(server.pid),
    unit: 'MB',
    target: 250,
  });
  await server.close();
}
