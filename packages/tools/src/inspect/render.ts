import { groupBy } from '@console-mcp/core';
import type { Frame, ThreadSample, WatchResult } from '@console-mcp/traces';
import { renderValue } from '../render/calls.js';
import { clock, dotted, duration, inline, plural, size } from '../render/text.js';
import type { Activity, OpenCalls, ProcessActivity } from './activity.js';

const FRAMES_SHOWN = 4;
const PROCESSES_SHOWN = 6;
const THREADS_SHOWN = 5;
const STACKS_SHOWN = 3;
const OPEN_CALLS_SHOWN = 5;
/** The characters that all the values of all hits share. */
const VALUE_CHARS = 1000;
export const HOW_TO_TRACE = 'restart_process with trace true turns it on';

/** Gives lines, of which the first is a summary. */
export function renderActivity(activity: Activity): string[] {
  const { processes, open_calls, traced } = activity;
  const hasTracers = processes.some(({ threads }) => threads !== undefined);
  const depthOf = (one: ProcessActivity): number => {
    const parent = processes.find(({ pid }) => pid === one.parent);
    return parent ? depthOf(parent) + 1 : 0;
  };
  const shown = processes.length <= PROCESSES_SHOWN ? processes : mostActive(processes);
  const more = open_calls.length - OPEN_CALLS_SHOWN;
  return [
    summarise(activity),
    ...shown.flatMap((one) =>
      describeProcess(one).map((line) => ' '.repeat(Math.min(4, depthOf(one))) + line),
    ),
    ...(shown.length < processes.length
      ? [`… ${processes.length - shown.length} more processes, which do less`]
      : []),
    ...open_calls.slice(0, OPEN_CALLS_SHOWN).map(describeOpen),
    ...(more > 0 ? [`… ${more} more that have not ended`] : []),
    ...(hasTracers
      ? []
      : [
          traced
            ? 'No stacks: no traced Node.js or Python 3.12+ process is running'
            : `Stacks need tracing, for Node.js and Python: ${HOW_TO_TRACE}`,
        ]),
  ];
}

function mostActive(processes: readonly ProcessActivity[]): ProcessActivity[] {
  const weight = ({ threads, held, cpu_percent, ports, memory_bytes }: ProcessActivity) =>
    100 * Number(Boolean(held) || threads?.some(({ state }) => state !== 'waiting') === true) +
    cpu_percent +
    20 * ports.length +
    memory_bytes / 2 ** 28;
  const chosen = processes.toSorted((a, b) => weight(b) - weight(a)).slice(0, PROCESSES_SHOWN);
  return processes.filter((one) => chosen.includes(one));
}

/** The one line that a wait gives when it times out. */
export function describeBriefly(activity: Activity): string {
  const threads = activity.processes.flatMap(({ threads }) => threads ?? []);
  const [frame] =
    threads.find(({ state }) => state === activity.state && state !== 'waiting')?.stacks[0]?.frames ?? [];
  const [open] = activity.open_calls;
  return dotted(
    `now ${summarise(activity)}`,
    frame ? `in ${describeFrame(frame)}` : open && describeOpen(open),
    'more: inspect_process',
  );
}

function summarise({ state, cpu_percent, memory_bytes, memory_growth: growth }: Activity): string {
  const change =
    growth.bytes_per_second > 0 ? `GROWING by ${size(growth.bytes_per_second)}/s` : 'no growth seen';
  const trend = ` (${change} over ${duration(1000 * growth.over_seconds)})`;
  return `${state === 'idle' ? 'idle (waiting or blocked)' : state}, cpu ${cpu_percent}%, memory ${size(memory_bytes)}${trend}`;
}

function describeProcess({
  pid,
  command,
  cpu_percent,
  memory_bytes,
  ports,
  held,
  threads,
  tasks = [],
}: ProcessActivity): string[] {
  const heading = dotted(
    `pid ${pid} ${cpu_percent}% ${size(memory_bytes)}`,
    ports.length > 0 && `listens on ${ports.slice(0, 8).join(', ')}`,
    held && (held === 'stopped' ? 'stopped by a signal' : 'waits for a disk'),
    threads === null && 'did not answer, as when native code holds it',
  );
  const places = [...new Set(tasks.map(describeFrame))];
  return [
    `${heading}| ${inline(command.replace(/(?<=^| )\/\S*\/(?=[^\s/]+)/g, ''), 70)}`,
    ...describeThreads(threads ?? []),
    ...(places.length > 0 ? [`  tasks wait in: ${places.slice(0, FRAMES_SHOWN).join(', ')}`] : []),
  ];
}

/** Threads with the same stack are shown once. Those that wait outside the project's code are left out. */
function describeThreads(threads: readonly ThreadSample[]): string[] {
  const relevant = threads
    .filter(({ state, stacks }) => state !== 'waiting' || stacks.some(({ frames }) => frames.length > 0))
    .sort((a, b) => Number(a.state === 'waiting') - Number(b.state === 'waiting'));
  const groups = [
    ...groupBy(relevant, ({ state, stacks }) => JSON.stringify([state, stacks[0]?.frames])).values(),
  ];
  const more = groups.slice(THREADS_SHOWN).flat().length;
  return [
    ...groups.slice(0, THREADS_SHOWN).flatMap((alike) => describeThread(alike[0]!, alike.length - 1)),
    ...(more > 0 ? [`  … ${more} more threads`] : []),
  ];
}

function describeThread({ name, state, stacks }: ThreadSample, others: number): string[] {
  const shown = stacks.filter(({ share }, at) => at === 0 || (at < STACKS_SHOWN && share >= 0.1));
  return [
    `  thread ${inline(name, 40)} is ${state}${others > 0 ? `, as are ${others} more` : ''}`,
    ...shown.map(({ share, frames, inside }) => {
      const steps = [
        ...(inside ? [inline(inside, 60)] : []),
        ...frames.slice(0, FRAMES_SHOWN).map(describeFrame),
      ];
      return `    ${Math.round(100 * share)}% ${steps.join(' ← ') || "outside the project's code"}${frames.length > FRAMES_SHOWN ? ' ← …' : ''}`;
    }),
  ];
}

function describeOpen({ count, open_ms, callers, ...frame }: OpenCalls): string {
  const above = callers.map((name) => ` ← ${inline(name, 40)}`).join('');
  return `not ended after ${duration(open_ms)}${count > 1 ? ` ×${count}` : ''}: ${describeFrame(frame)}${above}`;
}

function describeFrame({ function: name, file, line }: Pick<OpenCalls, keyof Frame>): string {
  return file === undefined ? inline(name, 120) : `${inline(name, 60)} (${inline(file, 100)}:${line})`;
}

/** Gives lines, of which the first is a summary. */
export function renderWatch(at: string, watch: WatchResult, minutes: number): string[] {
  const { hits, unmatched, unknown } = watch;
  const count = hits.reduce((sum, { values }) => sum + Object.keys(values).length, 0);
  const room = Math.max(40, VALUE_CHARS / Math.max(1, count));
  const lines = hits.map(({ time, function: name, values }, index) => {
    const before = hits[index - 1]?.values ?? {};
    const changed = Object.entries(values).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
    );
    const pairs = changed.map(([key, value]) => `${inline(key, 80)} = ${renderValue(value, room, true)}`);
    const same =
      Object.keys(values).length > changed.length && (changed.length > 0 ? 'the rest as above' : 'as above');
    return `${clock(new Date(time).toISOString())} ${inline(name, 60)}| ${[...pairs, ...(same ? [same] : [])].join(', ') || 'no variables'}`;
  });
  const passed = unmatched > 0 && `${plural(unmatched, 'run')} of it did not meet where`;
  const outOfScope =
    unknown.length > 0 && `behind a getter or not in scope there: ${inline(unknown.join(', '))}`;
  return [dotted(`${inline(at)} ${describeState(watch, minutes)}`, passed, outOfScope), ...lines];
}

function describeState({ state, nearest, hits, unmatched }: WatchResult, minutes: number): string {
  const stays = `The watch stays for ${minutes} minutes: make it run, and ask again with the same at`;
  if (hits.length > 0) return `caught ${plural(hits.length, 'time')}, before the line ran`;
  if (state === 'no_code')
    return `has no code${nearest === undefined ? '' : `. The nearest line with some is ${nearest}`}`;
  if (state === 'stopped') return 'runs too often, so the watch was stopped. Try a line that runs less';
  if (state === 'unanswered')
    return `is not watched yet: a process did not answer, as when native code holds it. ${stays}`;
  if (state === 'not_loaded') return `is in a file that no traced process has loaded. ${stays}`;
  return `${unmatched > 0 ? 'has not matched' : 'has not run'} yet. ${stays}`;
}
