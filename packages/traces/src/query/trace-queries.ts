import { QueryPool } from '@console-mcp/storage';
import { aggregateRequest, findRequest, type TraceAggregate, type TraceFind } from './request.js';
import { limitPassed, TraceQueryError, type TraceResult } from './result.js';
import type { Question } from './worker.js';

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
  const source = { dir, mongodbUrl, timeLimitMs };
  const pool = new QueryPool<Question, TraceResult>({
    entry: new URL('trace-query-worker.js', import.meta.url),
    heapMb: memoryLimitMb,
    timeLimitMs,
    stopped: (limit) =>
      limitPassed(
        limit === 'time' ? `time limit of ${timeLimitMs / 1000} s` : `memory limit of ${memoryLimitMb} MB`,
      ),
    failure: (message) => new TraceQueryError(message),
  });

  return {
    find: async (find, signal) => pool.run({ source, request: findRequest(find) }, signal),
    aggregate: async (aggregate, signal) =>
      pool.run({ source, request: aggregateRequest(aggregate) }, signal),
    close: () => pool.close(),
  };
}
