import type { CountedLine } from './counting/line-test.js';
import type { Direction } from './fields/access-logs.js';
import type { Condition } from './fields/conditions.js';
import type { FieldValue } from './fields/values.js';
import type { SearchMode } from './query/search-query.js';
import type { Entry, ErrorGroup, Run } from './records.js';
import type { CheckoutState, ErrorKind, Level, Reached, Source, Traits, Wording } from './types.js';

/** A moment in a store's history. Only the store that gave it can read it. */
export type Cursor = string;

/** Which runs and lines a question is about. What is omitted does not narrow it. */
export interface Scope {
  /** A machine of the team, or `*`. A local store has only its own. */
  host?: string;
  /**
   * A root that ends in a path separator matches the roots beneath it. A run that has neither a root nor a project
   * belongs to every root.
   */
  roots?: readonly string[];
  exceptRoots?: readonly string[];
  project?: string;
  process?: string;
  runId?: number;
  /** Narrows lines, and leaves the list of runs alone. */
  part?: string;
}

export interface RunQuery extends Scope {
  activeOnly?: boolean;
  /** Only the runs that exited with 0. */
  status?: 'completed';
  limit?: number;
}

export interface RunPage {
  total: number;
  /** Newest first. */
  runs: Run[];
}

export type NameKind = 'process' | 'project' | 'root' | 'part' | 'host';

export interface LineFilter extends Scope {
  level?: Level;
  /** Epoch milliseconds, both inclusive. */
  since?: number;
  until?: number;
}

export interface LineQuery extends LineFilter {
  query?: string;
  /** `auto`, the default, is `fts` only for a query that is plainly meant so, and otherwise `literal`. */
  mode?: SearchMode | 'auto';
  where?: readonly Condition[];
  /** Lines that match any of these queries are left out. They are read as `query` is. */
  exclude?: readonly string[];
  signal?: AbortSignal;
}

export interface CountQuery extends LineQuery {
  /** Fields, or a line's own `pattern`, `level`, `process`, `part`, `minute` or `hour`. `shape` leaves patterns unmerged. */
  groupBy: readonly string[];
  /** A numeric field. */
  stats?: string;
}

export type Stats = Record<'min' | 'p50' | 'p95' | 'p99' | 'max' | 'sum', number>;

export interface LineGroup {
  /** In the order of `groupBy`. Null where its lines lack the field. */
  key: FieldValue[];
  count: number;
  firstId: number;
  lastId: number;
  firstTime: number;
  lastTime: number;
  /** The most severe. */
  level: Level;
  stats?: Stats;
}

export interface Counts {
  total: number;
  groups: LineGroup[];
  /** Why the figures are not exact. */
  cut?: string;
  /** When grouping by pattern: the names of the fields that the lines have. */
  fields: string[];
}

export interface ReadLine extends CountedLine {
  id: number;
  source: Source;
}

/** Some lines of one run, in order. */
export interface LineBatch {
  runId: number;
  lines: ReadLine[];
  /** `lines`, with the lines around them that the query left out, if the store has already loaded those. */
  stretch(): ReadLine[];
  /** The neighbours of `lines[index]`. Call it with ascending indexes. */
  neighboursOf(index: number, direction: Direction): Iterable<string>;
}

export interface MatchCount {
  total: number;
  /** If false, `total` is a lower bound. */
  complete: boolean;
}

export interface SearchRequest extends LineQuery {
  limit?: number;
  order?: 'newest' | 'oldest';
  /** Ids, both exclusive. The `next` of a page is the `before` of an older one, or the `after` of a newer one. */
  before?: number;
  after?: number;
}

export interface SearchResult {
  entries: Entry[];
  mode: SearchMode;
  /** Where the next page begins, or null after the last. */
  next: number | null;
  /** The search reached its time limit. The lines from `next` on have not been looked at. */
  timedOut: boolean;
}

export interface TailQuery extends Scope {
  lines?: number;
  level?: Level;
  /** Gives the first lines after this cursor, from every run in the scope. */
  after?: Cursor;
  /** Leaves out the finished lines after this cursor. */
  upTo?: Cursor;
}

export interface Tail {
  /** Oldest first, then any unfinished lines. */
  entries: Entry[];
  /** Where to go on from. */
  cursor: Cursor;
  /** There are more lines after `cursor`. */
  hasMore: boolean;
}

/** A position orders the events of one process. A line's position is its id. Times are epoch milliseconds. */
export interface Moment {
  position: number;
  time: number;
}

/** The occurrences of one error or hint, at one place in one part of one run. */
export interface Sighting {
  runId: number;
  fingerprint: string;
  part: string | null;
  kind: ErrorKind;
  tool: string | null;
  test: string | null;
  title?: string;
  code?: string | null;
  message: string;
  file: string | null;
  line: number | null;
  /** The traits of its latest occurrence. `firstLine` is the `from` of its first. Older stores have neither. */
  traits?: Traits;
  firstLine?: number;
  /** Where its occurrences differ in more than their numbers and ids. */
  messages?: Wording[];
  /** `count` is the occurrences in the period that was asked for, and `total` all of them. */
  count: number;
  total: number;
  first: Moment;
  last: Moment;
  logId: number | null;
  /** The store's own id for it, which `describeErrors` reads. */
  key: unknown;
}

/** A stored `Rebuild`. What lies after its position belongs to it. */
export interface Boundary extends Moment {
  part: string | null;
  tool: string | null;
  first: boolean;
  reached?: Reached;
  end: (Moment & { outcome: 'clean' | 'failed' | 'unknown'; ran: string[] | null }) | null;
}

export interface RunHistory {
  run: Run;
  /** The position of its start. */
  start: number;
  /** In order. */
  boundaries: Boundary[];
  /** Where the query's cursor lies among the positions of its process. */
  mark: number | undefined;
}

export interface ErrorQuery extends Scope {
  /** The period: from a time on, or else after `cursor`. */
  since?: number;
  /** Also counts what was stored after `since` but has an older timestamp, as an imported log does. */
  orRecorded?: boolean;
  /** Also gives the `complaint` and `suspect` hints of runs in which nothing failed. */
  allHints?: boolean;
  cursor?: Cursor;
}

/** All that the rules for `new`, `recurring` and `not_seen` need, from one instant. */
export interface ErrorFacts {
  cursor: Cursor;
  /** The errors of the period and of live runs, and the earliest sighting of each in each process. */
  sightings: Sighting[];
  /**
   * Oldest first: the runs of the sightings, the later runs of their processes, and a few earlier ones.
   * A store may add those of other names that ran the same tool, if it gives their sightings too.
   */
  histories: RunHistory[];
  /** By process: how many further errors lie in runs of the period that are too far back to be read. */
  earlier?: Record<string, number>;
}

export type ErrorDetails = Pick<ErrorGroup, 'text' | 'column' | 'code' | 'seen_before'>;

export interface ChangeQuery extends Scope {
  after: Cursor;
  /** A `literal` query, and where to look for it if not from `after` on. */
  pattern?: string;
  linesAfter?: Cursor | 'latest build';
  signal?: AbortSignal;
}

/** `order` is the same for an error and the line that it begins on. */
export type Change = { order: number; before: Cursor; after: Cursor } & (
  { kind: 'match'; entries: Entry[] } | { kind: 'error' } | { kind: 'exit'; run: Run }
);

export interface Changes {
  cursor: Cursor;
  /** The first change of each kind, in order. A progress display that is being redrawn is no match. */
  events: Change[];
  /** Of the live runs: the rebuilds that have finished since `after` or are under way, and how many watchers there are. */
  rebuilds: { changed: (Boundary & { runId: number })[]; watchers: number };
}

/** What the log tools ask of a store. It gives facts and holds no policy. */
export interface LogStore {
  listRuns(query?: RunQuery): Promise<RunPage>;
  /** The names that have runs, the most recently started first. */
  listNames(kind: NameKind, scope?: Scope): Promise<string[]>;
  search(request: SearchRequest): Promise<SearchResult>;
  countMatches(query: LineQuery, effort: 'quick' | 'full'): Promise<MatchCount>;
  countLines(query: CountQuery): Promise<Counts>;
  /** Every finished line that matches. `withoutText` allows a store to leave the texts empty. */
  readLines(query: LineQuery & { withoutText?: boolean }): AsyncIterable<LineBatch>;
  /** Names of fields that lines have. It may be incomplete, but includes each name in `sought` that any line has. */
  listFields(filter: LineFilter, sought: readonly string[]): Promise<string[]>;
  /** The last lines of a process's latest run or, with no process, of all runs. */
  tail(query?: TailQuery): Promise<Tail>;
  /** The lines of the same run around a line. Null if no stored line has that id. */
  linesAround(id: number, before: number, after: number, part?: string): Promise<Entry[] | null>;
  cursorNow(scope: Scope): Promise<Cursor>;
  /** Moves the cursor of a `tail` back over its last lines, whose ids are given in order. */
  cursorBefore(ids: readonly number[], cursor: Cursor): Cursor;
  errorFacts(query: ErrorQuery): Promise<ErrorFacts>;
  /** `fingerprints` are those of a group, under any of which it may have been seen before. */
  describeErrors(sightings: readonly (Sighting & { fingerprints?: string[] })[]): Promise<ErrorDetails[]>;
  /** The state of the checkout at a run's start or rebuild, which is known by its time. Null where it is unknown. */
  checkoutAt(runId: number, time: number): Promise<CheckoutState | null>;
  /** How many error groups there are, or how many last occurred before a time. */
  countErrors(query: Scope & { before?: number }): Promise<number>;
  changes(query: ChangeQuery): Promise<Changes>;
  /** Differs whenever something has been written or a run has been lost. Cheap enough to poll. */
  revision(): Promise<string>;
}
