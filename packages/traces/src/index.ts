export type { TraceAggregate, TraceBounds, TraceFind } from './query/request.js';
export { TraceQueryError, type TraceResult } from './query/result.js';
export { openTraceQueries, type TraceQueries, type TraceQueryOptions } from './query/trace-queries.js';
export { exportTraces, type TraceSelection } from './transfer/export.js';
export { exportTracesToMongo } from './transfer/export-to-mongo.js';
export { importTraces, type TransferCounts } from './transfer/import.js';
export { TraceCollector, type TraceBatch } from './record/collect/collector.js';
export {
  prepareTracing,
  type TraceSpool,
  type Tracing,
  type TracingOptions,
} from './record/collect/prepare.js';
export { PythonRelay } from './python/relay.js';
export type { HeldRequest } from './inspect/held-requests.js';
export { AgentHub, WATCH_MINUTES } from './inspect/hub.js';
export type { InspectAnswer, InspectRequest, ProcessView } from './inspect/inspection.js';
export type { Frame, ThreadSample } from './inspect/protocol.js';
export { redactHit } from './inspect/redact-hit.js';
export { parsePath, type WatchResult } from './inspect/watch.js';
export { AFTER_RESPONSE_MS, LARGER_STACK, SPAN_ACTIONS } from './record/protocol.js';
