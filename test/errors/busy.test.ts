import { openWriter } from '@console-mcp/storage';
import { expect, it, onTestFinished } from 'vitest';
import { sandbox } from '../support/apps.js';

it.each([
  ['spins', 60_000, 99.6, ['api is busy, at 100% CPU: if it hangs, inspect_process shows where']],
  ['rests', 60_000, 3, []],
  ['is starting', 0, 99.6, []],
])(
  'tells of the CPU where there is no error, as needed for a server that %s',
  async (_, age, cpuPercent, lines) => {
    const box = sandbox();
    const { text } = await box.connect();
    const writer = openWriter({ dir: box.logDir });
    onTestFinished(() => writer.close());
    const place = { cwd: box.cwd, project: 'work', branch: null, commit: null, pid: process.pid };
    const start = (name, startTime) =>
      writer.startRun({ name, command: `node ${name}.js`, ...place, startTime });
    start('api', Date.now() - age).sample({ time: Date.now(), cpuPercent, memoryBytes: 1e8 });
    start('web', Date.now());
    const reply = await text('get_recent_errors', {});
    expect(reply).toMatch(/^No errors/);
    expect(reply.split('\n').filter((line) => line.includes('CPU'))).toEqual(lines);
  },
);
