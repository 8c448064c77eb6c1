import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { followGuide } from '../docs/guide.js';
import { sandbox } from '../support/apps.js';
import { HAS_OPENSEARCH, startOpenSearch } from '../support/opensearch.js';
import { conformance } from './conformance.js';
import { delivery } from './delivery.js';
import { forgetting } from './forgetting.js';

if (!HAS_OPENSEARCH)
  console.warn('The tests against OpenSearch are left out, since opensearch is not on the PATH.');

describe.skipIf(!HAS_OPENSEARCH)('OpenSearch', { timeout: 120_000 }, () => {
  let node;
  let teams = 0;
  beforeAll(async () => (node = await startOpenSearch()), 240_000);
  afterAll(() => node?.stop());

  /** Gives machines that share indices of their own, and a project. */
  function team() {
    const prefix = `team${teams++}x`;
    const machine = (host, env) =>
      sandbox({
        CONSOLE_OPENSEARCH_URL: node.url,
        CONSOLE_OPENSEARCH_PREFIX: prefix,
        CONSOLE_HOST: host,
        ...env,
      });
    const dump = async () => (await fetch(`${node.url}/${prefix}-*/_search?size=1000`)).text();
    return { machine, prefix, dump };
  }

  /** Passes requests on, unless `meddle` answers them. */
  async function proxy(meddle, tls) {
    const forward = async ({ url, method, headers }, body) => {
      const reply = await fetch(node.url + url, {
        method,
        body: body || undefined,
        headers: { 'content-type': headers['content-type'] ?? 'application/json' },
      });
      return [reply.status, await reply.text()];
    };
    const handle = async (request, response) => {
      const body = await readAll(request);
      const [status, text] = (await meddle(request, body, forward)) ?? (await forward(request, body));
      response.writeHead(status, { 'content-type': 'application/json' }).end(text);
    };
    const server = (tls ? createTlsServer(tls, handle) : createServer(handle)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;
  }

  conformance(async () => ({ box: team().machine('laptop'), where: { host: 'laptop' } }));
  delivery({ team, proxy });
  forgetting({ team, proxy });

  it('gives the replies that docs/team.md shows', () =>
    followGuide('docs/team.md', team().machine('laptop')));

  it('asks again while an index is not ready', async () => {
    const { machine } = team();
    const ci = machine('ci');
    await ci.log(['job', 'echo', 'hello']);
    await ci.cli(['sync']);
    let refusals = 2;
    const url = await proxy((request) =>
      request.url.includes('_search') && refusals-- > 0 ? [503, '{"error":"no shard"}'] : undefined,
    );
    const { text } = await machine('laptop', { CONSOLE_OPENSEARCH_URL: url }).connect();
    expect(await text('search_logs', { host: 'ci', query: 'hello' })).toContain('| hello');
    expect(refusals).toBeLessThan(0);
  });

  it('makes one group of an error on several machines, whatever their clocks say', async () => {
    const { machine } = team();
    const [ann, bob, ci] = ['ann', 'bob', 'ci'].map((host) => machine(host));
    const late = bob.write('late.cjs', 'const { now } = Date; Date.now = () => now() - 5 * 3600_000;');
    const crash = ['test', 'sh', '-c', 'cat; exit 1'];
    await ci.log(crash, { input: 'node 22\nTypeError: no cart\n' });
    // Threads read NODE_OPTIONS only where it is in the wrapper's own environment.
    await bob.log(crash, { input: 'TypeError: no cart\n', env: { NODE_OPTIONS: `--require ${late}` } });
    await ann.log(['test', 'cat'], { input: 'node 20\n' });
    const { json, text, call } = await ann.connect();
    expect((await json('get_recent_errors')).total).toBe(0);
    expect((await json('get_recent_errors', { host: '*' })).errors).toMatchObject([
      { count: 2, hosts: ['bob', 'ci'] },
    ]);
    expect(await text('get_recent_errors', { host: '*', hours: 1 })).toContain('on 2 hosts');
    expect((await call('list_processes', { host: 'cy' })).text).toBe(
      'No host named "cy". Known: ann, bob, ci.',
    );
    expect(await json('compare_runs', { process: 'test', base_host: 'ci' })).toMatchObject({
      values: [{ base_line: 'node 22' }],
    });
    expect(await text('compare_runs', { process: 'test', host: 'ci' })).toMatch(
      /^test on ci.* against test on this machine/,
    );
    expect((await ann.cli(['tail', 'test', '--host', 'ci', '--raw'])).stdout).toBe(
      'node 22\nTypeError: no cart\n',
    );
  });

  it('shares summaries, and takes back what is deleted or forgotten', async () => {
    const { machine, dump } = team();
    const [ann, bob] = [machine('ann'), machine('bob')];
    for (const box of [ann, bob])
      await box.log(['api', 'cat'], { input: 'TypeError: no cart for zebra-Code-77\n' });
    const [hers, his] = [await ann.connect(), await bob.connect()];
    const errors = (await hers.json('get_recent_errors')).errors.map(({ fingerprint }) => fingerprint);
    await hers.text('create_session_summary', {
      title: 'Guard missing carts',
      description: 'See zebra-Code-77.',
      errors,
    });
    expect((await hers.json('get_recent_errors')).errors[0].seen_before).toHaveLength(1);
    const [{ summary_id: id, host }] = (await his.json('get_recent_errors')).errors[0].seen_before;
    expect([host, await his.text('search_session_summaries', { id })]).toEqual([
      'ann',
      expect.stringContaining('See zebra'),
    ]);
    expect(await his.text('search_session_summaries', { query: 'how did we guard the cart?' })).toContain(
      'carts" by ann',
    );

    expect((await bob.cli(['forget'], { input: 'zebra-Code-77' })).code).toBe(0);
    expect(await dump()).not.toContain('zebra');
    expect((await his.json('search_logs', { host: '*', query: 'for [REDACTED]' })).total).toBe(2);
    await ann.cli(['summaries', 'delete', '1']);
    expect((await his.json('search_session_summaries', { query: 'carts' })).total).toBe(0);
  });

  it('sends history only when asked, and unredacted runs never', async () => {
    const { machine, dump } = team();
    const box = machine('ann');
    const alone = { env: { CONSOLE_OPENSEARCH_URL: '' } };
    await box.log(['old', 'echo', 'earlier line'], alone);
    await box.cli(['summaries', 'add', '--title', 'Earlier note', '--description', 'x'], alone);
    for (const options of [alone, {}])
      await box.log(['--no-redact', 'raw', 'echo', 'unredacted line'], options);
    await box.log(['new', 'echo', 'later line password=hunter2x9']);
    expect((await box.cli(['sync'])).code).toBe(0);
    expect(await dump()).toContain('later line');
    expect(await dump()).not.toMatch(/earlier|unredacted|hunter2/i);
    for (let times = 0; times < 2; times++) expect((await box.cli(['sync', '--all'])).code).toBe(0);
    expect(await dump()).toMatch(/^(?=.*Earlier note)(?!.*unredacted)/);
    expect((await box.cli(['search', 'earlier', '--host', 'ann', '--raw'])).stdout).toBe('earlier line\n');
  });

  it('delivers each line once through refusals, lost replies and silence', async () => {
    let [mode, bulks] = ['silent', 0];
    const url = await proxy(async (request, body, forward) => {
      if (mode === 'silent') return new Promise(() => {});
      if (!request.url.startsWith('/_bulk') || bulks++ > 8) return undefined;
      if (bulks % 3 === 1) return [429, '{}'];
      const lines = body.trimEnd().split('\n');
      const kept = Math.ceil(lines.length / 4);
      const [, text] = await forward(request, `${lines.slice(0, 2 * kept).join('\n')}\n`);
      const refused = Array(lines.length / 2 - kept).fill({
        index: { status: 429, error: { type: 'rejected' } },
      });
      return bulks % 3 === 2
        ? [500, '{}']
        : [200, JSON.stringify({ errors: true, items: [...JSON.parse(text).items, ...refused] })];
    });
    const box = team().machine('ci', { CONSOLE_OPENSEARCH_URL: url });
    expect(await box.log(['job', 'seq', '9000'])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('console-mcp sync'),
    });
    mode = 'flaky';
    expect((await box.cli(['sync', '--timeout', '60s'])).code).toBe(0);
    const { stdout } = await box.cli(['tail', 'job', '--host', 'ci', '--raw', '-n', '10000']);
    expect(stdout).toBe(execFileSync('seq', ['9000']).toString());
  });

  it('says when retention has dropped lines that were not sent', async () => {
    let isDown = true;
    const box = team().machine('ci', {
      CONSOLE_OPENSEARCH_URL: await proxy(() => (isDown ? [503, '{}'] : undefined)),
    });
    await box.log(['job', 'seq', '40']);
    expect((await box.cli(['prune', '--run-id', '1'])).code).toBe(0);
    isDown = false;
    expect(await box.cli(['sync'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('dropped 40 lines'),
    });
    expect((await box.cli(['sync'])).code).toBe(0);
  });

  it('expires old indices, and maps no field of a line', async () => {
    const { machine, prefix } = team();
    await fetch(`${node.url}/${prefix}-lines-2020-01-05`, { method: 'PUT' });
    await machine('ci').log(['job', 'echo', '{"strange_name":1}']);
    const mappings = await (await fetch(`${node.url}/${prefix}-lines-*/_mapping`)).json();
    expect(Object.keys(mappings)).toEqual([expect.not.stringContaining('2020')]);
    expect(JSON.stringify(mappings)).not.toContain('strange_name');
  });

  it('names the oldest version that works, and sets up no older one', async () => {
    let number = '2.9.0';
    const url = await proxy((request) =>
      request.url === '/' ? [200, JSON.stringify({ version: { number } })] : undefined,
    );
    const box = team().machine('ci', { CONSOLE_OPENSEARCH_URL: url });
    await box.log(['job', 'echo', 'hello']);
    expect((await box.cli(['doctor'])).stdout).toMatch(/fail +Cluster.*2\.9\.0.*2\.19/);
    expect(await box.cli(['sync', '--timeout', '0.1s'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('2.19'),
    });
    number = '2.19.0';
    expect((await box.cli(['sync'])).code).toBe(0);
  });

  it('finds summaries whatever their accents, and by a long text', async () => {
    const { machine } = team();
    const ann = machine('ann');
    await ann.cli(['summaries', 'add', '--title', 'Café ΟΔΟΣ resume', '--description', 'x']);
    await ann.cli(['sync']);
    const { json } = await machine('bob').connect();
    const long = `café ${Array.from({ length: 1500 }, (_, n) => `w${n}`).join(' ')}`;
    for (const query of ['cafe', 'CAFÉ', 'οδος', 'résumé', long])
      await expect
        .poll(async () => (await json('search_session_summaries', { query })).total, { timeout: 30_000 })
        .toBe(1);
  });

  it('verifies TLS, and signs in by password and client certificate', async () => {
    const box = team().machine('ci');
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(box.root, name));
    const subject = ['-subj', '/CN=ci', '-addext', 'subjectAltName=IP:127.0.0.1'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
      { stdio: 'ignore' },
    );
    const tls = {
      key: readFileSync(key),
      cert: readFileSync(cert),
      ca: readFileSync(cert),
      requestCert: true,
    };
    const url = await proxy(
      ({ headers }) => (headers.authorization === `Basic ${btoa('ann:hunter2x9')}` ? undefined : [401, '{}']),
      tls,
    );
    const doctor = async (variables) => {
      const all = {
        URL: url,
        CERT: cert,
        KEY: key,
        CA: cert,
        USERNAME: 'ann',
        PASSWORD: 'hunter2x9',
        ...variables,
      };
      const env = Object.fromEntries(
        Object.entries(all).map(([name, value]) => [`CONSOLE_OPENSEARCH_${name}`, value]),
      );
      const { checks } = JSON.parse((await box.cli(['doctor', '--json'], { env })).stdout);
      return checks.find(({ name }) => name === 'Cluster');
    };
    expect((await doctor()).status).toBe('ok');
    expect(await doctor({ CA: '' })).toMatchObject({
      status: 'fail',
      detail: expect.stringContaining('self-signed'),
    });
    expect(await doctor({ PASSWORD: 'wrong' })).toMatchObject({
      status: 'fail',
      detail: expect.stringContaining('401'),
    });
  });
});
