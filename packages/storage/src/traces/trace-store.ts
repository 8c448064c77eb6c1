import type { TraceDocument } from '@console-mcp/core';
import type { Access } from '../read/access.js';
import { importTraces } from './import.js';
import { scanTraces, type TraceScan, type TraceSearch } from './scan.js';

/** The stored traces. `@console-mcp/traces` evaluates queries on top of this. */
export interface TraceStore {
  scan(search: TraceSearch): TraceScan;
  /** What the recorder said during a run, and its latest build. Null if the run was not traced, or is of a release that did not keep this. */
  recordingOf(runId: number): { notices: string[]; build: number } | null;
  /** The fields that some document has, such as `rawId` and `rawTrace.params`. */
  fields(): string[];
  /** Runs `work`, whose scans all see the store as it was at one moment. */
  snapshot<T>(work: () => T): T;
  /** Stores all of the batches or none, and skips each known `rawId`. Gives the number added. */
  import(
    batches: AsyncIterable<readonly TraceDocument[]> | Iterable<readonly TraceDocument[]>,
  ): Promise<number>;
}

export function traceStore(access: Access): TraceStore {
  return {
    scan: (search) => access.read(({ connection }) => scanTraces(connection, search)),
    recordingOf: (runId) =>
      access.read(({ connection }) => {
        const row = connection
          .statement<{ text: string; build: number }>(
            'SELECT trace_notices AS text, trace_build AS build FROM runs WHERE id = ? AND trace_notices IS NOT NULL',
          )
          .get(runId);
        return row ? { notices: row.text.split('\n').filter(Boolean), build: row.build } : null;
      }),
    fields: () =>
      access.read(({ connection }) =>
        connection
          .statement<string>(
            `WITH shapes AS (SELECT DISTINCT keys FROM trace_shapes)
             SELECT value FROM shapes, json_each(keys, '$.keys')
             UNION SELECT 'rawTrace.' || value FROM shapes, json_each(keys, '$.traceKeys')`,
          )
          .pluck()
          .all(),
      ),
    snapshot: (work) => access.read(work),
    import: async (batches) => importTraces(access.writable().connection, batches),
  };
}
