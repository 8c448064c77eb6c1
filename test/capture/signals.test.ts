import { expect, it } from 'vitest';
import { eventually, NODE, stateOf, wrapper } from './support.js';

it.each(['SIGSEGV', 'SIGKILL', 'SIGUSR1', 'SIGPIPE', 'SIGABRT'])(
  'ends by %s when the child does',
  async (signal) => {
    const box = wrapper();
    const result = await box.log(['app', 'sh', '-c', `ulimit -c 0; kill -${signal.slice(3)} $$`]);
    expect(result).toMatchObject({ signal, stderr: '' });
    expect(await box.run()).toMatchObject({ status: 'failed', signal, exit_code: null });
  },
);

it.each(['SIGTERM', 'SIGHUP'])('ends the whole tree on %s', async (signal) => {
  const box = wrapper();
  const { child, output, done } = box.wrap('app', 'sh', '-c', 'sleep 100 & echo $!; wait');
  await eventually(() => expect(output.stdout).toMatch(/\n/));
  child.kill(signal);
  expect((await done).signal).toBe(signal);
  await eventually(() => expect(stateOf(Number(output.stdout))).toBe(null));
  expect((await box.run()).status).toBe('stopped');
});

it('forwards other signals, and calls a run stopped whatever its code', async () => {
  const box = wrapper();
  const script = `process.on('SIGUSR2', () => console.log('usr2')).on('SIGINT', () => process.exit(1));
    console.log('up'); process.stdin.resume()`;
  const { child, output, done } = box.wrap('app', NODE, '-e', script);
  await eventually(() => expect(output.stdout).toBe('up\n'));
  child.kill('SIGUSR2');
  await eventually(() => expect(output.stdout).toBe('up\nusr2\n'));
  child.kill('SIGINT');
  expect((await done).code).toBe(1);
  expect(await box.run()).toMatchObject({ status: 'stopped', exit_code: 1 });
});

it('ends on SIGTERM although nobody reads its output', async () => {
  const box = wrapper();
  const { child } = box.wrap('app', 'yes');
  child.stdout.pause();
  await eventually(async () => expect((await box.run()).lines).toBeGreaterThan(0));
  child.kill('SIGTERM');
  await eventually(() => expect(child.signalCode).toBe('SIGTERM'));
  child.stdout.destroy();
  expect((await box.run()).status).toBe('stopped');
});

it('leaves a lost run, with its lines, when it is killed', async () => {
  const box = wrapper();
  const { child, done } = box.wrap('app', 'echo up; cat');
  await eventually(async () => expect(await box.lines()).toEqual(['up']));
  expect((await box.run()).status).toBe('running');
  child.kill('SIGKILL');
  await done;
  expect([(await box.run()).status, await box.lines()]).toEqual(['lost', ['up']]);
});
