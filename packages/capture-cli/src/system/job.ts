import { closeSync, constants, openSync } from 'node:fs';
import { readProcess } from './processes.js';

export function hasControllingTerminal(): boolean {
  try {
    closeSync(openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK));
    return true;
  } catch {
    return false;
  }
}

/** Whether a shell has started this process as a job of its own, and not as a step of a script. */
export function leadsJob(): boolean {
  return readProcess(process.pid)?.group === process.pid;
}

/** Whether a process is in the group that its terminal's keys go to. */
export function isInForeground(pid: number = process.pid): boolean {
  const info = readProcess(pid);
  return info !== undefined && info.group === info.foregroundGroup;
}
