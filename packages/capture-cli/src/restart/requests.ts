import type { RestartAnswer, RunAddress } from '@console-mcp/storage';

/** Takes requests to restart, for one run after another. Those that overlap make one restart. */
export class RestartRequests {
  /** Called when the first request for the current run comes. */
  onRequest = (): void => {};
  /** One has asked for tracing, which then stays on. */
  wantsTracing = false;
  private isTraced = false;
  private run: RunAddress | undefined;
  private readonly waiting: ((answer: RestartAnswer) => void)[] = [];

  /** With `refusal`, that is the answer to every request. */
  constructor(private readonly refusal?: string) {}

  get pending(): boolean {
    return this.waiting.length > 0;
  }

  started(run: RunAddress, isTraced: boolean): void {
    [this.run, this.isTraced] = [run, isTraced];
    for (const answer of this.waiting.splice(0)) answer(run);
  }

  async close(): Promise<void> {
    const unanswered = this.waiting.splice(0);
    for (const answer of unanswered) answer({ refusal: 'its wrapper was stopped meanwhile' });
    // The answers are written before the process ends.
    await new Promise(setImmediate);
  }

  async answer(askedAt: number, trace: boolean): Promise<RestartAnswer> {
    if (this.refusal) return { refusal: this.refusal };
    this.wantsTracing ||= trace;
    if (this.run!.startTime > askedAt && (this.isTraced || !trace)) return this.run!;
    return new Promise((resolve) => this.waiting.push(resolve) === 1 && this.onRequest());
  }
}
