import { groupBy } from '@console-mcp/core';
import { functionOf, inOrderOfStart, nameOf, type Call, type RecordedCalls } from './recorded.js';

/** Milliseconds. Self time is that in which no call below was open, so it includes waiting for other libraries. */
export interface FunctionTime extends Pick<Call, 'file' | 'line' | 'column'> {
  function: string;
  calls: number;
  threw: number;
  /** How many of the calls have not ended. Their time so far is counted. */
  open?: number;
  total_ms: number;
  self_ms: number;
}

/** The first characters of an id name its thread. */
const THREAD_LENGTH = 9;

/** One build's functions, statements and outgoing calls, by self time. Open calls count up to `until`, if given. */
export function profile(
  recorded: RecordedCalls,
  build: number | undefined,
  until: number | undefined,
): FunctionTime[] {
  const times = new Map<string, FunctionTime>();
  const add = (call: Call, calls: number, threw: number, total: number, self: number): FunctionTime => {
    const { file, line, column } = call;
    const time = times.get(functionOf(call)) ?? {
      function: nameOf(call),
      file,
      line,
      column,
      calls: 0,
      threw: 0,
      total_ms: 0,
      self_ms: 0,
    };
    times.set(functionOf(call), time);
    time.calls += calls;
    time.threw += threw;
    time.total_ms += total;
    time.self_ms += self;
    return time;
  };
  const inThread = (call: Call): string => call.id.slice(0, THREAD_LENGTH) + functionOf(call);
  const hot = recorded.summaries('function', 'httpCall', 'sqlStatement').filter((one) => one.build === build);
  for (const one of hot) add(one, one.calls, one.threw, one.duration ?? 0, one.selfDuration ?? 0);
  const counted = new Set(hot.map(inThread));

  const calls = new Map<string, Call>();
  for (const call of recorded.latest({ action: ['functionCall', 'httpCall', 'sqlStatement'] })) {
    if (call.build !== build) break;
    calls.set(call.id, { ...call, params: undefined, result: undefined, locals: undefined, sql: undefined });
  }
  const below = groupBy([...calls.values()], ({ parentId }) => `${parentId}`);
  const lengthOf = ({ duration, timestamp, openUntil = Infinity }: Call): number =>
    duration ?? Math.max(0, Math.min(openUntil, until ?? timestamp) - timestamp);
  for (const call of calls.values()) {
    const isOpen = call.duration === undefined && until !== undefined;
    // A hot function's totals count each call, but only the time of those that have ended.
    const isCounted = counted.has(inThread(call));
    if (isCounted && !isOpen) continue;
    const caller = calls.get(call.parentId ?? '');
    const duration = lengthOf(call);
    // Open calls have no self time, nor have documents of the first release.
    const { selfDuration = selfTimeOf(call, below.get(call.id) ?? [], lengthOf) } = call;
    const time = add(
      call,
      isCounted ? 0 : 1,
      call.error ? 1 : 0,
      caller && functionOf(caller) === functionOf(call) ? 0 : duration,
      selfDuration,
    );
    if (isOpen) time.open = (time.open ?? 0) + 1;
  }
  const rounded = (ms: number): number => Math.round(ms * 1000) / 1000;
  return [...times.values()]
    .map((time) => ({ ...time, total_ms: rounded(time.total_ms), self_ms: rounded(time.self_ms) }))
    .sort((a, b) => b.self_ms - a.self_ms);
}

/** The calls below may overlap, and may outlast their caller. */
function selfTimeOf(call: Call, below: readonly Call[], lengthOf: (call: Call) => number): number {
  const end = call.timestamp + lengthOf(call);
  let [self, busyUntil] = [0, call.timestamp];
  for (const child of below.toSorted(inOrderOfStart)) {
    self += Math.max(0, Math.min(end, child.timestamp) - busyUntil);
    busyUntil = Math.max(busyUntil, child.timestamp + lengthOf(child));
  }
  return self + Math.max(0, end - busyUntil);
}
