import {
  listenForRestart,
  storeOptionsFromEnv,
  type RestartAnswer,
  type RunAddress,
} from '@console-mcp/storage';

/** A command that is over sooner than this is not worth a socket. */
const LISTEN_DELAY_MS = 20;
/** Until the store shows a new run, requests still name the one before. */
const EARLIER_RUN_MS = 30_000;

/** Takes requests to restart, for one run after another. Those that overlap make one restart. */
export class RestartRequests {
  /** Called when the first request for the current run comes. */
  onRequest = (): void => {};
  private run: RunAddress | undefined;
  private readonly waiting: ((answer: RestartAnswer) => void)[] = [];
  private readonly listeners = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;

  /** With `refusal`, that is the answer to every request. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly refusal?: string,
  ) {}

  get pending(): boolean {
    return this.waiting.length > 0;
  }

  started(run: RunAddress): void {
    this.run = run;
    for (const stop of this.listeners)
      setTimeout(() => this.listeners.delete(stop) && stop(), EARLIER_RUN_MS).unref();
    this.timer = setTimeout(() => this.listen(run), LISTEN_DELAY_MS);
    for (const answer of this.waiting.splice(0)) answer(run);
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    const unanswered = this.waiting.splice(0);
    for (const answer of unanswered) answer({ refusal: 'its wrapper was stopped meanwhile' });
    for (const stop of this.listeners) stop();
    this.listeners.clear();
    // The answers are written before the process ends.
    await new Promise(setImmediate);
  }

  private listen(run: RunAddress): void {
    const { dir } = storeOptionsFromEnv({ CONSOLE_LOG_DIR: this.env.CONSOLE_LOG_DIR });
    this.listeners.add(listenForRestart(dir, run, (askedAt) => this.answer(askedAt)));
  }

  private async answer(askedAt: number): Promise<RestartAnswer> {
    if (this.refusal) return { refusal: this.refusal };
    if (this.run!.startTime > askedAt) return this.run!;
    return new Promise((resolve) => this.waiting.push(resolve) === 1 && this.onRequest());
  }
}
