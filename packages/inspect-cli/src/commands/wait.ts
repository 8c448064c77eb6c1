import { InputError } from '@console-mcp/core';
import type { ToolData } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import { joinWords } from '../arguments/query.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { NOT_FOUND, OK } from '../status.js';

type Reply = ToolData<'wait_for_log'>;
type Request = { process: string | undefined; pattern: string | undefined; timeout_seconds: number };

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
    timeout: flags.timeout('30s'),
    quiet: { describe: 'Print nothing: the exit status says', short: 'q' },
  },
  examples: [
    ['wait api listening && npm run e2e', 'Go on once the server is up'],
    ['wait build --timeout 10m', 'Wait for its first error or its end'],
  ],
  status:
    '0 matched, rebuilt, or completed (having printed the pattern, if there is one); 1 timed out; 3 an error came first, or still stands after the rebuild; 4 it ended in any other way',
  async run(input, context) {
    const request = readRequest(input);
    if (!input.has('quiet'))
      context.out.status(
        `Waiting up to ${request.timeout_seconds}s for ${request.process ?? 'the live runs'}…`,
      );
    return show(await waitOut(context, request), request, input, context);
  },
};

export const restart: Command = {
  ...wait,
  name: 'restart',
  summary: "Make a process's wrapper run its command again, and wait for the verdict",
  usage: ['PROCESS [PATTERN…] [options]'],
  tool: 'restart_process',
  examples: [['restart api listening', 'Restart it, and say which errors remain']],
  async run(input, context) {
    const request = readRequest(input);
    if (!request.process && !input.has('run-id'))
      throw new InputError('Give the name of a process, as in: console-mcp restart api');
    if (!input.has('quiet'))
      context.out.status(`Restarting ${request.process ?? `run ${input.text('run-id')}`}…`);
    Object.assign(context, { askedAt: performance.timeOrigin, patienceSeconds: Infinity });
    return show(await context.call('restart_process', request), request, input, context);
  },
};

function readRequest(input: Input): Request {
  const words = [...input.operands];
  const process = input.text('process') ?? words.shift();
  if (process === '') throw new InputError('The process name is empty. Give one, or leave it out.');
  const pattern = input.either('pattern', joinWords(words));
  return { ...input.toolArguments(), process, pattern, timeout_seconds: input.timeoutSeconds() };
}

/** Gives the exit status. */
async function show(reply: Reply, request: Request, input: Input, context: CommandContext): Promise<number> {
  if (!input.has('quiet')) await context.print('wait_for_log', reply, request, { remarksFirst: true });
  return statusOf(reply, request.pattern);
}

/** One call of the tool waits less than a minute. Its cursor lets the next miss nothing. */
async function waitOut(context: CommandContext, request: Request): Promise<Reply> {
  const deadline = performance.now() + request.timeout_seconds * 1000;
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
