import { readTree } from './processes.js';

/**
 * Passes a signal on, once to each process. SIGTERM and SIGHUP reach every descendant; SIGINT and SIGQUIT
 * reach the group, as they do from a terminal; the rest are meant for the command alone.
 */
export function signalTree(pid: number, signal: NodeJS.Signals, leadsGroup: boolean): void {
  const ending = signal === 'SIGTERM' || signal === 'SIGHUP';
  const toGroup = leadsGroup && (ending || signal === 'SIGINT' || signal === 'SIGQUIT');
  // Read first: once a parent has ended, its children can no longer be traced to it.
  const descendants = ending ? readTree(pid).slice(1) : [];
  sendSignal(toGroup ? -pid : pid, signal);
  for (const other of descendants) if (!toGroup || other.group !== pid) sendSignal(other.pid, signal);
}

export function sendSignal(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal);
  } catch {
    // It has ended already, or belongs to another user.
  }
}
