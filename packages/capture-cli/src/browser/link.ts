import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { CaptureHost, CaptureOptions } from '../options.js';
import type { Recording } from '../recording/recording.js';
import { AddressFinder } from './addresses.js';
import type { BrowserData, BrowserOrder, BrowserOutcome, FromBrowser, ToBrowser } from './messages.js';

const MAX_ORIGINS = 50;
/** The thread keeps to an order's timeout by itself, unless the whole browser hangs. */
const LATE_MS = 500;

/** The relay's side of the browser's thread. Reading a source map would hold up the command's output. */
export class BrowserLink {
  /** Settles, with an exit code, when the browser has gone. */
  readonly ended: Promise<number>;
  private readonly worker: Worker;
  private readonly finder = new AddressFinder();
  private readonly origins = new Set<string>();
  private readonly named: string | undefined;
  private recording: Recording | undefined;
  private readonly onOutcome = new Map<number, (outcome: BrowserOutcome) => void>();
  private orderCount = 0;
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
        if (message.type === 'outcome') return this.onOutcome.get(message.id)?.(message.outcome);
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
    this.post({ type: 'run' });
    if (this.named) this.offer(this.named);
  }

  overhear(bytes: Buffer): void {
    if (this.origins.size < MAX_ORIGINS) for (const url of this.finder.take(bytes)) this.offer(url);
  }

  attach(recording: Recording): void {
    this.recording = recording;
  }

  /** Settles after the recording has been given all that the page logged meanwhile. */
  async browse(order: BrowserOrder): Promise<BrowserOutcome> {
    const id = this.orderCount++;
    const answered = new Promise<BrowserOutcome>((resolve) => this.onOutcome.set(id, resolve));
    this.post({ type: 'order', id, order });
    const stuck = (why: string): BrowserOutcome => ({ state: 'stuck', steps: [], why });
    const outcome = await Promise.race([
      answered,
      this.ended.then(() =>
        stuck('the browser has closed, or never opened; ask the user to start console-logger again'),
      ),
      delay(order.timeoutMs + LATE_MS, stuck('the browser did not answer; try again'), { ref: false }),
    ]);
    this.onOutcome.delete(id);
    return outcome;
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
    if (!this.origins.has(origin)) this.post({ type: 'address', url });
    this.origins.add(origin);
  }

  private post(message: ToBrowser): void {
    this.worker.postMessage(message);
  }
}
