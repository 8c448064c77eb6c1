import type { Command } from '../command.js';
import { ps } from './ps.js';

/** In the order of the help. */
export function allCommands(more: readonly Command[]): Command[] {
  return [ps, ...more];
}

export function findCommand(commands: readonly Command[], word: string): Command | undefined {
  return commands.find(({ name, also }) => name === word || also?.includes(word));
}
