import type { LinesReply, ShownLine } from '../../replies.js';
import { complaintOf, get, Refusal, type Query } from '../data/api.js';
import { ageLimitMs } from '../data/filter.js';
import { Observable } from '../data/observable.js';
import { revision } from '../data/pulse.js';
import { recallLines, rememberLines } from '../data/recall.js';

const PAGE = 500;
/** Lines are dropped from the far end of the window as new ones come in at the near end. */
const MAX_LINES = 4000;
/** The next page is fetched when the reader comes this close to an end of the window. */
const MARGIN = 200;

/** The lines in memory: a stretch of all that pass the filter. */
export interface LineWindow {
  lines: ShownLine[];
  /** The row number of `lines[0]`. A line keeps its number while the window slides. */
  origin: number;
  older: number | null;
  newer: number;
  atEnd: boolean;
  /** Set by a jump: the row to show first. A new object each time. */
  start: { row: number };
  readAs?: string;
  loaded: boolean;
  complaint?: string;
}

/** Where to open: at the newest line, the oldest, or the line with an id. */
export type Target = 'end' | 'start' | number;

/** Keeps a window of lines around what the reader is looking at. One request is under way at a time. */
export class Feed {
  readonly window = new Observable<LineWindow>({
    lines: [],
    origin: 0,
    older: null,
    newer: 0,
    atEnd: true,
    start: { row: 0 },
    loaded: false,
  });
  readonly following = new Observable(true);
  readonly #filter: Query;
  readonly #cancel = new AbortController();
  readonly #stopWatching: () => void;
  #target: Target | undefined;
  #visible = { first: 0, last: 0 };
  #stale = false;
  #busy = false;

  constructor(filter: Query, target: Target) {
    this.#filter = filter;
    this.#stopWatching = revision.watch(() => {
      this.#stale = true;
      this.#dropExpired();
      void this.#work();
    });
    this.jump(target);
  }

  jump(target: Target): void {
    const { loaded, atEnd } = this.window.value;
    this.following.set(target === 'end');
    this.#target = target === 'end' && loaded && atEnd ? undefined : target;
    void this.#work();
  }

  /** The reader sees these rows. */
  look(first: number, last: number): void {
    this.#visible = { first, last };
    void this.#work();
  }

  close(): void {
    this.#stopWatching();
    this.#cancel.abort();
  }

  /** A period such as the last five minutes moves on. */
  #dropExpired(): void {
    const start = Date.now() - (ageLimitMs(this.#filter.since) ?? Infinity);
    const { lines, origin, complaint } = this.window.value;
    const kept = lines.findIndex(({ timestamp }) => Date.parse(timestamp) >= start);
    const dropped = kept < 0 ? lines.length : kept;
    if (dropped > 0)
      this.#update({ lines: lines.slice(dropped), origin: origin + dropped, older: null, complaint });
  }

  async #work(): Promise<void> {
    if (this.#busy || (this.window.value.complaint && !this.#stale)) return;
    this.#busy = true;
    try {
      for (let step; (step = this.#nextStep());) await step;
    } catch (error) {
      const complaint = complaintOf(error);
      if (complaint) this.#update({ complaint });
      else if (!this.window.value.loaded) this.#update({ lines: recallLines(this.#filter), loaded: true });
    } finally {
      this.#busy = false;
    }
  }

  #nextStep(): Promise<void> | undefined {
    const { lines, origin, older, atEnd } = this.window.value;
    if (this.#target !== undefined) return this.#open(this.#target);
    const following = this.following.value;
    if (following && !atEnd) return this.#open('end');
    const nearEnd = following || this.#visible.last > origin + lines.length - MARGIN;
    if (nearEnd && (this.#stale || !atEnd)) return this.#loadNewer();
    const nearStart = following ? lines.length < MARGIN : this.#visible.first < origin + MARGIN;
    return nearStart && older !== null ? this.#loadOlder(older) : undefined;
  }

  async #open(target: Target): Promise<void> {
    this.#stale = false;
    const after = target === 'end' ? undefined : target === 'start' ? 0 : target - 1;
    const page = await this.#fetch({ after });
    const before = typeof target === 'number' ? await this.#fetch({ before: target }) : undefined;
    const earlier = finished(before?.entries ?? []);
    if (this.#target === target) this.#target = undefined;
    this.#visible = { first: earlier.length, last: earlier.length };
    this.#update({
      lines: [...earlier, ...page.entries],
      origin: 0,
      start: { row: earlier.length },
      older: (before ?? page).older,
      newer: page.newer,
      atEnd: page.at_end,
      readAs: page.read_as,
      loaded: true,
    });
  }

  async #loadNewer(): Promise<void> {
    this.#stale = false;
    const page = await this.#fetch({ after: this.window.value.newer }).catch((error: unknown) => {
      // The position is refused once the log folder has been deleted.
      if (!(error instanceof Refusal && error.status === 400)) throw error;
    });
    // A follower skips to the end of a flood that is more than a page ahead.
    if (!page || (this.following.value && !page.at_end)) return this.#open('end');
    const { lines, origin, older } = this.window.value;
    const all = [...finished(lines), ...page.entries];
    const dropped = Math.max(0, all.length - MAX_LINES);
    this.#update({
      lines: all.slice(dropped),
      origin: origin + dropped,
      newer: page.newer,
      atEnd: page.at_end,
      older: dropped > 0 ? all[dropped - 1]!.id! + 1 : older,
    });
  }

  async #loadOlder(before: number): Promise<void> {
    const { entries, older } = await this.#fetch({ before });
    const { lines, origin } = this.window.value;
    const all = [...finished(entries), ...lines];
    const kept = all.length > MAX_LINES ? finished(all.slice(0, MAX_LINES)) : all;
    this.#update({
      lines: kept,
      origin: origin - (all.length - lines.length),
      older,
      ...(kept !== all && { newer: kept.at(-1)!.id!, atEnd: false }),
    });
  }

  async #fetch(from: Query): Promise<LinesReply> {
    // Every page is read as the first was.
    const mode = this.window.value.readAs ?? this.#filter.mode;
    const page = await get<LinesReply>(
      'lines',
      { ...this.#filter, ...from, mode, limit: PAGE },
      this.#cancel.signal,
    );
    rememberLines(page.entries);
    return page;
  }

  #update(changes: Partial<LineWindow>): void {
    this.window.set({ ...this.window.value, complaint: undefined, ...changes });
  }
}

function finished(lines: ShownLine[]): ShownLine[] {
  return lines.filter(({ id }) => id !== null);
}
