import { describe, expect, it } from 'vitest';
import { eventually, wrapper } from './support.js';

/** It counts until the caller has gone on, so a wrapper that waited for it would never return. */
const CHATTY = 'n=0; until [ -e go ]; do echo $((n += 1)); sleep 0.01; done; echo last $n';
const SILENT = 'until [ -e go ]; do sleep 0.05; done; echo last 0';

describe.each([
  ['a pipe', (box, line) => box.sh(line)],
  [
    'a file',
    async (box, line) => {
      await box.sh(`{ ${line}; } >>out 2>&1`);
      await eventually(() => expect(box.read('out')).toMatch(/last \d+\n/));
      return box.read('out');
    },
  ],
  [
    'a terminal',
    async (box, line) => {
      const terminal = box.terminal(`${line}; read wait`);
      await terminal.shows(/last \d+\r+\n/);
      return terminal.screen.replaceAll('\r', '');
    },
  ],
])('with output to %s', (_, run) => {
  it.each([
    ['chatty', CHATTY],
    ['silent', SILENT],
  ])('returns before a %s job ends, all of whose lines arrive in order', async (_, job) => {
    const box = wrapper();
    const output = await run(box, `cl app sh -c 'echo first; (${job}) & exit 3'; echo $? >go`);
    const count = Number(/last (\d+)/.exec(output)[1]);
    const numbers = Array.from({ length: count }, (_, n) => `${n + 1}\n`).join('');
    expect([output, box.read('go')]).toEqual([`first\n${numbers}last ${count}\n`, '3\n']);
    expect(await box.run()).toMatchObject({ exit_code: 3 });
    expect((await box.lines())[0]).toBe('first');
  });
});

it("stores all of the command's own output behind a slow reader, though a job floods", async () => {
  const box = wrapper();
  const reader = 'until [ -e ended ]; do sleep 0.05; done; sleep 0.5; head -n 2000000 | tail -n 1';
  expect(await box.sh(`cl app sh -c 'seq 50000; seq 50001 3000000 & touch ended' | { ${reader}; }`)).toBe(
    '2000000\n',
  );
  expect((await box.run()).lines).toBeGreaterThanOrEqual(50_000);
});
