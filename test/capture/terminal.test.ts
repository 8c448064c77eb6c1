import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LOGGER, ROOT } from '../support/apps.js';
import { eventually, has, stateOf, wrapper } from './support.js';

it('gives the child a terminal: colour on screen, plain text in the store, newlines translated once', async () => {
  const box = wrapper();
  const terminal = box.terminal(
    `cl app sh -c 'test -t 0 -a -t 1 -a -t 2 && printf "\\033[31mred\\033[0m\\n"'`,
  );
  await terminal.shows('END');
  expect(terminal.screen).toBe('\x1b[31mred\x1b[0m\r\nEND 0\r\n');
  expect(await box.entries()).toMatchObject([{ message: 'red', source: 'pty' }]);
});

it('leaves the environment as it is', async () => {
  const box = wrapper({ TMUX: 'x', COLUMNS: '7' });
  const terminal = box.terminal(
    `unset TERM PWD; env >bare; cl app "$NODE" -e 'child_process.execFile("env", (e, o) => fs.writeFileSync("wrapped", o))'`,
  );
  await terminal.shows('END 0');
  const names = (file) =>
    box
      .read(file)
      .split('\n')
      .filter((line) => !/^(_|__CF\w+)=/.test(line))
      .sort();
  expect(names('wrapped')).toEqual(names('bare'));
});

it.each(['cl --no-pty app', 'cl --levels simple app', 'true | cl app'])(
  'uses pipes for %s',
  async (start) => {
    const box = wrapper();
    await box.terminal(`${start} sh -c 'test -t 1 || echo piped >&2'`).shows('END 0');
    expect(await box.entries()).toMatchObject([
      { message: 'piped', source: start.includes('--') ? 'stderr' : 'stdout' },
    ]);
  },
);

it("passes on the window's size and its changes", async () => {
  const box = wrapper();
  box.write(
    'size.js',
    `const show = () => console.log(process.stdout.getWindowSize().join('x'));
    process.stdout.on('resize', show); show(); process.stdin.resume()`,
  );
  const terminal = box.terminal('cl app "$NODE" size.js');
  await terminal.shows('100x30');
  terminal.shell.resize(60, 20);
  await terminal.shows('60x20');
  terminal.type('\x04');
  await terminal.shows('END 0');
});

it.each(['process.exit(3)', 'process.kill(process.pid, "SIGKILL")', 'process.kill(0)'])(
  "delivers single keys, and restores the terminal's mode after %s",
  async (ending) => {
    const box = wrapper();
    box.write(
      'raw.js',
      `process.stdin.setRawMode(true).on('data', (key) => key == 'q' ? ${ending} : console.log('key ' + key[0]));
      console.log('up')`,
    );
    const terminal = box.terminal('stty -g >before; cl app "$NODE" raw.js; stty -g >after');
    await terminal.shows('up');
    terminal.type('\x1a');
    await terminal.shows('key 26');
    terminal.type('q');
    await terminal.shows('END');
    expect(box.read('after')).toBe(box.read('before'));
  },
);

it('takes a large paste, and an end of input typed before it started', async () => {
  const box = wrapper();
  const terminal = box.terminal(`cl app sh -c 'cat >/dev/null; stty -echo; echo up; sleep 0.5; cat >pasted'`);
  terminal.type('\x04');
  await terminal.shows('up');
  const paste = `${'x'.repeat(99)}\n`.repeat(1000);
  terminal.type(`${paste}\x04`);
  await terminal.shows('END 0');
  expect(box.read('pasted')).toBe(paste);
});

it.runIf(has('python3'))("shows Python's line while it sleeps", async () => {
  const box = wrapper();
  const terminal = box.terminal(`cl app python3 -c 'import time; print("hello"); time.sleep(100)'`);
  await eventually(async () =>
    expect(await box.entries()).toMatchObject([{ message: 'hello', id: expect.any(Number) }]),
  );
  terminal.type('\x03');
  await eventually(async () => expect((await box.run()).status).toBe('stopped'));
});

it('does not call a run stopped that went on after Ctrl-C', async () => {
  const box = wrapper();
  box.write(
    'repl.js',
    `process.on('SIGINT', () => console.log('go on')).stdin.on('data', () => process.exit(2));
    console.log('up')`,
  );
  const terminal = box.terminal('trap : INT; cl app "$NODE" repl.js');
  await terminal.shows('up');
  terminal.type('\x03');
  await terminal.shows('go on');
  terminal.type('exit(2)\n');
  await terminal.shows('END 2');
  expect((await box.run()).status).toBe('failed');
});

it('loses none of the last output', async () => {
  const box = wrapper();
  const terminal = box.terminal('for n in 1 2 3 4 5 6; do cl app seq 20000; done');
  await terminal.shows('END 0');
  expect(terminal.screen.split('\r\n')).toHaveLength(6 * 20_000 + 2);
  expect((await box.store.listRuns()).runs.map(({ lines }) => lines)).toEqual(Array(6).fill(20_000));
});

it('shows a prompt at the end of a flood, while the child waits for the answer', async () => {
  const terminal = wrapper().terminal(
    `cl app sh -c 'printf "%0100000d Name: " 0; read name; echo hello $name'`,
  );
  await terminal.shows('Name: ');
  terminal.type('Ada\n');
  await terminal.shows('END 0');
  expect(terminal.screen).toBe(`${'0'.repeat(100_000)} Name: Ada\r\nhello Ada\r\nEND 0\r\n`);
});

it('does not hang up on a child that closes its streams', async () => {
  await wrapper().terminal(`cl app sh -c 'exec <&- >&- 2>&-; sleep 0.3; exit 4'`).shows('END 4');
});

it('runs on pipes with one warning where the pty module is missing', async () => {
  const box = wrapper();
  cpSync(dirname(LOGGER), join(box.cwd, 'dist'), { recursive: true });
  mkdirSync(join(box.cwd, 'node_modules'));
  symlinkSync(
    realpathSync(join(ROOT, 'node_modules/better-sqlite3')),
    join(box.cwd, 'node_modules/better-sqlite3'),
  );
  const terminal = box.terminal('NODE_PATH= "$NODE" dist/console-logger.js app echo hi');
  await terminal.shows('END 0');
  expect(terminal.screen).toMatch(/^console-logger: no pseudo-terminal[^\n]*\nhi\r\nEND/);
  expect(await box.lines()).toEqual(['hi']);
});

describe.each([
  ['a pseudo-terminal', ''],
  ['pipes', '--no-pty'],
])('in an interactive shell, on %s', (_, flag) => {
  async function start(box, command) {
    const terminal = box.terminal();
    await terminal.shows('READY>');
    terminal.type(`"$NODE" "$LOGGER" ${flag} app ${command}\n`);
    await terminal.shows(/pids \d+ \d+/);
    const [child, above] = /pids (\d+) (\d+)/.exec(terminal.screen).slice(1).map(Number);
    // A shell leads the pseudo-terminal's session.
    const parent = flag ? above : Number(spawnSync('ps', ['-o', 'ppid=', '-p', String(above)]).stdout);
    return { terminal, child, parent };
  }

  it('one Ctrl-C is one SIGINT, and the clean-up is awaited', async () => {
    const box = wrapper();
    box.write(
      'slow.js',
      `let count = 0; setInterval(() => {}, 1000);
      process.on('SIGINT', () => count++ || setTimeout(() => { console.log('got ' + count); process.exit() }, 2200));
      console.log('pids %d %d', process.pid, process.ppid)`,
    );
    const { terminal } = await start(box, '"$NODE" slow.js');
    terminal.type('\x03');
    await terminal.shows(/got 1\r\nREADY>/);
    expect((await box.lines()).at(-1)).toMatch(/got 1$/);
    expect(await box.run()).toMatchObject({ status: 'stopped', exit_code: 0 });
  });

  it('Ctrl-Z stops both, and fg resumes both', async () => {
    const box = wrapper();
    const { terminal, child, parent } = await start(
      box,
      `sh -c 'echo pids $$ $PPID; read word; echo "<$word>"'`,
    );
    for (const round of [1, 2]) {
      terminal.type('\x1a');
      await eventually(() => expect([stateOf(child), stateOf(parent)]).toEqual(['T', 'T']));
      terminal.type(`echo sum $((${round} + 40))\n`);
      await terminal.shows(`sum 4${round}\r\n`);
      terminal.type('fg\n');
      await eventually(() => expect([stateOf(child), stateOf(parent)]).toEqual(['S', 'S']));
    }
    terminal.type('back\n');
    await terminal.shows(/<back>\r\nREADY>/);
    expect((await box.run()).status).toBe('completed');
  });

  it('SIGTERM ends the whole tree', async () => {
    const box = wrapper();
    const { child, parent } = await start(box, `sh -c 'sleep 100 & echo pids $! $PPID; wait'`);
    process.kill(parent, 'SIGTERM');
    await eventually(async () =>
      expect([stateOf(child), (await box.run())?.status]).toEqual([null, 'stopped']),
    );
  });

  it('closing the terminal stops the run', async () => {
    const box = wrapper();
    const { terminal, child } = await start(box, `sh -c 'echo pids $$ $PPID; exec sleep 100'`);
    terminal.shell.destroy();
    await eventually(async () =>
      expect([stateOf(child), (await box.run())?.status]).toEqual([null, 'stopped']),
    );
  });
});
