import { WorkerPool } from './process/pool.js';
import {
  aggregateRequest,
  findRequest,
  type Request,
  type TraceAggregate,
  type TraceFind,
} from './request.js';
import { limitPassed, type TraceResult } from './result.js';

export interface TraceQueryOptions {
  /** The folder of `console_logs.db`. */
  dir: string;
  /** With this, queries go to the collection `traces` of that MongoDB instead. */
  mongodbUrl?: string;
  /** 8,500 by default. */
  timeLimitMs?: number;
  /** The heap of the process that runs a query. 320 by default. */
  memoryLimitMb?: number;
}

/**
 * Read-only queries in MongoDB's language. They reject with an `InputError` where the query is at
 * fault, and else with a `TraceQueryError`.
 */
export interface TraceQueries {
  find(find: TraceFind, signal?: AbortSignal): Promise<TraceResult>;
  aggregate(aggregate: TraceAggregate, signal?: AbortSignal): Promise<TraceResult>;
  /** Ends the process that is kept for the next query. Left alone, it ends after 30 s, or with this one. */
  close(): void;
}

/** Starts and loads nothing until the first query. */
export function openTraceQueries({
  dir,
  mongodbUrl,
  timeLimitMs = 8500,
  memoryLimitMb = 320,
}: TraceQueryOptions): TraceQueries {
  const pool = new WorkerPool({ dir, mongodbUrl, timeLimitMs }, memoryLimitMb);

  async function run(request: Request, signal: AbortSignal | undefined): Promise<TraceResult> {
    const stop = new AbortController();
    const timer = setTimeout(
      () => stop.abort(limitPassed(`time limit of ${timeLimitMs / 1000} s`)),
      timeLimitMs,
    );
    try {
      return await pool.run(request, signal ? AbortSignal.any([signal, stop.signal]) : stop.signal);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    find: async (find, signal) => run(findRequest(find), signal),
    aggregate: async (aggregate, signal) => run(aggregateRequest(aggregate), signal),
    close: () => pool.close(),
  };
}
