import { Worker } from 'node:worker_threads';
import { InputError } from '@console-mcp/core';
import type { Answer } from './pool.js';

// A query may never yield, so another thread notices when the parent is gone, however it went. It also keeps
// the time, and watches the memory of the whole process, since what SQLite takes lies outside the heap's limit.
const WATCHDOG = `
  const die = () => process.kill(process.pid, 'SIGKILL');
  new (require('node:net').Socket)({ fd: 0, writable: false }).on('close', die).on('error', () => {}).resume();
  const limits = require('node:worker_threads').workerData;
  setInterval(() => {
    const lack = process.memoryUsage.rss() > limits[0] ? 'memory' : Date.now() > limits[1] && 'time';
    if (!lack) return;
    require('node:fs').writeSync(2, 'out of ' + lack);
    die();
  }, 50);`;

/** Ends the process if, before the answer, it comes to take more memory, or so much more time passes. */
export type SetLimits = (bytes: number, ms: number) => void;

/** The work of a `QueryPool`'s process. */
export function answerQuestions<Question>(
  answerTo: (question: Question, setLimits: SetLimits) => unknown,
): void {
  const limits = new Float64Array(new SharedArrayBuffer(16)).fill(Infinity);
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: limits });
  process.on('message', async (question: Question) => {
    let answer: Answer;
    try {
      answer = { result: await answerTo(question, (bytes, ms) => limits.set([bytes, Date.now() + ms])) };
    } catch (error) {
      answer = { error: (error as Error).message, isInputError: error instanceof InputError };
    }
    limits.fill(Infinity);
    process.send?.(answer);
  });
}
