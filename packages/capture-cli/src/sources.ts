import { BrowserLink } from './browser/link.js';
import type { BrowserOrder, BrowserOutcome } from './browser/messages.js';
import { Follower } from './follow/follower.js';
import type { CaptureHost, CaptureOptions } from './options.js';
import type { Recording } from './recording/recording.js';

/** What is recorded beside the command's output: files and a browser. They outlast a restart. */
export class Sources {
  /** Settles, with an exit code, when there is nothing more to record. */
  readonly ended: Promise<number>;
  /** Takes the command's output, which may name the address to open. */
  readonly overhear: ((bytes: Buffer) => void) | undefined;
  private readonly follower: Follower | undefined;
  private readonly browser: BrowserLink | undefined;

  constructor(options: CaptureOptions, host: CaptureHost) {
    if (options.follow?.length) this.follower = new Follower(options.follow, host);
    const browser = (this.browser = options.browser ? new BrowserLink(options, host) : undefined);
    this.overhear = browser && ((bytes) => browser.overhear(bytes));
    this.ended = browser && !this.follower ? browser.ended : new Promise(() => {});
  }

  attach(recording: Recording): void {
    this.follower?.attach(recording);
    this.browser?.attach(recording);
  }

  /** The page is loaded again once the new command answers. */
  restart(): void {
    this.browser?.beginRun();
  }

  /** Has the browser open a page, or repeat what led to an error. It gives nothing if there is no browser. */
  browse(order: BrowserOrder): Promise<BrowserOutcome> | undefined {
    return this.browser?.browse(order);
  }

  /** Settles when the recording has been given all that happened so far. */
  async detach(impatience: Promise<void>): Promise<void> {
    await Promise.all([this.follower?.detach(impatience), this.browser?.detach()]);
  }

  async close(): Promise<void> {
    this.follower?.close();
    await this.browser?.close();
  }
}
