import { rounded, type CallRecords } from './call-records.js';
import { OpenSpans } from './open-spans.js';
import type { LiveSite, Records } from './records.js';
import { REDACTED } from './secrets.js';
import { type CallSite, Span } from './span.js';
import { CREDIT, limitsFor } from './limits.js';
import { Totals } from './totals.js';
import type { UnpackedSecrets } from './unpacked-secrets.js';

/** The most calls that are written below one that is kept. */
const MAX_TREE = 30;
/** Callbacks that set up further callbacks would make an endless chain of callers. */
const MAX_ENDED_CALLERS = 16;
/** A program that never returns to the event loop still has its latest calls written this often. */
const OVERDUE_MS = 1000;
/** A call of a hot function is written once it has been open this long, since it may never end. */
const STUCK_MS = 250;
/** Of those only the latest stay, so that abandoned generators do not use up the cap. */
const MAX_STUCK = 200;

/**
 * Decides which calls are written. Of a hot function, those are the calls that threw or gave an unusual result, with
 * the calls around them, and for the time being its latest and those that stay open. All are counted and timed.
 */
export class Spans {
  readonly #hotAfter: number;
  readonly #maxThrown: number;
  readonly #hot = new Set<CallSite>();
  /** Written for being among the latest, or open. */
  #provisional = new Set<Span>();
  readonly #open = new OpenSpans();
  #changedAt: number | undefined;
  #lastEnded: Span | undefined;

  constructor(
    private readonly records: Records,
    private readonly calls: CallRecords,
    maxRecords: number,
    /** Asks for `writeLatest` soon. */
    private readonly onChanged: () => void,
  ) {
    ({ hotAfter: this.#hotAfter, maxThrown: this.#maxThrown } = limitsFor(maxRecords));
  }

  start(site: CallSite, parent: Span | undefined, args: ArrayLike<unknown>, test: string | undefined): Span {
    const totals = (site.totals ??= new Totals());
    const span = new Span(site, parent, test);
    span.time = Date.now();
    const isHot = ++totals.calls > (site.hotAfter ?? this.#hotAfter);
    if (!isHot) span.credit = CREDIT;
    if (!isHot || (parent && parent.credit > 0 && totals.credited++ < this.#hotAfter && parent.credit--)) {
      if (parent && !parent.permanent) this.#write(parent, undefined);
      span.seq = this.calls.writeStart(span, parent?.seq ?? 0, this.calls.paramsOf(site, args));
      span.permanent = true;
    } else if (totals.mayCopy(span.time)) {
      span.params = this.calls.paramsOf(site, args);
      // A call that blocks the thread gets no later chance, so the outermost is written at once while calls are rare.
      if (!parent || parent.permanent || parent.duration !== undefined || parent.site.operation)
        this.#write(span, this.#provisional);
    } else if (site.secretParams || site.unpacks) {
      span.params = this.calls.paramsOf(site, args);
    } else {
      // A parameter that is assigned to changes `arguments`.
      span.args = site.byParams ? (args as unknown[]) : copyOf(args);
    }
    if (span.depth > 0 && span.depth % (4 * MAX_ENDED_CALLERS) === 0) forgetFarCallers(span);
    return span;
  }

  /** Starts the clock, once the arguments have been copied. */
  begin(span: Span, now: number): void {
    span.begin(now);
    if (span.permanent) return;
    this.#open.add(span);
    this.#noteChange(span.site, now);
  }

  /** The innermost block sees an error first, and those around it add nothing. */
  noteLocals(span: Span, site: LiveSite, error: unknown, values: readonly unknown[]): void {
    const { thrown } = span;
    if (thrown && thrown.error === error && thrown.site !== site) return;
    if (span.seq > 0 || span.site.totals!.threw < this.#maxThrown)
      span.thrown = { error, site, locals: this.calls.localsOf(site, values) };
  }

  end(span: Span, threw: boolean, value: unknown, now: number): void {
    const { site, parent } = span;
    const totals = site.totals!;
    span.end(now);
    this.#open.delete(span);
    if (!threw || span.thrown?.error !== value) span.thrown = undefined;
    if (threw && !site.operation && parent && parent.duration === undefined) parent.thrown = { error: value };
    const isUnusual = totals.add(span, threw, value);
    if (span.seq > 0) this.calls.writeEnd(span, threw, value);
    if (totals.calls > (site.hotAfter ?? this.#hotAfter)) this.#noteChange(site, now);
    if (span.permanent) return void (span.parent = undefined);

    const isCopied = !threw && span.args === undefined && isObject(value);
    span.outcome = { threw, value, json: isCopied ? this.records.snapshots.of(value) : undefined };
    if (site.secret && typeof value === 'string') this.records.secrets.conceal(value);
    this.#lastEnded = span;
    if (isUnusual || (threw && totals.threw <= this.#maxThrown)) return this.#writeTree(span, undefined);
    totals.remember(span);
    if (parent && !parent.permanent && parent.duration === undefined) adopt(parent, span);
    if (now - this.#changedAt! > OVERDUE_MS) this.writeLatest(now);
  }

  /** Writes a span for good, with those above and below it. */
  keep(span: Span): void {
    this.#writeTree(span, undefined);
  }

  conceal(value: unknown): void {
    const outcome = this.#lastEnded?.outcome;
    if (outcome && outcome.value === value) outcome.json = REDACTED;
  }

  concealUnpacked(unpacked: UnpackedSecrets): void {
    const last = this.#lastEnded;
    if (last) this.#concealIn(last, unpacked);
  }

  /** Writes the totals and the latest calls of the hot functions, and takes back those that were the latest before. */
  writeLatest(now: number): void {
    if (this.#changedAt === undefined) return;
    this.#changedAt = undefined;
    const latest = new Set<Span>();
    // At `Infinity` the process may be ending, and no open call would get another chance.
    const stuck = [
      ...[...this.#provisional].filter(({ duration }) => duration === undefined),
      ...this.#open.takeOlderThan(now - STUCK_MS),
    ].slice(-MAX_STUCK);
    for (const span of stuck) this.#write(span, latest);
    for (const site of this.#hot) {
      const totals = site.totals!;
      for (const span of totals.latest.toSorted((a, b) => a.start - b.start)) this.#writeTree(span, latest);
      if (!totals.changed) continue;
      totals.changed = false;
      const { calls, threw, duration, selfDuration } = totals;
      this.records.summarise(site, {
        calls,
        threw,
        duration: rounded(duration),
        selfDuration: rounded(selfDuration),
      });
    }
    const stale = [...this.#provisional].filter(
      (span) => !span.permanent && !latest.has(span) && span.seq > 0,
    );
    this.records.drop(stale.map(({ seq }) => seq));
    for (const span of stale) span.seq = 0;
    this.#provisional = latest;
    if (this.#open.size > 0) this.#askForWrite(now);
  }

  /** A call may have passed on what one below it gave. */
  #concealIn({ outcome, children = [] }: Span, unpacked: UnpackedSecrets): void {
    if (outcome && isObject(outcome.value))
      outcome.json = unpacked.hideAll(outcome.json ?? this.records.snapshots.of(outcome.value));
    for (const child of children) this.#concealIn(child, unpacked);
  }

  #noteChange(site: CallSite, now: number): void {
    if (!site.totals!.changed) this.#hot.add(site);
    site.totals!.changed = true;
    this.#askForWrite(now);
  }

  #askForWrite(now: number): void {
    if (this.#changedAt !== undefined) return;
    this.#changedAt = now;
    this.onChanged();
  }

  /** `latest` collects what is written for the time being. Without it, the records stay. */
  #writeTree(span: Span, latest: Set<Span> | undefined): void {
    this.#write(span, latest);
    for (const child of span.children ?? []) this.#writeTree(child, latest);
  }

  /** Writes a call, and first those above it. */
  #write(last: Span, latest: Set<Span> | undefined): void {
    const chain: Span[] = [];
    for (let span: Span | undefined = last; span && !span.permanent && !latest?.has(span); span = span.parent)
      chain.push(span);
    for (const span of chain.reverse()) {
      if (span.seq === 0) this.#writeOne(span);
      if (latest) latest.add(span);
      else span.permanent = true;
      // What it has called so far explains what it does next.
      if (!latest && span !== last)
        for (const child of span.children?.splice(0) ?? []) this.#writeTree(child, undefined);
    }
  }

  #writeOne(span: Span): void {
    const { site, args, outcome, parent } = span;
    const isLate =
      outcome !== undefined && !outcome.threw && outcome.json === undefined && isObject(outcome.value);
    span.late ||= isLate || (args !== undefined && Array.prototype.some.call(args, isObject));
    span.params ??= this.calls.paramsOf(site, args!);
    span.args = undefined;
    span.seq = this.calls.writeStart(span, parent?.seq ?? span.base, span.params);
    if (outcome && span.seq > 0) this.calls.writeEnd(span, outcome.threw, outcome.value, outcome.json);
  }
}

/** The latest children stay, and a large one stays without its own. */
function adopt(parent: Span, child: Span): void {
  if (child.size > MAX_TREE / 2) {
    child.children = undefined;
    child.size = 1;
  }
  const children = (parent.children ??= []);
  children.push(child);
  parent.size += child.size;
  while (parent.size > MAX_TREE) parent.size -= children.shift()!.size;
}

function forgetFarCallers(span: Span): void {
  let ended = 0;
  for (
    let above = span.parent, steps = 0;
    above && steps < 4 * MAX_ENDED_CALLERS;
    above = above.parent, steps++
  ) {
    if (above.duration !== undefined && ++ended === MAX_ENDED_CALLERS) above.parent = undefined;
  }
}

/** `slice` takes its slow path for the `arguments` of another context. */
function copyOf(args: ArrayLike<unknown>): unknown[] {
  const copy = new Array<unknown>(args.length);
  for (let index = 0; index < copy.length; index++) copy[index] = args[index];
  return copy;
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}
