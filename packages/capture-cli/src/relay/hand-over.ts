import { spawn } from 'node:child_process';
import { fstatSync } from 'node:fs';

/**
 * A background job that outlives us would die at its next write if nobody were reading. So `cat` takes our
 * place. It stays away from a pipe, whose reader would have to wait for the job to end.
 */
export function handOver({ from, to }: { from?: number; to: number }): void {
  if (from === undefined) return;
  const target = fstatSync(to);
  const stdout = target.isFIFO() || target.isSocket() ? 'ignore' : to;
  spawn('cat', { stdio: [from, stdout, 'ignore'], detached: true, cwd: '/' })
    .on('error', () => {})
    .unref();
}
