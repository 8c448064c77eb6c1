export type { Command, Flag } from './command.js';
export type { CommandContext } from './context.js';
export type { Host } from './host.js';
export { runConsoleMcp } from './main.js';
