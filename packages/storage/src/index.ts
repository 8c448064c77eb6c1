export { storeOptionsFromEnv, type StoreOptions } from './options.js';
export { StoreError, type StoreErrorCode } from './store-error.js';
export type { ResourceSample, RunStart, RunWriter } from './write/run-writer.js';
export { openWriter, type Writer } from './write/writer.js';
