import { describe, expect, it } from 'vitest';
import { eventually, wrapper } from './support.js';

const onLinux = it.runIf(process.platform === 'linux');

describe.each([
  ['pipes', (box, line) => box.sh(`${line}; echo "END $?"`)],
  [
    'a terminal',
    async (box, line) => {
      const terminal = box.terminal(line);
      await terminal.shows(/END \d+/);
      return terminal.screen.replaceAll('\r', '');
    },
  ],
])('on %s', (_, run) => {
  onLinux('death by a real-time signal is a failure', async () => {
    const box = wrapper();
    expect(await run(box, `"$LOGGER" app sh -c 'echo up; kill -35 $$'`)).toBe('up\nEND 163\n');
    expect(await box.run()).toMatchObject({ status: 'failed', exit_code: 163 });
  });

  it.each([
    ['exit 139', { exit_code: 139, signal: null }],
    ['ulimit -c 0; kill -SEGV $$', { exit_code: null, signal: 'SIGSEGV' }],
  ])('"%s" is stored as it happened, with its pid', async (ending, exit) => {
    const box = wrapper();
    const output = await run(box, `"$LOGGER" app sh -c 'echo $$; ${ending}'`);
    expect(output).toMatch(/END 139\n$/);
    expect(await box.run()).toMatchObject({ ...exit, pid: parseInt(output) });
  });

  onLinux('the environment arrives exactly', async () => {
    const odd = `env -u OLDPWD 'a.b=c d' PWD=/nowhere IFS=x SHLVL=7 _=u NODE_OPTIONS=--no-warnings`;
    const show = (file) => `sh -c 'tr "\\0" "\\n" </proc/$$/environ | sort >${file}'`;
    const box = wrapper();
    await run(box, `trap '' USR2; ${odd} ${show('bare')}; ${odd} "$LOGGER" app ${show('wrapped')}`);
    expect(box.read('wrapped')).toBe(box.read('bare'));
  });

  onLinux.each([
    ['a few long variables', 10, 'LONG_', 100_000],
    ['many with dots', 4000, 'spring.key.', 20],
    ['long ones with dots', 3, 'spring.text.', 120_000],
  ])('a large environment arrives exactly: %s', async (_, count, prefix, length) => {
    const filler = Array.from({ length: count }, (_, n) => [prefix + n, `é'$x\n`.padEnd(length, 'x')]);
    const odd = { 'spring.profile': 'dev', 'BASH_FUNC_greet%%': '() {  echo hi\n}' };
    const variables = { ...Object.fromEntries(filler), ...odd, PATH: process.env.PATH };
    const box = wrapper();
    box.write('variables.json', JSON.stringify({ ...variables, CONSOLE_LOG_DIR: box.logDir }));
    box.write('show.cjs', `require('fs').writeFileSync('seen.json', JSON.stringify(process.env))`);
    box.write(
      'start.cjs',
      `const options = { env: require('./variables.json'), stdio: 'inherit' };
      require('child_process').execFileSync(process.env.LOGGER, ['app', 'node', 'show.cjs'], options)`,
    );
    expect(await run(box, `"$NODE" start.cjs`)).toBe('END 0\n');
    const [seen, given] = ['seen.json', 'variables.json'].map((file) => JSON.parse(box.read(file)));
    expect(Object.keys({ ...seen, ...given }).filter((name) => seen[name] !== given[name])).toEqual([]);
  });

  it('the limit on open files is as set', async () => {
    const show = `sh -c 'ulimit -Sn; ulimit -Hn'`;
    const output = await run(wrapper(), `ulimit -Sn 200; ${show}; "$LOGGER" app ${show}`);
    expect(output).toMatch(/^(200\n\w+\n)\1END 0\n$/);
  });

  it('an ignored signal stays ignored', async () => {
    const box = wrapper();
    const command = `sh -c 'kill -HUP $$ $1; sleep 0.3; echo alive' sh $$`;
    box.write('start.sh', `trap '' HUP; exec "$LOGGER" app ${command}`);
    expect(await run(box, 'sh start.sh')).toBe('alive\nEND 0\n');
    expect((await box.run()).status).toBe('completed');
  });

  it('a background job lives on, and may print', async () => {
    const box = wrapper();
    const job = 'until [ -e go ]; do sleep 0.1; done; echo late && echo done >lived';
    await run(box, `"$LOGGER" app sh -c '(${job}) &'; touch go`);
    await eventually(() => expect(box.read('lived')).toBe('done\n'));
  });
});

it('leaves NODE_OPTIONS to the command', async () => {
  const box = wrapper();
  box.write('preload.cjs', 'console.log("loaded by", process.argv[1] ?? "the command")');
  const output = await box.sh(`NODE_OPTIONS='--require ./preload.cjs' "$LOGGER" app node -e 0`);
  expect(output).toBe('loaded by the command\n');
});

it("passes on the terminal's settings", async () => {
  const box = wrapper();
  await box
    .terminal(`stty erase ^H -ixon -echo; stty -g >bare; cl app sh -c 'stty -g >wrapped'`)
    .shows('END 0');
  expect(box.read('wrapped')).toBe(box.read('bare'));
});
