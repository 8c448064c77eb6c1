import { Worker } from 'node:worker_threads';
import type { CaptureHost, CaptureOptions } from '../options.js';
import type { Recording } from '../recording/recording.js';
import { AddressFinder } from './addresses.js';
import type { BrowserData, FromBrowser, ToBrowser } from './messages.js';

const MAX_ORIGINS = 50;

/** The relay's side of the browser's thread. Reading a source map would hold up the command's output. */
export class BrowserLink {
  /** Settles, with an exit code, when the browser has gone. */
  readonly ended: Promise<number>;
  private readonly worker: Worker;
  private readonly finder = new AddressFinder();
  private readonly origins = new Set<string>();
  private readonly named: string | undefined;
  private recording: Recording | undefined;
  private onFlushed = (): void => {};

  constructor({ browser, command }: CaptureOptions, { cwd, env, warn }: CaptureHost) {
    const workerData: BrowserData = { cwd, env: { ...env }, waitsForServer: command.length > 0 };
    const entry = new URL('./browser-thread.js', import.meta.url);
    // Under a low ceiling V8 lets less garbage pile up.
    const resourceLimits = { maxYoungGenerationSizeMb: 12 };
    this.worker = new Worker(entry, { workerData, execArgv: [], stdout: true, stderr: true, resourceLimits });
    this.ended = new Promise((resolve) => {
      const receive = (message: FromBrowser): void => {
        if (message.type === 'reports') return this.recording?.report(message.reports);
        if (message.type === 'flushed') return this.onFlushed();
        if (message.reason) warn(message.reason + (command.length > 0 ? '; the command runs on' : ''));
        this.worker.off('message', receive).unref();
        resolve(message.failed ? 1 : 0);
      };
      this.worker.on('message', receive);
      this.worker.on('error', ({ message }) =>
        receive({ type: 'ended', reason: `the browser is no longer recorded (${message})`, failed: true }),
      );
    });
    this.named = typeof browser === 'string' ? browser : undefined;
    this.beginRun();
  }

  /** Before its command starts. */
  beginRun(): void {
    this.origins.clear();
    if (this.named) this.offer(this.named);
  }

  overhear(bytes: Buffer): void {
    if (this.origins.size < MAX_ORIGINS) for (const url of this.finder.take(bytes)) this.offer(url);
  }

  attach(recording: Recording): void {
    this.recording = recording;
  }

  async detach(): Promise<void> {
    this.post({ type: 'flush' });
    await Promise.race([new Promise<void>((resolve) => (this.onFlushed = resolve)), this.ended]);
    this.recording = undefined;
  }

  async close(): Promise<void> {
    this.post({ type: 'close' });
    await this.ended;
  }

  private offer(url: string): void {
    const { origin } = new URL(url);
    if (!this.origins.has(origin)) this.post({ type: 'address', url, isFirst: this.origins.size === 0 });
    this.origins.add(origin);
  }

  private post(message: ToBrowser): void {
    this.worker.postMessage(message);
  }
}
