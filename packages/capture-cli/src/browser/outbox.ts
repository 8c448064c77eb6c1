import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserReport } from '@console-mcp/ingest';

const MAX_WAITING = 20_000;
const GATHER_MS = 10;
const FLUSH_MS = 2000;

/** Keeps reports in the order of their events, although some must first ask the page or read a source map. */
export class Outbox {
  private last: Promise<void> = Promise.resolve();
  private ready: BrowserReport[] = [];
  private waiting = 0;
  private dropped = 0;

  constructor(private readonly send: (reports: BrowserReport[]) => void) {}

  /** A promise must not reject. It gives nothing where there turns out to be nothing to report. */
  add(given: BrowserReport | Promise<BrowserReport | undefined>): void {
    if (this.waiting >= MAX_WAITING) return void this.dropped++;
    this.waiting++;
    this.last = this.last.then(async () => {
      const report = await given;
      if (report && this.ready.push(report) === 1) setTimeout(() => this.sendReady(), GATHER_MS);
      if (--this.waiting > 0 || this.dropped === 0) return;
      const text = `[console-logger: ${this.dropped} messages dropped here, as the page sent them too fast]`;
      this.dropped = 0;
      this.add({ kind: 'message', level: 'warn', text, time: Date.now() });
    });
  }

  /** Tells whether all that had been added was sent in time. */
  async flush(limitMs: number = FLUSH_MS): Promise<boolean> {
    const isWhole = await Promise.race([this.last.then(() => true), delay(limitMs, false)]);
    this.sendReady();
    return isWhole;
  }

  private sendReady(): void {
    if (this.ready.length > 0) this.send(this.ready.splice(0));
  }
}
