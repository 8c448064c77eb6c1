export type { Flag } from './arguments/flag.js';
export type { Command } from './command.js';
export type { CommandContext } from './context.js';
export type { Host } from './host.js';
export { runConsoleMcp } from './main.js';
