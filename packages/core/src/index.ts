export { InputError } from './input-error.js';
export { LEVELS } from './types.js';
export type { ErrorEvent, Exit, Level, Line, OutputBatch, Rebuild, Source, TraceDocument } from './types.js';
export { ErrorDetector } from './errors/detector.js';
export { FINGERPRINT_VERSION, fingerprintError } from './errors/fingerprint.js';
export { foldTrace } from './errors/fold.js';
export { classifyLevel, classifyLevelSimply } from './levels/classify.js';
export { splitIntoChunks } from './chunker.js';
export type { Entry, ErrorGroup, ErrorStatus, Run, RunStatus } from './records.js';
