import type { Run } from '@console-mcp/core';
import { clip } from './clip.js';
import { clock, duration, inline, plural, size } from './text.js';

export const HOW_TO_START = 'Start one with: console-logger NAME COMMAND';

const FULL_SCREEN =
  'it draws a full screen, where errors that scroll by are not recorded (have it print lines, as with turbo --ui=stream, or use console-logger --no-pty)';

/** As in `api · run 42, failed (exit 1) 3m ago`. */
export function runHeading(run: Run): string {
  const dropped = run.dropped_lines > 0 ? `, ${plural(run.dropped_lines, 'line')} dropped` : '';
  return `${nameOnHost(run.name, run.host)} · run ${run.id}, ${runState(run)}${dropped}`;
}

/** For a search that may have missed something. */
export function droppedNotice(runs: readonly Run[]): string[] {
  const gaps = runs
    .filter((run) => run.dropped_lines > 0)
    .map((run) => `${plural(run.dropped_lines, 'line')} of ${inline(run.name, 60)} (run ${run.id})`);
  if (gaps.length === 0) return [];
  return [
    `dropped for lack of room, so not searched: ${gaps.slice(0, 3).join(', ')}${gaps.length > 3 ? ' and more' : ''}`,
  ];
}

export function nameOnHost(name: string, host: string | undefined): string {
  return host === undefined ? inline(name) : `${inline(name)} on ${inline(host)}`;
}

export function runState(run: Run): string {
  if (run.status === 'running')
    return [`running ${duration(Date.now() - Date.parse(run.start_time))}`, ...troubleOf(run)].join(', ');
  const ending = run.signal ?? (run.exit_code ? `exit ${run.exit_code}` : null);
  const detail = run.status === 'lost' ? 'its wrapper died' : ending;
  const ago = duration(Date.now() - Date.parse(run.end_time ?? run.start_time));
  return [`${run.status}${detail ? ` (${detail})` : ''} ${ago} ago`, ...troubleOf(run)].join(', ');
}

/** What is wrong with a run that reads as running. */
export function troubleOf({ status, parts, unrecorded_since: gap, full_screen }: Run): string[] {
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
