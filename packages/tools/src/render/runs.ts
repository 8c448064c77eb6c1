import type { Run } from '@console-mcp/core';
import { clip } from './clip.js';
import { clock, duration, inline, plural, size } from './text.js';

export const HOW_TO_START = 'Start one with: console-logger NAME COMMAND';

const FULL_SCREEN =
  'it draws a full screen, where errors that scroll by are not recorded (have it print lines, as with turbo --ui=stream, or use console-logger --no-pty)';

const BUSY_PERCENT = 80;
const START_MS = 5000;

const NO_EXIT: Partial<Record<Run['status'], string>> = { ended: 'exit unknown', lost: 'its wrapper died' };

/** As in `api · run 42, failed (exit 1) 3m ago`. */
export function runHeading(run: Run): string {
  const dropped = run.dropped_lines > 0 ? `, ${plural(run.dropped_lines, 'line')} dropped` : '';
  return `${nameOnHost(run.name, run.host)} · run ${run.id}, ${runState(run)}${dropped}`;
}

/** For a search that may have missed something. */
export function droppedNotice(runs: readonly Run[]): string[] {
  const named = (run: Run) => `${inline(run.name, 60)} (run ${run.id})`;
  const notice = (why: string, gaps: string[]) =>
    gaps.length > 0 ? [`${why}: ${gaps.slice(0, 3).join(', ')}${gaps.length > 3 ? ' and more' : ''}`] : [];
  const dropped = runs.filter((run) => run.dropped_lines > 0);
  return [
    ...notice(
      'dropped for lack of room, so not searched',
      dropped.map((run) => `${plural(run.dropped_lines, 'line')} of ${named(run)}`),
    ),
    ...notice(
      'cut before it was recorded, so not read',
      runs.filter(({ cut }) => cut).map((run) => `some output of ${named(run)}`),
    ),
  ];
}

export function nameOnHost(name: string, host: string | undefined): string {
  return host === undefined ? inline(name) : `${inline(name)} on ${inline(host)}`;
}

export function runState(run: Run): string {
  if (run.status === 'running')
    return [`running ${duration(Date.now() - Date.parse(run.start_time))}`, ...troubleOf(run)].join(', ');
  const ending = run.signal ?? (run.exit_code ? `exit ${run.exit_code}` : null);
  const detail = NO_EXIT[run.status] ?? ending;
  const ago = duration(Date.now() - Date.parse(run.end_time ?? run.start_time));
  const cut = run.cut ? ', output cut' : '';
  return [`${run.status}${detail ? ` (${detail})` : ''} ${ago} ago${cut}`, ...troubleOf(run)].join(', ');
}

/** Problems that a run's status does not show: a gap in recording, a full-screen program, a part that is down. */
function troubleOf({ status, parts, unrecorded_since: gap, full_screen }: Run): string[] {
  const down = status === 'running' ? parts.filter((part) => part.status === 'down') : [];
  return [
    ...(gap ? [`not recorded since ${clock(gap)}, so later errors are unknown`] : []),
    ...(full_screen ? [FULL_SCREEN] : []),
    ...down.map(
      ({ name, exit }) =>
        `${inline(name ?? 'the program', 60)} is DOWN${exit ? ` (exit ${inline(exit, 20)})` : ''}`,
    ),
  ];
}

export function isTroubled(run: Run): boolean {
  return troubleOf(run).length > 0;
}

/** A program that spins prints no error. Its first seconds are left out, since most are busy while they start. */
export function isBusy({ status, start_time, resources, host }: Run): boolean {
  const hasStarted = Date.now() - Date.parse(start_time) > START_MS;
  return status === 'running' && !host && hasStarted && (resources?.cpu_percent ?? 0) >= BUSY_PERCENT;
}

export function describeBusy({ name, resources }: Run): string {
  return `${inline(name, 60)} is busy, at ${Math.round(resources!.cpu_percent)}% CPU: if it hangs, inspect_process shows where`;
}

export function whichProject(run: Run | null, others: readonly string[] | undefined): string | undefined {
  return (
    others &&
    `project ${inline(run?.project ?? 'unknown', 60)} (pass project for its runs in ${inline(others.join(', '), 120)})`
  );
}

export function runResources({ resources }: Run): string | null {
  if (!resources) return null;
  const cpu = `cpu ${Math.round(resources.cpu_percent)}% (peak ${Math.round(resources.peak_cpu_percent)}%)`;
  return `${cpu}, memory ${size(resources.memory_bytes)} (peak ${size(resources.peak_memory_bytes)})`;
}

/** A command can hold a whole script. */
export function clipRun(run: Run, max: number): Run {
  return { ...run, command: clip(run.command, max) };
}
