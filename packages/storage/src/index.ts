export { storeOptionsFromEnv, type StoreOptions } from './options.js';
export { StoreError, type StoreErrorCode } from './store-error.js';
export type { ResourceSample, RunStart, RunWriter } from './write/run-writer.js';
export { openWriter, type Writer } from './write/writer.js';
export type { TraceConditions } from './traces/plan.js';
export type { TraceScan, TraceSearch } from './traces/scan.js';
export type { StoredTrace, TraceFields } from './traces/stored-trace.js';
export type { TraceStore } from './traces/trace-store.js';
export type { TraceRecord } from './traces/write.js';
