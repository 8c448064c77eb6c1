import type { Command } from '../command.js';
import { toolCommand } from './tool-command.js';

export const calls: Command = toolCommand({
  name: 'calls',
  also: ['call-tree'],
  summary: 'Show the calls that console-logger --trace recorded, or where the time went',
  usage: ['[PROCESS] [options]'],
  tool: 'get_call_tree',
  flags: {
    function: { describe: 'The latest calls of a name, Class.method or FILE:LINE' },
    request: { describe: 'The failed and the slowest requests, as "GET /orders"' },
    test: { describe: 'The path to the failure of a test, by part of its name' },
    error: { describe: 'The path to the throw of an error, by its fingerprint' },
    id: { describe: 'One call, by the id that a reply gave' },
    depth: { describe: 'So many levels of calls below' },
  },
  examples: [
    ['calls api --function checkout', 'Its latest calls, with callers, arguments and results'],
    ['calls api --request "GET /orders"', 'Their calls and statements, with repeats folded'],
    ['calls --test "takes a coupon"', 'The path to the failure'],
    ['calls api', 'The functions by their self time'],
  ],
});
