import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import type { Child } from '../command/child.js';
import { readProcess, readTree } from '../system/processes.js';
import { sendSignal } from '../system/signal-tree.js';

const GRACE_MS = 5000;
const KILL_MS = 2000;
const POLL_MS = 20;

/** Settles when all of a command's processes have ended, and so have let go of their ports. */
export async function stopTree(child: Child): Promise<void> {
  if (process.platform === 'win32')
    return void spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  const known = new Set<number>();
  const findLiving = (roots: number[]): number[] => {
    for (const root of [...known, ...roots]) for (const { pid } of readTree(root)) known.add(pid);
    for (const pid of known) if (readProcess(pid)?.ended !== false) known.delete(pid);
    return [...known];
  };
  for (const [signal, patience] of [
    ['SIGTERM', GRACE_MS],
    ['SIGKILL', KILL_MS],
  ] as const) {
    // What a process starts in order to shut down is left alone until the time is up.
    for (const pid of findLiving(child.processes())) sendSignal(pid, signal);
    // A process that is stopped does not act on SIGTERM.
    for (const pid of known) sendSignal(pid, 'SIGCONT');
    for (const deadline = Date.now() + patience; Date.now() < deadline; await delay(POLL_MS)) {
      if (findLiving([]).length === 0 && findLiving(child.processes()).length === 0) return;
    }
  }
}
