import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import type { Relay } from '../relay/relay.js';
import { isInForeground } from '../system/job.js';
import { ignoresSignal } from '../system/processes.js';
import { stty } from './stty.js';

/** Time for a program that handles Ctrl-Z itself to tidy the screen. */
const TIDY_MS = 150;
const LEAVE_FULL_SCREEN = '\x1b[?1049l';
const ENTER_FULL_SCREEN = '\x1b[?1049h';

/**
 * The kernel discards the stop signal for the group of a terminal's session leader, which is the child's. So after Ctrl-Z
 * we work out whether it would have stopped, and if so stop the job ourselves.
 */
export async function followSuspendKey(
  child: { pid: number; terminalFd(): number | null },
  relay: Relay,
  stopJob: () => Promise<void>,
): Promise<void> {
  if (relay.withheld) return;
  const withheld: Buffer[] = (relay.withheld = []);
  await delay(TIDY_MS);
  const output = Buffer.concat(withheld.splice(0));
  // An editor or pager leaves the screen, fails to stop and comes straight back. Its return waits for `fg`.
  const left = output.indexOf(LEAVE_FULL_SCREEN);
  const returned = left < 0 ? -1 : output.indexOf(ENTER_FULL_SCREEN, left);
  const shown = returned < 0 ? output.length : returned;
  relay.show(output.subarray(0, shown));
  const fd = child.terminalFd();
  if (fd !== null && isInForeground(child.pid) && (returned >= 0 || keySendsSignal(child.pid, fd))) {
    await stopJob();
  }
  relay.withheld = null;
  relay.show(Buffer.concat([output.subarray(shown), ...withheld]));
}

function keySendsSignal(pid: number, fd: number): boolean {
  return !/-isig|\bsusp = <undef>/.test(stty(fd, '-a')) && !ignoresSignal(pid, constants.signals.SIGTSTP);
}
