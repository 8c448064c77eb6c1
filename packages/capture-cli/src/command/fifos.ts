import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync, rmdirSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { makeTemporaryFolder } from '../system/temporary-folder.js';

export interface Fifo {
  read: number;
  write: number;
  /** Where it was made. */
  path: string;
}

/**
 * Node's own "pipes" are sockets, on which a child cannot open /dev/stderr. Unlinked FIFOs are real pipes.
 * Gives null where they cannot be made.
 */
export function openFifos(count: number, env: NodeJS.ProcessEnv): Fifo[] | null {
  const folder = makeTemporaryFolder();
  if (!folder) return null;
  const paths = Array.from({ length: count }, (_, index) => join(folder, String(index)));
  spawnSync('mkfifo', paths, { stdio: 'ignore', env: { PATH: `/usr/bin:/bin:${env.PATH ?? ''}` } });
  const fifos: Fifo[] = [];
  try {
    for (const path of paths) {
      // Opening either end blocks until the other is open, unless the reading end says not to.
      const read = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      fifos.push({ path, read, write: openSync(path, constants.O_WRONLY) });
      unlinkSync(path);
    }
    rmdirSync(folder);
    return fifos;
  } catch {
    for (const fd of fifos.flatMap(({ read, write }) => [read, write])) closeSync(fd);
    rmSync(folder, { recursive: true, force: true });
    return null;
  }
}
