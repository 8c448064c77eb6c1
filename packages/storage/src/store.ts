import type { Entry } from '@console-mcp/core';
import { maintain } from './maintain/maintain.js';
import { pruneOlder, type PruneRequest, type PruneResult } from './maintain/prune-older.js';
import type { StoreOptions } from './options.js';
import { Access } from './read/access.js';
import { pageChunks, type ChunkPage, type ChunkQuery } from './read/chunk-pages.js';
import { replyWithCursor } from './read/cursor.js';
import { recentErrors, type ErrorQuery, type ErrorReport } from './read/errors.js';
import { pageLines, type LinePage, type LinePageQuery } from './read/line-pages.js';
import { readRevision } from './read/revision.js';
import { listNames, listRuns, type RunPage, type RunQuery, type Scope } from './read/runs.js';
import { readSeries, type Series, type SeriesQuery } from './read/series.js';
import { readActivity, readStatistics, type ProcessActivity, type Statistics } from './read/statistics.js';
import { linesAround, tail, type Tail, type TailQuery } from './read/tail.js';
import { waitForEvent, type WaitQuery, type WaitResult } from './read/wait.js';
import {
  search,
  streamLines,
  type LineQuery,
  type SearchRequest,
  type SearchResult,
} from './search/search.js';
import { summariesOf, type Summaries } from './summaries/summaries.js';
import { traceStore, type TraceStore } from './traces/trace-store.js';
import { readUpgrade, type UpgradeProgress } from './upgrade/progress.js';

/**
 * The reading side of a store. A position is a place in the one sequence of all its lines, starts and
 * exits; a line's id is its position.
 */
export interface Store {
  readonly dir: string;
  readonly readOnly: boolean;
  readonly summaries: Summaries;
  readonly traces: TraceStore;

  listRuns(query?: RunQuery): RunPage;
  /** The processes or projects that have runs, the most recently started first. */
  listNames(kind: 'process' | 'project', scope?: Scope): string[];
  search(request: SearchRequest): Promise<SearchResult>;
  /** Every line that passes the query, oldest first, in batches. */
  streamLines(query?: LineQuery): AsyncIterable<Entry[]>;
  tail(query?: TailQuery): Tail;
  /** The lines of the same run around a line. Null if no stored line has that id. */
  linesAround(id: number, before: number, after: number): Entry[] | null;
  pageChunks(query: ChunkQuery): ChunkPage;
  recentErrors(query: ErrorQuery): ErrorReport;
  /** Waits for a matching line, an error or an exit, whichever comes first. */
  wait(query: WaitQuery): Promise<WaitResult>;
  activity(query: Scope & { since: number }): ProcessActivity[];
  statistics(): Statistics;
  /** Null unless a first-generation database was taken over. */
  upgrade(): UpgradeProgress | null;
  /** Lines across runs, with or without a query, for a reader that scrolls both ways. */
  pageLines(query: LinePageQuery): Promise<LinePage>;
  /** Lines by level, CPU and memory over time. */
  series(query: SeriesQuery): Series;
  /** An opaque value that changes when another connection writes or a run is lost. Cheap enough to poll. */
  revision(): string;

  prune(request: PruneRequest): Promise<PruneResult>;
  /** Enforces retention and builds the index for about `budgetMs`. True while there is more to do. */
  maintain(budgetMs: number): boolean;
  close(): void;
}

/** The database is opened by the first call, so that is where a `StoreError` appears. */
export function openStore({ readOnly = false, ...options }: StoreOptions & { readOnly?: boolean }): Store {
  const access = new Access(options, readOnly);
  return {
    dir: options.dir,
    readOnly,
    summaries: summariesOf(access),
    traces: traceStore(access),
    listRuns: (query = {}) => access.read((session) => listRuns(session, query)),
    listNames: (kind, scope = {}) => access.read((session) => listNames(session, kind, scope)),
    search: (request) => search(access, request),
    streamLines: (query = {}) => streamLines(access, query),
    tail: (query = {}) => replyWithCursor(access, query, (session) => tail(session, query)),
    linesAround: (id, before, after) => access.read((session) => linesAround(session, id, before, after)),
    pageChunks: (query) => access.read((session) => pageChunks(session, query)),
    recentErrors: (query) => replyWithCursor(access, query, (session) => recentErrors(session, query)),
    wait: (query) => waitForEvent(access, query),
    activity: (query) => access.read((session) => readActivity(session, query)),
    statistics: () => access.read(readStatistics),
    upgrade: () => access.read(({ connection }) => readUpgrade(connection)),
    pageLines: (query) => pageLines(access, query),
    series: (query) => access.read((session) => readSeries(session, query)),
    revision: () => access.read(readRevision),
    prune: (request) => pruneOlder(access, request),
    maintain: (budgetMs) => !readOnly && maintain(access.writable().connection, budgetMs),
    close: () => access.close(),
  };
}
