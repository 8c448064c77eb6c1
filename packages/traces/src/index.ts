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
