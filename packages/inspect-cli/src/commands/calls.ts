import type { Command } from '../command.js';
import { toolCommand } from './tool-command.js';

export const calls: Command = toolCommand({
  name: 'calls',
  also: ['call-tree'],
  summary: 'Show the calls that console-logger --trace recorded, or where the time went',
  usage: ['[PROCESS] [options]'],
  tool: 'get_call_tree',
  operands: ['process'],
  examples: [
    ['calls api --function checkout', 'Its latest calls, with callers, arguments and results'],
    ['calls --test "takes a coupon"', 'The path to the failure'],
    ['calls api', 'The functions by their self time'],
  ],
});
