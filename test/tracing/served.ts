import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { LOGGER, ROOT } from '../support/apps.js';
import { NODE, tracing } from './support.js';

export const LISTEN = `listen(0, '127.0.0.1', function () { console.log('port ' + this.address().port); })`;

export const eventually = <T>(check: () => T): Promise<Awaited<T>> =>
  vi.waitFor(check, { timeout: 30_000, interval: 100 }) as Promise<Awaited<T>>;

/** A sandbox whose programs can load real frameworks and drivers. */
export function withPackages(variables = {}) {
  const box = tracing({ NO_COLOR: '1', NODE_ENV: 'development', ...variables });
  mkdirSync(join(box.cwd, 'node_modules'));
  for (const name of ['express', 'fastify', 'pg', 'mysql2', 'better-sqlite3'])
    symlinkSync(realpathSync(join(ROOT, 'node_modules', name)), join(box.cwd, 'node_modules', name));
  return box;
}

/** Traces a server that prints `port N`. */
export async function serve(source: string, variables = {}, name = 'main.mjs') {
  const box = withPackages(variables);
  box.write(name, source);
  const run = box.start(LOGGER, ['--trace', 'app', NODE, name]);
  const port = await eventually(() => {
    expect(run.output.stdout + run.output.stderr).toMatch(/^port \d+\n/m);
    return Number(/^port (\d+)/m.exec(run.output.stdout)![1]);
  });
  const client = await box.connect();
  return {
    ...{ ...box, ...client, run, port },
    send: (path: string, init?: RequestInit) =>
      fetch(`http://127.0.0.1:${port}${path}`, init).then(
        async (response) => (await response.text(), response.status),
        () => undefined,
      ),
    errors: async () => (await client.json('get_recent_errors', { limit: 50 })).errors,
    documents: (action: string) => box.traces().filter((one) => one.action === action),
  };
}
