export { importLogs, type LogFile } from './files/import-logs.js';
export { peek, readLogFile } from './files/log-file.js';
export type { BrowserReport } from './parts/browser-recorder.js';
export { ForgottenTexts } from './live/forgotten-texts.js';
export { LiveRun, type LiveRunOptions } from './live/live-run.js';
export { CommandSecrets } from './live/command-secrets.js';
export { describeWords, sendToFromEnv } from './live/describe-run.js';
