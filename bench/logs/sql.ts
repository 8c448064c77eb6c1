import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { connect, LOGGER } from '../../scripts/client.js';
import { medians, time } from '../measure.js';
import { report } from '../report.js';
import { Random } from './generated/random.js';
import { finishIndex, type Workshop } from './workshop.js';

const ROUNDS = 3;

/** Our query, and the same in lnav's table and functions. */
const QUESTIONS: Record<string, [ours: string, lnav: string]> = {
  'a count by level': [
    'select level, count(*) from lines group by 1',
    'select log_level, count(*) from generic_log group by 1',
  ],
  'a count by a word in the text': [
    String.raw`select extract(message, 'user (\w+)'), count(*) from lines group by 1`,
    String.raw`select regexp_match('user (\w+)', log_text), count(*) from generic_log group by 1`,
  ],
  'a count by the minute': [
    'select time / 60000, count(*) from lines group by 1',
    'select log_time_msecs / 60000, count(*) from generic_log group by 1',
  ],
};
const JOIN = `select count(*) from lines a join lines b on a.fields->>'req' = b.fields->>'req'
  where a.message like '%started%' and b.message like '%finished%'`;

/** Plain text in a layout that lnav knows, with two lines for each request. */
function writeRequests(file: string, lines: number): void {
  const random = new Random();
  for (let start = 0; start < lines; start += 1000) {
    const batch = Array.from({ length: Math.min(1000, lines - start) }, (_, at) => {
      const level = random.chance(5) ? 'WARN' : 'INFO';
      const head = `${new Date(1767600000000 + (start + at) * 3).toISOString()} ${level} [orders]`;
      const event = at % 2 ? `finished in ${random.below(900)} ms` : `started from 10.0.${random.below(9)}.7`;
      const request = `GET /api/orders/${random.digits(8)} of user u${random.below(200)}`;
      return `${head} request ${request} ${event} req=r${(start + at) >> 1} trace=${random.digits(16)}\n`;
    });
    appendFileSync(file, batch.join(''));
  }
}

export async function sql(shop: Workshop): Promise<void> {
  const [file, tenth, dir] = [shop.path('requests.log'), shop.path('tenth.log'), shop.path('requests')];
  writeRequests(file, shop.lines);
  writeRequests(tenth, shop.lines / 10);
  await time([...LOGGER, 'all', 'cat', file], dir);
  await time([...LOGGER, 'tenth', 'cat', tenth], dir);
  await finishIndex(dir, shop.lines + shop.lines / 10);
  const server = await connect(dir);

  /** The last column is a count, and must add up to what is expected. */
  const timed = (expected: number, ask: () => Promise<object[]> | object[]) => async () => {
    const began = performance.now();
    const total = (await ask()).reduce((sum, row) => sum + Number(Object.values(row).at(-1)), 0);
    if (total !== expected) throw new Error(`${total} were counted, not ${expected}`);
    return performance.now() - began;
  };
  const ours = (process: string, sql: string) => async () => {
    const reply = await server.call('query_logs', { process, sql, format: 'json', max_bytes: 100_000 });
    return (JSON.parse(reply) as { rows: object[] }).rows;
  };
  const lnav = (sql: string) => () => {
    const args = ['-n', '-c', `;${sql}`, '-c', ':write-json-to -', file];
    const env = { ...process.env, HOME: shop.path('.'), XDG_CONFIG_HOME: shop.path('.') };
    return JSON.parse(execFileSync('lnav', args, { env, encoding: 'utf8' })) as object[];
  };

  for (const [question, [own, theirs]] of Object.entries(QUESTIONS)) {
    const measures = [timed(shop.lines, ours('all', own)), timed(shop.lines, lnav(theirs))] as const;
    const [ms, byLnav] = await medians(ROUNDS, ...measures);
    report({ measure: `\`sql\`, ${question}`, ours: ms, unit: 'ms', peer: ['lnav', byLnav], target: 0.5 });
  }
  const [all, few] = await medians(
    ROUNDS,
    timed(shop.lines / 2, ours('all', JOIN)),
    timed(shop.lines / 20, ours('tenth', JOIN)),
  );
  const measure = "`sql`, a join on a request's id";
  report({ measure, ours: all, unit: 'ms', peer: ['A tenth of the lines', few], target: 30 });
  await server.close();
}
