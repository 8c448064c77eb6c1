import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { decodeStore } from '../support/store-checks.js';
import { eventually, NODE, stateOf, wrapper } from './support.js';

/** It keeps to the port that it was given first, and ends by itself if a test leaves it an orphan. */
const server = (rest = '') => `const fs = require('fs');
  setTimeout(process.exit, 60_000).unref();
  const listener = require('net').createServer().listen(fs.existsSync('port') ? +fs.readFileSync('port') : 0, '127.0.0.1', () => {
    fs.writeFileSync('port', String(listener.address().port)); ${rest}; console.log('listening', process.pid, process.env.MARK.length);
  })`;
const started = (box, count) =>
  eventually(async () =>
    expect((await box.allLines()).filter((line) => line.startsWith('listening'))).toHaveLength(count),
  );

describe.each([
  ['pipes', (box, line) => void box.start(LOGGER, ['api', line], { detached: true })],
  ['a terminal', (box, line) => box.terminal(`cl api '${line}'`)],
  ['pipes under a terminal', (box, line) => box.terminal(`cl --no-pty api '${line}'`)],
])('on %s', (_, start) => {
  it('goes from an edit to the verdict in one call, and frees the port of an orphan first', async () => {
    const box = wrapper({ MARK: 'only-in-memory' });
    const slowToStop = `process.on('SIGTERM', () => setTimeout(process.exit, 400)); console.error(new RangeError('kept'))`;
    box.write('server.cjs', server(`${slowToStop}; console.error(new TypeError('mended'))`));
    start(box, '(node server.cjs &); sleep 100');
    await started(box, 1);
    box.write('server.cjs', server(slowToStop));
    const { json } = await box.connect();
    const replies = await Promise.all(
      [1, 2].map(() => json('restart_process', { process: 'api', pattern: 'listening' })),
    );
    for (const reply of replies) {
      expect(reply).toMatchObject({
        run: { id: 2, status: 'running' },
        errors: [{ message: 'RangeError: kept', status: 'recurring' }],
        gone: [{ message: 'TypeError: mended', status: 'not_seen' }],
      });
    }
    await started(box, 2);
    expect((await box.store.listRuns()).runs.map(({ status }) => status)).toEqual(['running', 'stopped']);
    expect((await box.lines()).at(-1)).toMatch(/ 14$/);
    expect(decodeStore(box.logDir)).not.toContain('only-in-memory');
  });
});

it('kills what ignores SIGTERM, and needs no pattern, also in a folder with a long name', async () => {
  const box = wrapper({ MARK: '' });
  const env = { CONSOLE_LOG_DIR: join(box.root, 'long'.repeat(30)) };
  box.write('server.cjs', server(`if (!fs.existsSync('meek')) process.on('SIGTERM', () => {})`));
  const { output } = box.start(LOGGER, ['api', NODE, 'server.cjs'], { env });
  await box.cli(['wait', 'api', 'listening'], { env });
  expect(statSync(join(env.CONSOLE_LOG_DIR, 'restart')).mode & 0o077).toBe(0);
  box.write('meek', '');
  const { code, stdout } = await box.cli(['restart', 'api', '--json'], { env });
  expect([code, JSON.parse(stdout).outcome]).toEqual([0, 'rebuilt']);
  expect(stateOf(Number(output.stdout.split(' ')[1]))).toBeNull();
});

it('takes a server that is up for proof against a crash at its start, but not against a later one', async () => {
  const box = wrapper({ MARK: '' });
  box.write('server.cjs', `throw new TypeError('too early')`);
  const { output } = box.start(LOGGER, ['--stay', 'api', NODE, 'server.cjs']);
  await eventually(() => expect(output.stderr).toContain('Staying'));
  const { json, text } = await box.connect();
  const goneAfter = async (source) => {
    box.write('server.cjs', source);
    await json('restart_process', { process: 'api' });
    return async (message) =>
      (await json('get_recent_errors')).errors.find((error) => error.message === message);
  };
  const first = await goneAfter(
    server(
      `console.error(new Error('stands')); process.on('SIGUSR2', () => { throw new RangeError('late') })`,
    ),
  );
  await eventually(async () => expect(await first('TypeError: too early')).toMatchObject({ checked: true }));
  expect(await text('wait_for_log', { timeout_seconds: 0 })).toContain('before this wait: 1 error');
  process.kill((await box.run()).pid, 'SIGUSR2');
  await eventually(() => expect(output.stderr.match(/Staying/g)).toHaveLength(2));
  const second = await goneAfter(server());
  expect(await second('RangeError: late')).toMatchObject({ status: 'not_seen', checked: false });
});

it('stays after the command, runs it again on Enter and on request, and ends on Ctrl-C', async () => {
  const box = wrapper();
  box.write('job.sh', 'read word; echo "TypeError: got $word"; exit 1');
  const terminal = box.terminal(`trap : INT; cl --stay job sh job.sh`);
  const stays = (count) => eventually(() => expect(terminal.screen.match(/Staying/g)).toHaveLength(count));
  terminal.type('one\n');
  await stays(1);
  terminal.type('\n');
  await eventually(async () => expect((await box.run()).id).toBe(2));
  terminal.type('two\n');
  await stays(2);
  expect(await box.lines()).toContain('TypeError: got two');
  box.write('job.sh', 'echo fine');
  const { json } = await box.connect();
  const reply = await json('restart_process', { process: 'job' });
  expect(reply).toMatchObject({ outcome: 'exited', run: { id: 3, status: 'completed' }, errors: [] });
  expect(reply.gone[0]).toMatchObject({ status: 'not_seen', checked: true });
  await stays(3);
  terminal.type('\x03');
  await terminal.shows('END 130');
  expect(readdirSync(join(box.logDir, 'restart'))).toEqual([]);
});

it('restarts nothing that has gone, lies in another root, or is asked for read-only', async () => {
  const box = wrapper();
  const cwd = join(box.root, 'other');
  mkdirSync(cwd);
  await box.log(['gone', 'touch', 'ran']);
  box.start(LOGGER, ['far', 'echo up; cat'], { cwd });
  await eventually(async () => expect(await box.lines()).toEqual(['up']));
  const { call, json } = await box.connect();
  const refusal = async (input) => (await call('restart_process', input)).text;
  expect(await refusal({ process: 'gone' })).toMatch(new RegExp(`touch ran\nFolder: ${box.cwd}\n.*--stay`));
  for (const project of [undefined, '*'])
    expect(await refusal({ process: 'far', project })).toMatch('Nothing was restarted');
  expect((await box.store.listRuns()).total).toBe(2);
  expect(await json('restart_process', { process: 'far', project: 'other', pattern: 'up' })).toMatchObject({
    outcome: 'matched',
    run: { id: 3 },
  });
  const { client } = await box.connect(['--read-only']);
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain('restart_process');
});

it.each([
  ['', ''],
  ['--stay', ''],
  ['--no-pty', ''],
  ['--stay', 'process.stdin.setRawMode(true).on("data", survive)'],
])('restarts a program that has survived Ctrl-C: %s %s', async (flag, rest) => {
  const box = wrapper({ MARK: '' });
  const survives = `const survive = () => console.log('survived'); process.on('SIGINT', survive)`;
  box.write('server.cjs', server(`${survives}; ${rest}`));
  const terminal = box.terminal(`trap : INT; cl ${flag} api node server.cjs`);
  await started(box, 1);
  terminal.type('\x03');
  await terminal.shows('survived');
  expect(await box.cli(['restart', 'api', 'listening'])).toMatchObject({ code: 0 });
  await started(box, 2);
});

it.runIf(process.platform === 'linux').each([
  ['api', 'setsid -f node server.cjs; sleep 100'],
  ['--no-pty api', 'setsid -f node server.cjs; sleep 100'],
  ['--stay api', 'setsid -f node server.cjs >&2'],
])('stops a server that has left the session: %s %s', async (name, line) => {
  const box = wrapper({ MARK: '', NO_COLOR: '1' });
  box.write('server.cjs', server());
  const terminal = box.terminal(`cl ${name} '${line}'`);
  const pids = () => (terminal.screen.match(/(?<=listening \S*?)\d{3,}/g) ?? []).map(Number);
  onTestFinished(() => pids().forEach((pid) => stateOf(pid) && process.kill(pid)));
  await eventually(async () => expect([pids().length, (await box.run())?.id]).toEqual([1, 1]));
  await box.cli(['restart', 'api', '--timeout', '0']);
  await terminal.shows(/listening[^]*(listening.*\r|EADDRINUSE)/);
  expect(pids().map((pid) => stateOf(pid) !== null)).toEqual([false, true]);
});

it("leaves alone a program that has been given the name of the run's closed terminal", async () => {
  const box = wrapper();
  const terminal = box.terminal('cl --stay job echo done');
  await terminal.shows('Staying');
  const stranger = box.terminal('echo up; read line');
  await stranger.shows('up');
  expect(await box.cli(['restart', 'job'])).toMatchObject({ code: 0 });
  stranger.type('\n');
  await stranger.shows('END 0');
});

it('asks which of two live runs is meant, and restarts that one', async () => {
  const box = wrapper();
  for (const word of ['older', 'newer']) {
    box.wrap('api', `echo ${word}; cat`);
    await eventually(async () => expect(await box.lines()).toContain(word));
  }
  const live = async () =>
    (await box.store.listRuns()).runs.filter(({ status }) => status === 'running').map(({ id }) => id);
  const { call, json } = await box.connect();
  const refusal = async (input) => (await call('restart_process', input)).text;
  expect(await refusal({ process: 'api' })).toMatch(/run_id[^]*run 2.*newer[^]*run 1.*older/);
  expect((await box.cli(['restart', 'api'])).stderr).toContain('--run');
  expect(await refusal({ process: 'api', run_id: 9 })).toContain('Bad run_id: 9');
  expect(await refusal({})).toContain('Give process');
  expect(await live()).toEqual([2, 1]);
  expect(await json('restart_process', { process: 'api', run_id: 1, pattern: 'older' })).toMatchObject({
    outcome: 'matched',
    run: { id: 3 },
  });
  expect(await live()).toEqual([3, 2]);
  expect(await box.cli(['restart', '--run-id', '2', '-e', 'newer'])).toMatchObject({ code: 0 });
  expect(await live()).toEqual([4, 3]);
  await box.log(['api', 'true']);
  expect(await refusal({ run_id: 5 })).toMatch(/Run 5 has ended[^]*run 4[^]*run 3/);
});
