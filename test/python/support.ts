import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { LOGGER, ROOT } from '../support/apps.js';
import { tracing } from '../tracing/support.js';

/** `.ci/run` installs it. */
export const BIN = join(ROOT, '.ci/tools/python/bin');
export const PYTHON = join(BIN, 'python');
export const hasPython = existsSync(PYTHON);

export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 100 });

/** A sandbox that holds these files. */
export function pythonProject(files, variables = {}) {
  const box = tracing({ PYTHONUNBUFFERED: '1', ...variables });
  for (const [name, source] of Object.entries(files)) box.write(name, source);
  return {
    ...box,
    run: (...command) => box.log(['--trace', 'app', ...command]),
    runBare(program, ...args) {
      const { status, signal, stdout, stderr } = spawnSync(program, args, {
        cwd: box.cwd,
        env: box.env,
        encoding: 'utf8',
      });
      return { code: status, signal, stdout, stderr };
    },
    /** Starts a traced command, and waits until it has printed `ready`, and that is stored. */
    async serve(command, ready = /ready/) {
      const running = box.start(LOGGER, ['--trace', 'app', ...command]);
      const printed = () => running.output.stdout + running.output.stderr;
      const client = await box.connect();
      await eventually(() => expect(printed()).toMatch(ready));
      await eventually(async () =>
        expect(await client.text('tail_process_logs', { process: 'app' })).toMatch(ready),
      );
      return { ...running, ...client, printed };
    },
  };
}
