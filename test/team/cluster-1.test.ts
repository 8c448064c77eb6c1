import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT, sandbox } from '../support/apps.js';
import { HAS_OPENSEARCH, startOpenSearch } from '../support/opensearch.js';

const fixture = (name) => readFileSync(join(ROOT, 'fixtures', name));
const released = JSON.parse(gunzipSync(fixture('cluster-1/contents.json.gz')).toString());
const inOrder = (errors) => errors.toSorted((a, b) => a.log_id - b.log_id);

describe.skipIf(!HAS_OPENSEARCH)("the first release's indices", { timeout: 120_000 }, () => {
  let node;
  beforeAll(async () => (node = await startOpenSearch()), 240_000);
  afterAll(() => node?.stop());

  /** Gives a new machine, and indices of its own that hold the fixture. */
  async function restore(prefix) {
    const requests = fixture('cluster-1/requests.jsonl').toString().replaceAll('console-mcp-', `${prefix}-`);
    for (const { method, path, body } of requests.trim().split('\n').map(JSON.parse)) {
      const reply = await fetch(node.url + path, {
        method,
        headers: { 'content-type': 'application/json' },
        body: body.map((line) => `${JSON.stringify(line)}\n`).join(''),
      });
      expect(await reply.text()).not.toContain('"error":');
    }
    return sandbox({
      CONSOLE_OPENSEARCH_URL: node.url,
      CONSOLE_OPENSEARCH_PREFIX: prefix,
      CONSOLE_HOST: 'cy',
    });
  }

  it('are read whole', async () => {
    const { json } = await (await restore('read')).connect();
    const ask = (tool, input) => json(tool, { host: '*', max_bytes: 1e6, ...input });
    expect((await ask('list_processes')).processes).toMatchObject(released.runs);
    for (const [process, lines] of Object.entries(released.lines))
      expect((await ask('tail_process_logs', { process, lines: 100 })).entries).toMatchObject(lines);
    expect(inOrder((await ask('get_recent_errors', { hours: 1e6 })).errors)).toMatchObject([
      ...inOrder(released.errors),
      { process_name: 'worker', message: 'RangeError: the queue is full', file: 'src/queue.js', line: 8 },
    ]);
    expect((await ask('search_logs', { query: 'WAREHOUSE' })).entries).toMatchObject([{ host: 'ci' }]);
    expect(
      (await ask('query_logs', { process: 'dev', where: 'status<400', group_by: 'route' })).rows,
    ).toMatchObject([{ key: { route: '/cart' }, count: 2 }]);
    expect((await json('search_session_summaries', { query: 'drafts' })).summaries).toMatchObject([
      { title: 'Guard against missing carts', host: 'ann' },
    ]);
  });

  it('take long lines, in the index that the release made for today and in later ones', async () => {
    const box = await restore('long');
    const ask = async (path, method) => (await fetch(`${node.url}/long-${path}`, { method })).json();
    await ask(`lines-${new Date().toISOString().slice(0, 10)}`, 'PUT');
    const input = `short needle\n${'ab '.repeat(20_000)}needle\n${'語 '.repeat(9000)}needle\n`;
    await box.log(['job', 'cat'], { input });
    expect((await box.cli(['sync', '--timeout', '60s'])).code).toBe(0);
    expect((await box.cli(['tail', 'job', '--host', 'cy', '--raw'])).stdout).toBe(input);
    const { json } = await box.connect();
    expect((await json('search_logs', { host: '*', query: 'NEEDLE' })).total).toBe(3);
    await ask('lines-2999-01-01', 'PUT');
    const [{ mappings }] = Object.values(await ask('lines-2999-01-01/_mapping'));
    expect(mappings.properties.message.doc_values).not.toBe(true);
  });

  it('take a new run, and name their summary when its error returns', async () => {
    const box = await restore('written');
    box.write('cart.js', fixture('format-2/cart.js.txt'));
    await box.log(['cart', process.execPath, 'cart.js']);
    expect((await box.cli(['sync'])).code).toBe(0);
    const { json } = await box.connect();
    for (const where of [{}, { host: 'cy' }])
      expect((await json('get_recent_errors', where)).errors).toMatchObject([
        { seen_before: [{ title: 'Guard against missing carts', host: 'ann' }] },
      ]);
  });
});
