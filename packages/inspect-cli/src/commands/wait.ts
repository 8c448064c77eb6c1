import { InputError } from '@console-mcp/core';
import type { ToolData } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import { readDuration, type Input } from '../arguments/input.js';
import { joinWords } from '../arguments/query.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { NOT_FOUND, OK } from '../status.js';

type Reply = ToolData<'wait_for_log'>;

export const DEFAULT_TIMEOUT = '30s';
const ERROR_CAME = 3;
const ENDED_BADLY = 4;

export const wait: Command = {
  name: 'wait',
  summary: 'Wait until a process prints a pattern, hits an error, rebuilds or exits',
  usage: ['[PROCESS [PATTERN…]] [options]'],
  operands: { most: Infinity, complete: 'process' },
  tool: 'wait_for_log',
  flags: {
    process: { describe: 'The process, in place of the first operand' },
    pattern: {
      describe: 'Words that one line must hold, in place of the operands',
      short: 'e',
      also: ['for', 'query'],
    },
    timeout: flags.timeout(DEFAULT_TIMEOUT),
    quiet: { describe: 'Print nothing: the exit status says', short: 'q' },
  },
  examples: [
    ['wait api listening && npm run e2e', 'Go on once the server is up'],
    ['wait build --timeout 10m', 'Wait for its first error or its end'],
  ],
  status:
    '0 matched, rebuilt, or completed (having printed the pattern, if there is one); 1 timed out; 3 an error came first, or still stands after the rebuild; 4 it ended in any other way',
  async run(input, context) {
    const { out } = context;
    const words = [...input.operands];
    const process = input.text('process') ?? words.shift();
    if (process === '') throw new InputError('The process name is empty. Give one, or leave it out.');
    const pattern = input.either('pattern', joinWords(words));
    const seconds = readDuration('timeout', input.text('timeout') ?? DEFAULT_TIMEOUT, 's');
    if (!input.has('quiet')) out.status(`Waiting up to ${seconds}s for ${process ?? 'the live runs'}…`);
    const request = { ...input.toolArguments(), process, pattern, timeout_seconds: seconds };
    return showWait(await waitOut(context, request, seconds), request, input, context);
  },
};

/** Gives the exit status. */
export async function showWait(
  reply: Reply,
  request: { pattern?: string },
  input: Input,
  context: CommandContext,
): Promise<number> {
  if (!input.has('quiet')) await context.print('wait_for_log', reply, request, { remarksFirst: true });
  return statusOf(reply, request.pattern);
}

/** One call of the tool waits less than a minute. Its cursor lets the next miss nothing. */
async function waitOut(context: CommandContext, request: object, seconds: number): Promise<Reply> {
  const deadline = performance.now() + seconds * 1000;
  for (let next = {}; ;) {
    const left = Math.max(0, deadline - performance.now()) / 1000;
    const reply = await context.call('wait_for_log', { ...request, ...next, timeout_seconds: left });
    if (reply.outcome !== 'timeout' || performance.now() >= deadline) return reply;
    next = { cursor: reply.cursor };
  }
}

function statusOf({ outcome, run, entries, errors }: Reply, pattern: string | undefined): number {
  if (outcome !== 'exited')
    return {
      matched: OK,
      rebuilt: errors.length > 0 ? ERROR_CAME : OK,
      timeout: NOT_FOUND,
      error: ERROR_CAME,
    }[outcome];
  return run?.status === 'completed' && (pattern === undefined || entries.length > 0) ? OK : ENDED_BADLY;
}
