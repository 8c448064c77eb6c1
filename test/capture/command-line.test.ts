import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { expect, it } from 'vitest';
import { NODE, wrapper } from './support.js';

it('passes arguments exactly, and stores a command that can be pasted', async () => {
  const box = wrapper();
  const args = ['printf', '[%s]', '', 'a.b', '$(date)', "it's", '--help'];
  const printed = "[][a.b][$(date)][it's][--help]";
  expect(await box.log(['app', '--', ...args])).toEqual({
    code: 0,
    signal: null,
    stdout: printed,
    stderr: '',
  });
  expect(await box.sh((await box.run()).command)).toBe(printed);
});

it('leaves the environment and stdin as they are', async () => {
  const box = wrapper({ ODD: 'a b\n=c' });
  const { stdout } = await box.log(['app', NODE, '-p', 'JSON.stringify(process.env)']);
  expect(JSON.parse(stdout)).toMatchObject(box.env);
  expect(Object.keys(JSON.parse(stdout)).filter((name) => !(name in box.env) && !/^__CF/.test(name))).toEqual(
    [],
  );
  expect((await box.log(['app', 'cat'], { input: 'typed\n' })).stdout).toBe('typed\n');
});

it('records the command without its secrets, the folder, project, branch, pid and exit', async () => {
  const box = wrapper();
  box.write('package.json', '{"name":"shop"}');
  execFileSync('git', ['init', '-q', '-b', 'trunk'], { cwd: box.cwd });
  const { stdout } = await box.log(['app', 'sh', '-c', 'echo $$; exit 3', '--password', 'hunter2x']);
  expect(await box.run()).toMatchObject({
    name: 'app',
    command: "sh -c 'echo $$; exit 3' --password '[REDACTED]'",
    cwd: box.cwd,
    project: 'shop',
    branch: 'trunk',
    pid: Number(stdout),
    status: 'failed',
    exit_code: 3,
  });
});

it('gives a shell line to the shell, also where SHELL is unset', async () => {
  const box = wrapper({ SHELL: undefined });
  expect((await box.log(['app', 'echo a && echo b'])).stdout).toBe('a\nb\n');
  expect((await box.run()).command).toBe('echo a && echo b');
  expect((await box.log(['--shell', 'app', 'echo', '$((6*7))'])).stdout).toBe('42\n');
});

it('runs a program whose name has a space, and a script without #!', async () => {
  const box = wrapper();
  chmodSync(box.write('my tool', 'echo ran\n'), 0o755);
  expect((await box.log(['app', './my tool'])).stdout).toBe('ran\n');
});

it.each([
  ['npm start', 'If "npm" is the command, put a name before it'],
  ['app PORT=80 true', 'Set variables before console-logger'],
  ['app --no-pty true', 'Options of console-logger stand before the name'],
])('tells how to mend console-logger %s', async (line, hint) => {
  expect(await wrapper().log(line.split(' '))).toMatchObject({
    code: 127,
    stderr: expect.stringContaining(hint),
  });
});

it.each([
  ['no-such-program', 127, 'command not found'],
  ['./plain', 126, 'permission denied'],
  ['./orphan', 126, 'bad interpreter'],
  ['/', 126, 'not an executable'],
])('exits as a shell does for %s', async (program, code, reason) => {
  const box = wrapper();
  box.write('plain', 'echo no\n');
  chmodSync(box.write('orphan', '#!/no/such/interpreter\n'), 0o755);
  expect(await box.log(['app', program])).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
  expect(await box.run()).toMatchObject({ status: 'failed', exit_code: code, lines: 0 });
});

it.each([
  [[], 'Give a name'],
  [['app'], 'No command'],
  [['', 'true'], 'is empty'],
  [['a\nb', 'true'], 'control character'],
  [['x'.repeat(101), 'true'], 'at most 100'],
  [['--colour', 'app', 'true'], '--colour'],
  [['--levels', 'loud', 'app', 'true'], 'loud'],
  [['--levels'], 'levels'],
  [['app', '-', 'extra'], 'extra'],
])('refuses usage mistake %#', async (args, reason) => {
  expect(await wrapper().log(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

it('runs a command in a folder that has been deleted', async () => {
  expect(await wrapper().sh('mkdir gone; cd gone; rmdir ../gone; cl app echo ran')).toMatch(/^ran\n/);
});

it('lists in its help every option that it takes', async () => {
  const box = wrapper();
  const { stdout } = await box.log(['-h']);
  const options = (await box.log(['--colour', 'app', 'true'])).stderr
    .split('Options: ')[1]
    .match(/--[\w-]+/g);
  expect(options.filter((option) => !new RegExp(`^  (-h, )?${option}[ []`, 'm').test(stdout))).toEqual([]);
});

it('has help and a version', async () => {
  const box = wrapper();
  expect(await box.log(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--no-pty[^]*Examples/),
  });
  expect((await box.log(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

it.each([[['--levels', 'simple', '--no-redact']], [['--no-redact', '--levels=simple']]])(
  'obeys %j',
  async (flags) => {
    const box = wrapper();
    await box.log([...flags, 'app', 'echo password=hunter2x >&2']);
    expect(await box.entries()).toMatchObject([
      { message: 'password=hunter2x', level: 'error', source: 'stderr' },
    ]);
  },
);

it.runIf(process.platform === 'win32')('finds a .cmd shim, with arguments intact', async () => {
  const box = wrapper();
  box.write('shim.cmd', `@"${NODE}" -p "JSON.stringify(process.argv.slice(1))" %*`);
  expect(JSON.parse((await box.log(['app', 'shim', 'a b', 'c'])).stdout)).toEqual(['a b', 'c']);
});
