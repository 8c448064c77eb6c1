import { InputError } from '@console-mcp/core';
import type { ToolData } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import { readDuration, type Input } from '../arguments/input.js';
import { joinWords } from '../arguments/query.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { EntryFormatter } from '../output/entries.js';
import { errorGroupLines, spaced } from '../output/error-groups.js';
import { outcomeOf } from '../output/run-outcome.js';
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
    const reply = await waitOut(context, { ...input.toolArguments(), process, pattern }, seconds);
    return showWait(reply, input, context, { process, pattern });
  },
};

/** Gives the exit status. */
export async function showWait(
  reply: Reply,
  input: Input,
  { out }: CommandContext,
  { process, pattern }: { process?: string; pattern?: string },
): Promise<number> {
  if (input.has('quiet')) return statusOf(reply, pattern);
  if (input.has('json')) {
    await out.json(reply);
  } else {
    const matches = new EntryFormatter({ colors: out.colors }).format(reply.entries);
    const groups = [...reply.errors, ...(reply.gone ?? [])].map((group) =>
      errorGroupLines(group, out.colors),
    );
    await out.lines(spaced([matches, ...groups].filter((block) => block.length > 0)));
    if (reply.total_errors)
      out.note(`${reply.errors.length} of ${reply.total_errors} errors. For all: console-mcp errors`);
    out.note(`${reply.outcome}: ${describe(reply, process, pattern)}`);
  }
  return statusOf(reply, pattern);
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

function describe(
  { outcome, run, entries, known_processes: known }: Reply,
  process: string | undefined,
  pattern: string | undefined,
): string {
  if (!run)
    return `${process === undefined ? 'Nothing has' : `${process} has not`} started here.${known?.length ? ` Known: ${known.join(', ')}.` : ''}`;
  const missed = outcome !== 'error' && pattern !== undefined && entries.length === 0;
  return `${run.name}, run ${run.id}, ${outcomeOf(run)}${missed ? `, has not printed "${pattern}"` : ''}.`;
}
