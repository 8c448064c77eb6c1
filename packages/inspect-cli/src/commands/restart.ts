import { InputError } from '@console-mcp/core';
import { readDuration } from '../arguments/input.js';
import { joinWords } from '../arguments/query.js';
import type { Command } from '../command.js';
import { DEFAULT_TIMEOUT, showWait, wait } from './wait.js';

export const restart: Command = {
  name: 'restart',
  summary: "Make a process's wrapper run its command again, and wait for the verdict",
  usage: ['PROCESS [PATTERN…] [options]'],
  operands: { most: Infinity, complete: 'process' },
  tool: 'restart_process',
  flags: wait.flags,
  examples: [['restart api listening', 'Restart it, and say which errors remain']],
  status: wait.status,
  async run(input, context) {
    const words = [...input.operands];
    const process = input.text('process') ?? words.shift();
    if (!process) throw new InputError('Give the name of a process, as in: console-mcp restart api');
    const pattern = input.either('pattern', joinWords(words));
    const seconds = readDuration('timeout', input.text('timeout') ?? DEFAULT_TIMEOUT, 's');
    if (!input.has('quiet')) context.out.status(`Restarting ${process}…`);
    Object.assign(context, { askedAt: performance.timeOrigin, patienceSeconds: Infinity });
    const request = { ...input.toolArguments(), process, pattern, timeout_seconds: seconds };
    return showWait(await context.call('restart_process', request), request, input, context);
  },
};
