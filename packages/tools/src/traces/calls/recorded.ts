import type { TraceConditions, TraceStore } from '@console-mcp/storage';

/** A `functionCall` document, flattened. Imported ones may lack any field. */
export interface Call {
  id: string;
  parentId: string | null;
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
  /** The same in all calls that one error object ended. */
  errorId?: string;
  duration?: number;
  selfDuration?: number;
  test?: string;
  build?: number;
  copiedLate?: true;
}

/** The totals of a hot function, in one thread. */
export interface HotFunction extends Call {
  calls: number;
  threw: number;
}

const MAX_CHILDREN = 5000;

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
    return id === null ? undefined : [...this.latest({ rawId: [id] }, 1)][0];
  }

  /** Oldest first. Of very many, the latest. */
  childrenOf({ id }: Call): Call[] {
    return [...this.latest({ parentId: [id] }, MAX_CHILDREN)].sort(inOrderOfStart);
  }

  hotFunctions(): HotFunction[] {
    return [...this.latest({ action: ['functionSummary'] })] as HotFunction[];
  }
}

const FIELDS = new Set([
  ...'rawId parentId timestamp functionName className file line column paramNames params result error'.split(
    ' ',
  ),
  ...'errorId duration selfDuration test build copiedLate calls threw'.split(' '),
]);

function toCall({ rawId, parentId = null, rawTrace }: Record<string, unknown>): Call {
  return Object.assign(rawTrace as object, { id: rawId, parentId }) as Call;
}

export function inOrderOfStart(a: Call, b: Call): number {
  return a.timestamp - b.timestamp || (a.id < b.id ? -1 : 1);
}

/** What tells one error from another. Thrown strings, and the errors of older traces, have only their words. */
export function errorOf({ error, errorId }: Call): string | undefined {
  return error && (errorId ?? `${error.name}: ${error.message}`);
}

export function nameOf({ className, functionName = '(anonymous)' }: Call): string {
  return className && className !== functionName ? `${className}.${functionName}` : `${functionName}`;
}

/** The same for all calls of one function. */
export function functionOf(call: Call): string {
  return `${call.functionName} ${call.file}:${call.line}:${call.column}`;
}

/** What a call gave, coarsely: `number`, `NaN`, `threw` and so on. */
export function kindOf({ error, duration, result }: Call): string {
  if (error) return 'threw';
  if (result === undefined) return duration === undefined ? 'open' : 'unknown';
  if (typeof result === 'string')
    return /^\[(undefined|NaN|-?Infinity|Function|Promise)\b.*\]$/.exec(result)?.[1] ?? 'string';
  return result === null ? 'null' : Array.isArray(result) ? 'array' : typeof result;
}

/** Ranks calls among their like: 0 threw, 1 gave a kind of result that most did not, 2 is ordinary. */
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
