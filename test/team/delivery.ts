import { expect, it } from 'vitest';

const FAIL = ['job', 'sh', '-c', 'cat; exit 1'];
const SYNC = ['sync', '--timeout', '60s'];

/** What must arrive, whatever the lines hold and whatever stands before the cluster. */
export function delivery({ team, proxy }) {
  const tail = async (box, name) =>
    (await box.cli(['tail', name, '--host', 'ci', '--raw', '-n', '10000'])).stdout;

  /** Answers for the documents that `refusalOf` names, and passes the others on. */
  const refusing = (refusalOf) =>
    proxy(async (request, body, forward) => {
      if (!request.url.startsWith('/_bulk')) return undefined;
      const items = body.match(/.*\n.*\n/g);
      const passed = items.filter((item) => !refusalOf(item)).join('');
      const outcomes = passed ? JSON.parse((await forward(request, passed))[1]).items : [];
      const answer = (item) =>
        refusalOf(item) ? { index: { status: 400, error: refusalOf(item) } } : outcomes.shift();
      return [200, JSON.stringify({ errors: true, items: items.map(answer) })];
    });

  /** Stores runs while nothing gets through, so that `sync` is the one to send them. */
  async function backlog(runs, meddle) {
    let isDown = true;
    const url = await proxy((...request) => (isDown ? [503, '{}'] : meddle(...request)));
    const box = team().machine('ci', { CONSOLE_OPENSEARCH_URL: url });
    for (const [args, input] of runs) await box.log(args, { input });
    isDown = false;
    return box;
  }

  it('takes and finds the longest lines, and the longest names of fields', async () => {
    const box = team().machine('ci');
    const lines = [
      `${'ab '.repeat(21_000)}needle`,
      `${'Ⱥé語 '.repeat(16_000)}needle`,
      `${'k'.repeat(40_000)}=1 a=2 b=3`,
    ];
    const input = `${lines.join('\n')}\nTypeError: no cart\n`;
    await box.log(FAIL, { input });
    expect((await box.cli(SYNC)).code).toBe(0);
    expect(await tail(box, 'job')).toBe(input);
    const { json } = await box.connect();
    expect((await json('search_logs', { host: 'ci', query: 'NEEDLE' })).total).toBe(2);
    expect((await json('list_processes', { host: 'ci' })).processes).toMatchObject([{ status: 'failed' }]);
  });

  it('counts a document that is refused for good, and sends all else', async () => {
    let isDown = true;
    const refusal = { type: 'mapper_parsing_exception', reason: "Preview of field's value: 'poison'" };
    const url = await refusing((item) =>
      isDown ? { type: 'index_closed_exception' } : item.includes('"message":"poison"') && refusal,
    );
    const box = team().machine('ci', { CONSOLE_OPENSEARCH_URL: url });
    await box.log(FAIL, { input: 'poison\nTypeError: no cart\n' });
    isDown = false;
    const first = await box.cli(SYNC);
    expect(first).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/refused 1 document.*mapper_parsing/),
    });
    expect(first.stderr).not.toContain('poison');
    expect((await box.cli(SYNC)).code).toBe(0);
    const { json } = await box.connect();
    expect(await tail(box, 'job')).toBe('TypeError: no cart\n');
    expect((await json('get_recent_errors', { host: 'ci' })).total).toBe(1);
    expect((await json('list_processes', { host: 'ci' })).processes).toMatchObject([
      { status: 'failed', dropped_lines: 1 },
    ]);
    await box.log(['again', 'echo', 'poison']);
    await expect
      .poll(async () => (await box.log(['next', 'true']), (await box.cli(['doctor'])).stdout), {
        timeout: 60_000,
      })
      .toMatch(/warn +Backlog.*refused 1 document/);
  });

  it('keeps a run that the cluster cannot take yet, and sends the next', async () => {
    let isFull = true;
    const full = {
      type: 'validation_exception',
      reason: 'Validation Failed: 1: this action would add [2] shards',
    };
    const url = await refusing((item) => isFull && item.includes('"message":"first"') && full);
    const box = team().machine('ci', { CONSOLE_OPENSEARCH_URL: url });
    await box.log(['one', 'echo', 'first']);
    await box.log(['two', 'echo', 'second']);
    expect((await box.cli(['sync', '--timeout', '0.1s'])).code).toBe(1);
    expect(await tail(box, 'two')).toBe('second\n');
    isFull = false;
    expect((await box.cli(SYNC)).code).toBe(0);
    expect(await tail(box, 'one')).toBe('first\n');
  });

  const limitedTo = (bytes) => (_, body) =>
    Buffer.byteLength(body) > bytes ? [413, '<h1>413 Request Entity Too Large</h1>'] : undefined;

  it.each([1 << 20, 50_000])('sends smaller requests behind a limit of %i bytes', async (bytes) => {
    const input = Array.from({ length: 1500 }, (_, n) => `${n} ${'語 '.repeat(150)}end\n`).join('');
    const box = await backlog([[['job', 'cat'], input]], limitedTo(bytes));
    expect((await box.cli(SYNC)).code).toBe(0);
    expect(await tail(box, 'job')).toBe(input);
  });

  it('sends smaller requests when a proxy hangs up on large ones', async () => {
    const input = `${'ab '.repeat(100)}end\n`.repeat(1000);
    const box = await backlog([[['job', 'cat'], input]], (request, body) =>
      body.length > 100_000 ? new Promise(() => request.socket.destroy()) : undefined,
    );
    expect((await box.cli(SYNC)).code).toBe(0);
    expect(await tail(box, 'job')).toBe(input);
  });

  it('counts a line that alone is too large for a proxy', async () => {
    const box = await backlog([[FAIL, `before\n${'ab '.repeat(20_000)}\nafter\n`]], limitedTo(50_000));
    expect(await box.cli(SYNC)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/refused 1 document.*413/),
    });
    expect(await tail(box, 'job')).toBe('before\nafter\n');
  });
}
