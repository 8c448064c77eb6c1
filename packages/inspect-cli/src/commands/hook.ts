import type { Command } from '../command.js';
import { runHook } from '../hook/hook.js';

export const hook: Command = {
  name: 'hook',
  summary: "For a client's hooks: reads its JSON on stdin, and tells the agent what broke or was mended",
  usage: ['[options]'],
  flags: { 'log-dir': { describe: 'In place of CONSOLE_LOG_DIR', value: 'DIR', complete: 'file' } },
  examples: [['hook < event.json', 'What install sets up to run after each edit and before each prompt']],
  status: '0 always',
  run: (_, { host }) => runHook(host),
};
