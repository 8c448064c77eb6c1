export { InputError } from './input-error.js';
export { LEVELS } from './types.js';
export type { ErrorEvent, Exit, Level, Line, OutputBatch, Rebuild, Source, TraceDocument } from './types.js';
