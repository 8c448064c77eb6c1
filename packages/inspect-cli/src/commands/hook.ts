import { InputError } from '@console-mcp/core';
import type { Command } from '../command.js';

export const hook: Command = {
  name: 'hook',
  summary: "For a client's hooks: records the agent's commands, and tells it what broke or was mended",
  usage: ['[options]'],
  flags: {
    'log-dir': { describe: 'In place of CONSOLE_LOG_DIR', value: 'DIR', complete: 'file' },
    'no-commands': { describe: "Ignore the agent's shell commands" },
  },
  examples: [
    ['hook < event.json', 'What install sets up to run after each edit and command, and before each prompt'],
  ],
  status: '0 always',
  // The app starts the hook itself, without loading the other subcommands.
  run() {
    throw new InputError('hook must be the first word: console-mcp hook [options]');
  },
};
