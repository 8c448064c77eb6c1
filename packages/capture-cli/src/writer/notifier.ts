import { isHint, type ErrorEvent, type Exit, type OutputBatch } from '@console-mcp/core';
import type { ForgottenTexts } from '@console-mcp/ingest';
import type { CaptureHost } from '../options.js';
import { findDesktop, type ShowNotification } from './desktop.js';

/** This many may come at once. After them, new errors are gathered into one notification per period. */
const BURST = 3;
const PERIOD_MS = 10_000;
const SETTLE_MS = 500;
const MAX_REMEMBERED = 10_000;
const MAX_BODY_LENGTH = 240;

/** Raises a desktop notification for each error that is new in this run, and for a failed exit. */
export class Notifier {
  private readonly show: ShowNotification | null;
  private readonly seen = new Set<string>();
  private allowance = BURST;
  private gathered: { first: ErrorEvent; count: number } | null = null;
  private open: ErrorEvent[] = [];
  private settling: NodeJS.Timeout | undefined;
  /** A line such as `make: *** Error 1`, which waits for an error to explain it. */
  private summary: ErrorEvent | undefined;
  private latest: ErrorEvent | undefined;

  constructor(
    private readonly name: string,
    place: Pick<CaptureHost, 'cwd' | 'env'>,
    warn: (message: string) => void,
  ) {
    this.show = findDesktop(place);
    if (!this.show) warn('--notify found none of notify-send, osascript and powershell.exe on PATH');
  }

  notice({ errors, hints, openErrors }: OutputBatch): void {
    for (const error of errors) this.announce(error);
    this.summary =
      [...hints, ...openErrors].findLast(({ traits }) => traits?.role === 'summary') ?? this.summary;
    // An error that still grows may change its fingerprint, and would be announced twice.
    clearTimeout(this.settling);
    this.open = openErrors;
    this.settling = setTimeout(() => this.settle(), SETTLE_MS).unref();
  }

  finish(batch: OutputBatch, { code, signal, stopped }: Exit): void {
    this.notice(batch);
    clearTimeout(this.settling);
    this.showGathered();
    if (stopped || code === 0) return;
    const how = signal ? `was killed by ${signal}` : `failed with exit code ${code}`;
    this.show?.(`${this.name} ${how}`, this.latest ? describe(this.latest) : `It ${how}.`);
  }

  private settle(): void {
    for (const error of this.open) if (!isHint(error)) this.announce(error);
    if (this.summary) this.announce(this.summary);
    this.summary = undefined;
  }

  private announce(error: ErrorEvent): void {
    const role = error.traits?.role;
    // A failed request or a summary beside an error is no further news.
    const isSymptom = role === 'request' || role === 'summary';
    if (isSymptom && this.latest && error.time - this.latest.time < PERIOD_MS) return;
    this.latest = error;
    if (error.fromExit || this.seen.has(error.fingerprint)) return;
    if (this.seen.size >= MAX_REMEMBERED) this.seen.clear();
    this.seen.add(error.fingerprint);
    this.gathered ??= { first: error, count: 0 };
    this.gathered.count++;
    if (this.allowance > 0) this.showGathered();
  }

  /** Scrubs the errors that are kept to be shown later. */
  forget({ scrub }: ForgottenTexts): void {
    this.gathered = scrub(this.gathered);
    this.latest = scrub(this.latest);
    this.summary = scrub(this.summary);
    this.open = scrub(this.open);
  }

  private showGathered(): void {
    if (!this.gathered) return;
    const { first, count } = this.gathered;
    this.gathered = null;
    this.show?.(`${this.name}: ${count === 1 ? 'new error' : `${count} new errors`}`, describe(first));
    if (this.allowance-- === BURST) this.refillLater();
  }

  private refillLater(): void {
    setTimeout(() => {
      if (++this.allowance < BURST) this.refillLater();
      this.showGathered();
    }, PERIOD_MS).unref();
  }
}

function describe({ message, file, line }: ErrorEvent): string {
  const place = file ? `\n${file}${line === null ? '' : `:${line}`}` : '';
  return message.slice(0, MAX_BODY_LENGTH).toWellFormed() + place.slice(0, MAX_BODY_LENGTH).toWellFormed();
}
