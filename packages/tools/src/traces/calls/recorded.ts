import type { TraceConditions, TraceStore } from '@console-mcp/storage';
import { SPAN_ACTIONS } from '@console-mcp/traces';

/** The document of a call, a request, a statement or a printed error, flattened. Imported ones may lack any field. */
export interface Call {
  id: string;
  parentId: string | null;
  action: string;
  timestamp: number;
  functionName?: string;
  className?: string;
  file?: string;
  line?: number;
  column?: number;
  paramNames?: string[];
  params?: unknown[];
  result?: unknown;
  error?: { name?: string; message?: string; stack?: string };
  /** Its variables when an error was thrown in it, the nearest first. */
  locals?: Record<string, unknown>;
  /** The same in all calls that one error object ended. */
  errorId?: string;
  duration?: number;
  selfDuration?: number;
  /** Of a call that never ended: when its process was found to be gone. */
  openUntil?: number;
  test?: string;
  build?: number;
  copiedLate?: true;
  /** Of HTTP, in either direction. */
  method?: string;
  path?: string;
  url?: string;
  query?: string;
  status?: number;
  /** Of an incoming request. An error that was printed in it has its `requestId` too. */
  requestId?: string;
  failed?: true;
  aborted?: true;
  crashed?: true;
  repeated?: { name: string; count: number; duration: number }[];
  /** Of a statement. */
  sql?: string;
  values?: unknown;
  /** Of a printed error. */
  text?: string;
}

/** The totals of a hot function, in one thread. */
export interface HotFunction extends Call {
  calls: number;
  threw: number;
}

/** Times are cut to whole milliseconds, and come from two processes. */
export const CLOCK_SLACK_MS = 5;
const MAX_CHILDREN = 5000;
const MAX_CALLERS = 200;
/** Asks for requests, statements and printed errors as well as calls. */
export const ANY_ACTION: TraceConditions = { action: SPAN_ACTIONS };

/** Reads the calls of one run, or those that were imported. */
export class RecordedCalls {
  constructor(
    private readonly traces: TraceStore,
    private readonly scope: TraceConditions,
  ) {}

  /** Newest first. */
  *latest(conditions: TraceConditions = {}, most = Infinity): Generator<Call> {
    const anyOf = [{ action: ['functionCall'], ...this.scope, ...conditions }];
    for (const trace of this.traces.scan({ anyOf, timeOrder: -1 })) {
      if (most-- <= 0) return;
      yield toCall(trace.read(FIELDS));
    }
  }

  byId(id: string | null): Call | undefined {
    return id === null ? undefined : [...this.latest({ ...ANY_ACTION, rawId: [id] }, 1)][0];
  }

  /** Oldest first. Of very many, the latest. */
  childrenOf(calls: readonly Call[]): Call[] {
    const parentId = calls.map(({ id }) => id);
    return [...this.latest({ ...ANY_ACTION, parentId }, MAX_CHILDREN)].sort(inOrderOfStart);
  }

  /** The incoming request that is the root of a call. */
  requestAbove(call: Call | undefined): Call | undefined {
    for (let steps = 0; call && steps < MAX_CALLERS; steps++, call = this.byId(call.parentId))
      if (call.action === 'httpRequest') return call;
    return undefined;
  }

  /** The totals of functions, routes or statements that ran too often for each call to be kept. */
  summaries(...kinds: ('function' | 'httpRequest' | 'httpCall' | 'sqlStatement')[]): HotFunction[] {
    return [...this.latest({ action: kinds.map((kind) => `${kind}Summary`) })] as HotFunction[];
  }
}

const FIELDS = new Set([
  ...'rawId parentId timestamp functionName className file line column paramNames params result error'.split(
    ' ',
  ),
  ...'locals errorId duration selfDuration openUntil test build copiedLate calls threw'.split(' '),
  ...'action method path url query status requestId failed aborted crashed repeated sql values text'.split(
    ' ',
  ),
]);

function toCall({ rawId, parentId = null, rawTrace }: Record<string, unknown>): Call {
  return Object.assign(rawTrace as object, { id: rawId, parentId }) as Call;
}

export function inOrderOfStart(a: Call, b: Call): number {
  return a.timestamp - b.timestamp || (a.id < b.id ? -1 : 1);
}

/** An error's identity. Thrown strings, and the errors of older traces, have only their messages. */
export function errorOf({ error, errorId }: Call): string | undefined {
  return error && (errorId ?? `${error.name}: ${error.message}`);
}

export function endOf({ timestamp, duration = 0 }: Call): number {
  return timestamp + duration;
}

export function nameOf({ className, functionName = '(anonymous)' }: Call): string {
  return className && className !== functionName ? `${className}.${functionName}` : `${functionName}`;
}

/** The same for all calls of one function. */
export function functionOf(call: Call): string {
  return `${call.sql ?? call.text ?? call.functionName} ${call.file}:${call.line}:${call.column}`;
}

/** What a call gave, coarsely: `number`, `NaN`, `threw` and so on. */
export function kindOf({ error, duration, result, status }: Call): string {
  if (error) return 'threw';
  if (status !== undefined) return `${status}`;
  if (result === undefined) return duration === undefined ? 'open' : 'unknown';
  if (typeof result === 'string')
    return /^\[(undefined|NaN|-?Infinity|Function|Promise)\b.*\]$/.exec(result)?.[1] ?? 'string';
  return result === null ? 'null' : Array.isArray(result) ? 'array' : typeof result;
}

/** Ranks the calls of one function: 0 threw, 1 gave an unusual kind of result, 2 is ordinary. */
export function rankAmong(calls: readonly Call[]): (call: Call) => number {
  const counts = tally(calls.filter(({ error }) => !error).map(kindOf));
  const isEmpty = (kind: string): number => Number(['undefined', 'null', 'NaN', 'open'].includes(kind));
  const [usual] = [...counts].sort(([a, many], [b, more]) => more - many || isEmpty(a) - isEmpty(b))[0] ?? [];
  return (call) => (call.error ? 0 : kindOf(call) === usual ? 2 : 1);
}

export function tally(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
