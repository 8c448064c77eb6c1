import { expect, it } from 'vitest';
import { LOGGER } from '../support/apps.js';

/** What `forget` must leave of a text in the cluster. */
export function forgetting({ team, proxy }) {
  it('forgets a text with any punctuation, in each spelling and place', async () => {
    const { machine, dump } = team();
    const [ann, bob] = [machine('ann'), machine('bob')];
    const texts = ['zebra\\Code\\', 'ze*bra?Code', 'ΟΔΟΣ\\İzmir', '\\*?\\', 'zebra and Code'];
    const inBase64 = btoa(`x${texts[4]}`);
    const lines = [...texts, JSON.stringify({ text: texts[0] }), 'q=zebra+and+Code', inBase64];
    await ann.log(['api', 'cat'], { input: lines.map((line) => `saw ${line} here\n`).join('') });
    await ann.log(['okapi-77', 'echo', 'hello']);
    await ann.cli(['sync']);
    for (const input of [...texts, 'okapi-77']) expect((await bob.cli(['forget'], { input })).code).toBe(0);
    expect(await dump()).not.toMatch(new RegExp(`Code|zmir|\\*\\?|okapi|${inBase64}`));
  });

  it('forgets a path that a later line of its request was indexed with', async () => {
    const ann = team().machine('ann');
    const request = (url) => `reqId=1 method=GET url=${url}\nreqId=1 status=200 responseTime=5\n`;
    const input = request('/reset/Zebra-Code') + request('/cart');
    await ann.log(['api', 'cat'], { input });
    await ann.cli(['sync', '--timeout', '60s']);
    const { text } = await ann.connect();
    const paths = () => text('query_logs', { host: 'ann', group_by: 'path' });
    expect(await paths()).toContain('Zebra-Code');
    expect((await ann.cli(['forget'], { input: 'Zebra-Code' })).code).toBe(0);
    expect(await paths()).toMatch(/^(?![^]*Zebra)[^]*\/cart/);
  });

  it('does not say that a text is gone while the cluster has it', async () => {
    const { machine } = team();
    const ann = machine('ann');
    await ann.log(['api', 'echo', 'saw zebra-Code-77']);
    await ann.cli(['sync']);
    const conflict = JSON.stringify({ errors: true, items: Array(9).fill({ index: { status: 409 } }) });
    const url = await proxy((request) => (request.url.startsWith('/_bulk') ? [200, conflict] : undefined));
    expect(
      await machine('bob', { CONSOLE_OPENSEARCH_URL: url }).cli(['forget'], { input: 'zebra-Code-77' }),
    ).toMatchObject({ code: 1, stderr: expect.stringContaining('may still hold') });
  });

  it('replaces a batch that was on its way during forget', async () => {
    const { machine, dump } = team();
    let release;
    const url = await proxy(async (_, body) => {
      if (!release && body.includes('zebra')) await new Promise((resolve) => (release = resolve));
    });
    const box = machine('ann');
    const { child, done } = box.start(LOGGER, ['api', 'cat'], { env: { CONSOLE_OPENSEARCH_URL: url } });
    child.stdin.write('saw zebra-Code-77\n');
    await expect.poll(() => release, { timeout: 60_000 }).toBeDefined();
    await box.cli(['forget'], { input: 'zebra-Code-77' });
    release();
    child.stdin.end();
    await done;
    expect((await box.cli(['sync'])).code).toBe(0);
    expect(await dump()).toMatch(/^(?!.*zebra).*saw \[REDACTED\]/);
  });
}
