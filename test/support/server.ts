import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';

const NOBODY = 65534;

/** The user for a server that refuses to run as root. */
export const OTHER_USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

export interface DatabaseServer {
  url: string;
  stop(): Promise<void>;
}

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, name))
    .find((path) => existsSync(path));
}

/** By any user. */
export function isReachable(path: string): boolean {
  return (statSync(path).mode & 1) !== 0 && (path === dirname(path) || isReachable(dirname(path)));
}

/** A scratch folder for a server, the folder of its programs, and the options with which to run them. */
export function prepareServer(program: string) {
  const name = basename(program);
  const home = mkdtempSync(join(tmpdir(), `console-mcp-${name}-`));
  chmodSync(home, 0o777);
  let installed = dirname(dirname(realpathSync(program)));
  if (OTHER_USER && !isReachable(installed))
    cpSync(installed, (installed = join(home, 'installed')), { recursive: true, verbatimSymlinks: true });
  const bin = join(installed, 'bin');
  const options = { ...OTHER_USER, cwd: home, env: { LC_ALL: 'C' }, stdio: 'pipe' } as const;

  /** Waits until the server has printed `ready`, and gives the function that stops it. */
  async function start(args: string[], ready: string, signal: NodeJS.Signals): Promise<() => Promise<void>> {
    const child = spawn(join(bin, name), args, options);
    const exited = once(child, 'exit');
    await new Promise<void>((resolve, reject) => {
      let log = '';
      child.stderr.on('data', (data: Buffer) => {
        log = log.slice(-4000) + data.toString();
        if (log.includes(ready)) resolve();
      });
      exited.then(() => reject(new Error(`${name} did not start: ${log}`)), reject);
    });
    return async () => {
      child.kill(signal);
      await exited;
      rmSync(home, { recursive: true, force: true });
    };
  }
  return { home, bin, options, start };
}
