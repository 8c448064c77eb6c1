import { functionOf, nameOf, type Call, type RecordedCalls } from './recorded.js';

/** Milliseconds. Self time is that in which no call below was open, so it includes waiting for a library. */
export interface FunctionTime extends Pick<Call, 'file' | 'line' | 'column'> {
  function: string;
  calls: number;
  threw: number;
  total_ms: number;
  self_ms: number;
}

/** The first characters of an id name its thread. */
const THREAD_LENGTH = 9;

/** The functions of one build, by their self time. */
export function profile(recorded: RecordedCalls, build: number | undefined): FunctionTime[] {
  const times = new Map<string, FunctionTime>();
  const add = (call: Call, calls: number, threw: number, total: number, self: number): void => {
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
  };
  const inThread = (call: Call): string => call.id.slice(0, THREAD_LENGTH) + functionOf(call);
  const hot = recorded.hotFunctions().filter((one) => one.build === build);
  for (const one of hot) add(one, one.calls, one.threw, one.duration ?? 0, one.selfDuration ?? 0);
  const counted = new Set(hot.map(inThread));

  const calls = new Map<string, Call>();
  const below = new Map<string | null, number>();
  for (const call of recorded.latest()) {
    if (call.build !== build) break;
    calls.set(call.id, { ...call, params: undefined, result: undefined });
    below.set(call.parentId, (below.get(call.parentId) ?? 0) + (call.duration ?? 0));
  }
  for (const call of calls.values()) {
    if (counted.has(inThread(call))) continue;
    const caller = calls.get(call.parentId ?? '');
    // Documents of the first release have no self time.
    const { duration = 0, selfDuration = Math.max(0, duration - (below.get(call.id) ?? 0)) } = call;
    add(
      call,
      1,
      call.error ? 1 : 0,
      caller && functionOf(caller) === functionOf(call) ? 0 : duration,
      selfDuration,
    );
  }
  const rounded = (ms: number): number => Math.round(ms * 1000) / 1000;
  return [...times.values()]
    .map((time) => ({ ...time, total_ms: rounded(time.total_ms), self_ms: rounded(time.self_ms) }))
    .sort((a, b) => b.self_ms - a.self_ms);
}
