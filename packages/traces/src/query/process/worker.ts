import { Worker } from 'node:worker_threads';
import { InputError } from '@console-mcp/core';
import type { Request } from '../request.js';
import type { TraceResult } from '../result.js';
import type { Answer, Question, Source } from './pool.js';

// The entry of the process that runs queries. All its questions are about one source.

// A query may never yield, so another thread notices when the parent is gone, however it went.
new Worker(
  `new (require('node:net').Socket)({ fd: 0, writable: false })
     .on('close', () => process.kill(process.pid, 'SIGKILL')).on('error', () => {}).resume();`,
  { eval: true, execArgv: [] },
);

type Run = (request: Request) => TraceResult | Promise<TraceResult>;
let run: Run | undefined;

process.on('message', async ({ source, request }: Question) => {
  let answer: Answer;
  try {
    run ??= await open(source);
    answer = { result: await run(request) };
  } catch (error) {
    answer = { error: (error as Error).message, isInputError: error instanceof InputError };
  }
  process.send?.(answer);
});

async function open({ dir, mongodbUrl, timeLimitMs }: Source): Promise<Run> {
  if (!mongodbUrl) return (await import('../sqlite/run.js')).openSqlite(dir);
  return (await import('../mongodb/run.js')).openMongo(mongodbUrl, timeLimitMs);
}
