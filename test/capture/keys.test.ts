import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, has, stateOf, wrapper } from './support.js';

const WAITS = `sh -c 'echo up $$; exec sleep 100'`;

/** Types a line at an interactive shell, which gives it a process group of its own. */
async function typed(box, line) {
  const terminal = box.terminal();
  await terminal.shows('READY>');
  terminal.type(`ulimit -c 0; ${line}\n`);
  await terminal.shows(/up \d+/);
  return terminal;
}

describe.each(['sh', 'bash'].filter(has))('a %s script', (shell) => {
  it.each([
    ['the command', `"$LOGGER" t ${WAITS}`],
    ['a wrapper in a wrapper', `"$LOGGER" outer "$LOGGER" t ${WAITS}`],
  ])('does not go on after Ctrl-C in %s', async (_, line) => {
    const box = wrapper();
    box.write('ship.sh', `${line}; touch deployed`);
    const terminal = await typed(box, `stty -g >before; ${shell} ship.sh`);
    terminal.type('\x03');
    await terminal.shows(/up \d+[^]*READY>/);
    await eventually(async () => expect((await box.run()).status).toBe('stopped'));
    terminal.type('stty -g >after; echo sum $((40 + 2))\n');
    await terminal.shows('sum 42');
    expect(existsSync(join(box.cwd, 'deployed'))).toBe(false);
    expect(box.read('after')).toBe(box.read('before'));
  });
});

it.each([
  ['Ctrl-C', '', '\x03', 'INT'],
  ['Ctrl-\\', '', '\x1c', 'QUIT'],
  ['another interrupt key', 'stty intr ^X;', '\x18', 'INT'],
])('%s reaches the script and the command once each', async (_, setUp, key, signal) => {
  const box = wrapper();
  box.write(
    'count.js',
    `process.on('SIG${signal}', () => console.log('command got it')).stdin.on('data', () => process.exit());
    console.log('up')`,
  );
  const terminal = box.terminal(`${setUp} trap 'echo script got it' ${signal}; cl t "$NODE" count.js`);
  await terminal.shows('up');
  terminal.type(key);
  await terminal.shows('command got it');
  terminal.type('\n');
  await terminal.shows('END 0');
  expect(terminal.screen.match(/(command|script) got it/g)).toEqual(['command got it', 'script got it']);
});

it.each([
  ['has turned signals off', `sh -c 'stty -isig; echo up; read line'`, '\x03\x1c\n'],
  ['has no interrupt key', `sh -c 'stty intr undef; echo up; read line'`, '\x03\n'],
  ['is given it after Ctrl-V', `sh -c 'echo up; read line'`, '\x16\x03\n'],
  ['has a job in the foreground', `sh -mc 'trap : INT; sh -c "echo up; exec sleep 100"; exit 0'`, '\x03'],
])('Ctrl-C leaves the script alone if the command %s', async (_, command, keys) => {
  const terminal = wrapper().terminal(`trap 'echo script got it' INT QUIT; cl t ${command}`);
  await terminal.shows('up');
  terminal.type(keys);
  await terminal.shows('END 0');
  expect(terminal.screen).not.toContain('got it');
});

it('lets a command interrupt its whole group, but passes on no SIGINT that only the wrapper was sent', async () => {
  const box = wrapper();
  const alone = `sh -c 'exec "$LOGGER" t sh -c "kill -INT $$; exec sleep 100"'`;
  const terminal = box.terminal(`trap 'echo got it' INT; ${alone}; echo next; cl t sh -c 'kill -INT 0'`);
  await terminal.shows('END');
  expect(terminal.screen.match(/next|got it/g)).toEqual(['next', 'got it']);
});

it.runIf(has('make')).each([
  ['', ''],
  [', which both read the terminal', '</dev/tty'],
])('Ctrl-C stops both targets of make -j2%s', async (_, input) => {
  const box = wrapper();
  const afterFirst = 'until [ -e go ]; do sleep 0.1; done';
  const run = `"$$LOGGER" $@ ${WAITS.replace('$$', () => '$$$$')} ${input}`;
  box.write('Makefile', `all: a b\na:\n\t@${run}\nb:\n\t@${afterFirst}; ${run}\n`);
  const terminal = await typed(box, 'stty -g >before; make -j2');
  box.write('go', '');
  await terminal.shows(/up \d+\s+up \d+\s/);
  const pids = terminal.screen.match(/(?<=up )\d+/g).map(Number);
  terminal.type('\x03');
  await terminal.shows(/up \d+[^]*READY>/);
  await eventually(async () =>
    expect((await box.store.listRuns()).runs.map(({ status }) => status)).toEqual(['stopped', 'stopped']),
  );
  expect(pids.map(stateOf)).toEqual([null, null]);
  terminal.type('stty -g >after; echo sum $((40 + 2))\n');
  await terminal.shows('sum 42');
  expect(box.read('after')).toBe(box.read('before'));
});

it('dies of a Ctrl-C that comes after the command has ended, while its output waits', async () => {
  const box = wrapper();
  const terminal = box.terminal('mkfifo unread; trap : INT; cl app head -c 200000 /dev/zero 1<>unread');
  await eventually(async () => expect(existsSync(`/proc/${(await box.run()).pid}`)).toBe(false));
  terminal.type('\x03');
  await terminal.shows('END 130');
  expect(await box.run()).toMatchObject({ status: 'completed', exit_code: 0 });
});
