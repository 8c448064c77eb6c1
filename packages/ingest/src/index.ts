export { importLog, type LogFile } from './files/import-log.js';
export { peek, readLogFile } from './files/log-file.js';
export { LiveRun, type LiveRunOptions } from './live/live-run.js';
