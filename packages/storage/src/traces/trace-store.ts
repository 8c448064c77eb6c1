import type { TraceDocument } from '@console-mcp/core';
import type { Access } from '../read/access.js';
import { importTraces } from './import.js';
import { scanTraces, type TraceScan, type TraceSearch } from './scan.js';

/** The stored traces. `@console-mcp/traces` evaluates queries on top of this. */
export interface TraceStore {
  scan(search: TraceSearch): TraceScan;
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
    snapshot: (work) => access.read(work),
    import: async (batches) => importTraces(access.writable().connection, batches),
  };
}
