import type { TraceDocument } from '@console-mcp/core';
import type { TraceStore } from '@console-mcp/storage';

/** Which traces to export. All, where nothing is given. */
export interface TraceSelection {
  process?: string;
  runId?: number;
  /** Epoch milliseconds, inclusive. */
  since?: number;
  until?: number;
}

/** Gives the stored documents one at a time, so that any number of them fits in memory. */
export function* exportTraces(
  traces: TraceStore,
  { process, runId, since, until }: TraceSelection = {},
): Generator<TraceDocument> {
  const conditions = {
    processName: process === undefined ? undefined : [process],
    processId: runId === undefined ? undefined : [runId],
    minTime: since,
    maxTime: until,
  };
  for (const trace of traces.scan({ anyOf: [conditions] }))
    yield trace.read('all') as unknown as TraceDocument;
}
