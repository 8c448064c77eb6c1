import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';

/** The user's terminal translates newlines, so a pseudo-terminal need not. Descriptor 3 ends when it is cat's turn. */
const COPY = 'stty -onlcr; read turn <&3; exec cat 3<&-';

/**
 * A background job that outlives us would die at its next write if nobody were reading. So `cat` takes our
 * place. It begins when the result is called, so that it comes after what we have yet to write.
 */
export function handOver(from: number | Readable, to: number): () => void {
  const copier = spawn('/bin/sh', ['-c', COPY], {
    stdio: [from, to, 'ignore', 'pipe'],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` },
    detached: true,
    cwd: '/',
  });
  copier.on('error', () => {}).unref();
  return () => copier.stdio?.[3]?.destroy();
}
