import type { BrowserReport } from '@console-mcp/ingest';
import { Outbox } from './outbox.js';
import { privateAddress, privateText } from './private-text.js';
import { Stacks } from './stacks.js';
import type { Tab } from './tab.js';
import { Trails } from './trails.js';
import { TypedValues } from './typed-values.js';

/** A load or a hot update is over after so much quiet. */
const QUIET_MS = 600;
const LONGEST_MS = 10_000;

/** What all of a browser's tabs, frames and workers report to. */
export class Observer {
  readonly origins: Set<string> = new Set();
  readonly outbox: Outbox;
  readonly stacks: Stacks;
  readonly typed: TypedValues = new TypedValues();
  readonly trails: Trails = new Trails();
  private settling: NodeJS.Timeout | undefined;
  /** The latest rebuild is a hot update, and nothing has failed since it began. */
  private isCleanUpdate = false;
  /** What a rebuild still waits for, such as a request. */
  private readonly awaited = new Set<string>();

  constructor(root: string, cwd: string, send: (reports: BrowserReport[]) => void) {
    this.outbox = new Outbox((reports) =>
      send(reports.map((it) => ('text' in it ? { ...it, text: privateText(it.text, this.typed) } : it))),
    );
    this.stacks = new Stacks(
      root,
      cwd,
      (url) => this.isOwn(url),
      (path) => privateAddress(path, this.typed),
    );
  }

  get isSettling(): boolean {
    return this.settling !== undefined;
  }

  isOwn(url: string): boolean {
    return URL.canParse(url) && this.origins.has(new URL(url).origin);
  }

  say(level: 'debug' | 'info' | 'warn', text: string): void {
    this.outbox.add({ kind: 'message', level, text, time: Date.now() });
  }

  /** Reports a text that may hold stack frames, unless its promise gives none. An error keeps its tab's trail. */
  tell(
    level: 'debug' | 'info' | 'warn' | 'error',
    given: string | Promise<string | undefined>,
    tab: Tab | undefined,
  ): void {
    const now = Date.now();
    const time = level === 'error' ? this.trails.noteError(tab?.trailAt(now), now) : now;
    if (level === 'error') this.isCleanUpdate = false;
    const report = async (): Promise<BrowserReport | undefined> => {
      const written = await given;
      if (written === undefined) return undefined;
      const { text, place } = await this.stacks.resolve(written);
      return level === 'error'
        ? { kind: 'error', text, place, time }
        : { kind: 'message', level, text, time };
    };
    this.outbox.add(report());
  }

  /** One edit may bring several chunks and messages. */
  beginHotUpdate(tab: Tab | undefined): void {
    tab?.touch();
    if (this.settling && this.isCleanUpdate) return this.settle();
    this.beginRebuild('hot update');
    this.isCleanUpdate = true;
  }

  beginRebuild(text: string, page?: string): void {
    this.outbox.add({ kind: 'rebuild', text, page, time: Date.now() });
    this.isCleanUpdate = false;
    this.awaited.clear();
    this.settle();
  }

  await(id: string): void {
    if (this.settling) this.awaited.add(id);
  }

  arrived(id: string): void {
    this.awaited.delete(id);
  }

  private settle(): void {
    const time = Date.now();
    clearInterval(this.settling);
    let busyAt = time;
    this.settling = setInterval(() => {
      const now = Date.now();
      if (this.awaited.size > 0) busyAt = now;
      if (now - busyAt < QUIET_MS && now - time < LONGEST_MS) return;
      clearInterval(this.settling);
      this.settling = undefined;
      this.outbox.add({ kind: 'settled', time: now });
    }, 50);
  }
}
