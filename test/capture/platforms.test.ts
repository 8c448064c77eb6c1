import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';
import { eventually, stateOf, wrapper } from './support.js';

/** `"$NODE" as.mjs` is then the wrapper, as it connects a command on that platform. */
function wrapperOn(platform, setUp = '') {
  const box = wrapper();
  box.write(
    'as.mjs',
    `import { capture, parseCommandLine } from ${JSON.stringify(join(ROOT, 'packages/capture-cli/dist/index.js'))};
    const { options } = await parseCommandLine(process.argv.slice(2), '0');
    const host = { cwd: process.cwd(), env: process.env, warn: console.error, platform: '${platform}' };
    ${setUp};
    process.exit((await capture(options, host)).code)`,
  );
  return box;
}

const JOB = 'until [ -e go ]; do sleep 0.05; done; echo late';

describe.runIf(process.platform === 'linux')('as on macOS', () => {
  it('uses no named pipe, and keeps the order of both streams after 2>&1', async () => {
    const box = wrapperOn('darwin');
    const print = 'test -p /dev/stdout && echo named; for n in $(seq 300); do echo o$n; echo e$n >&2; done';
    await box.sh(`"$NODE" as.mjs app sh -c '${print}' >log 2>&1`);
    const expected = Array.from({ length: 300 }, (_, n) => [`o${n + 1}`, `e${n + 1}`]).flat();
    expect([box.read('log'), await box.lines()]).toEqual([`${expected.join('\n')}\n`, expected]);
  });

  it('hands on the pipes that the launcher saw, and no others', async () => {
    const box = wrapperOn('darwin', 'host.inheritedPipes = [3]');
    const command = `sh -c 'cat <&3; cat <&5; test -e /dev/fd/4 || echo closed'`;
    box.write('file', 'filed\n');
    expect(await box.sh(`echo piped | { true | "$NODE" as.mjs app ${command} 4<&0 5<file; } 3<&0`)).toBe(
      'piped\nfiled\nclosed\n',
    );
  });

  it('passes on all that a job prints to a pipe, during and after a flood', async () => {
    const box = wrapperOn('darwin');
    const line = `"$NODE" as.mjs app sh -c '(seq 1000000; ${JOB}) &'; touch go`;
    expect(await box.sh(`{ seq 1000000; echo late; } >all; { ${line}; } | { sleep 1; cmp - all; }`)).toBe('');
  });

  it("keeps the terminal's leader for as long as a job lives, but does not wait for it", async () => {
    const box = wrapperOn('darwin');
    const terminal = box.terminal(`"$NODE" as.mjs app sh -c 'echo leader $PPID; (${JOB}) & exit 3'`);
    await terminal.shows('END 3');
    const leader = Number(/leader (\d+)/.exec(terminal.screen)[1]);
    expect(spawnSync('ps', ['-o', 'sid=', '-p', String(leader)]).stdout.toString()).toMatch(`${leader}`);
    box.write('go', '');
    await terminal.shows('late');
    await eventually(() => expect(stateOf(leader)).toBeNull());
  });

  it('leaves no leader behind without a job', async () => {
    const terminal = wrapperOn('darwin').terminal(`"$NODE" as.mjs app sh -c 'echo leader $PPID; exit 4'`);
    await terminal.shows('END 4');
    await eventually(() => expect(stateOf(Number(/leader (\d+)/.exec(terminal.screen)[1]))).toBeNull());
  });
});

describe.runIf(process.platform === 'linux')('as on Windows', () => {
  const markStream = `const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (text) => write(text.replace(/[^\\0-\\x7f]/g, '<$&>'))`;

  it("shows UTF-8 through Node's stream for the console, however it is cut", async () => {
    const box = wrapperOn('win32', markStream);
    box.write('print.sh', `printf 'a \\342\\234'; sleep 0.2; printf '\\223 b\\n'`);
    await box.terminal('"$NODE" as.mjs app sh print.sh').shows('a <✓> b\r\nEND 0');
  });

  it("leaves bytes that are not UTF-8 to the console's code page, and a file as it is", async () => {
    const box = wrapperOn('win32', markStream);
    const terminal = box.terminal(`"$NODE" as.mjs app printf 'gr\\201n\\n'; "$NODE" as.mjs app echo ✓ >file`);
    await terminal.shows('gr\ufffdn\r\nEND 0');
    expect(box.read('file')).toBe('✓\n');
  });
});
