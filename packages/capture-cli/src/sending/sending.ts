import { Worker } from 'node:worker_threads';
import type { CaptureHost } from '../options.js';

/** With the time to end, the exit is held up for five seconds at most. */
const AT_EXIT_MS = 4300;

export interface SenderData {
  env: NodeJS.ProcessEnv;
  /** Tells the wrapper's own runs from those of others. */
  since: number;
}

/** The wrapper's side of the thread that sends its run to a team's cluster. */
export class Sending {
  readonly #worker: Worker;
  /** Settles when the thread is done, with its warning for the user if it has one. */
  readonly #ended: Promise<string | undefined>;

  constructor(private readonly host: CaptureHost) {
    const workerData: SenderData = { env: { ...host.env }, since: Date.now() };
    const options = { workerData, execArgv: [], stdout: true, stderr: true };
    this.#worker = new Worker(new URL('./sender-thread.js', import.meta.url), options);
    this.#ended = new Promise((resolve) => {
      this.#worker
        .on('message', resolve)
        .on('error', ({ message }) => resolve(`this run is not sent: ${message}`));
    });
    this.#worker.unref();
  }

  /** Is called once the run is stored. */
  async finish(impatience: Promise<void>): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const late = 'not all has reached OpenSearch yet. To send the rest: console-mcp sync';
    const timeout = new Promise<void>((resolve) => (timer = setTimeout(resolve, AT_EXIT_MS)));
    this.#worker.postMessage('finish');
    const warning = await Promise.race([this.#ended, Promise.race([timeout, impatience]).then(() => late)]);
    clearTimeout(timer);
    if (warning) this.host.warn(warning);
    void this.#worker.terminate();
  }
}
