export { parseCommandLine, type CommandLine } from './arguments/parse.js';
export { capture } from './capture.js';
export type { CaptureHost, CaptureOptions } from './options.js';
