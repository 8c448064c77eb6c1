import type { Entry, LineQuery, LogStore, Scope } from '@console-mcp/core';
import { readPosition } from './database/settings.js';
import { configure, type Configuration } from './maintain/configure.js';
import { deleteRuns, type DeletedRuns } from './maintain/delete-runs.js';
import { forget, type Forgotten } from './maintain/forget.js';
import { maintain } from './maintain/maintain.js';
import { pruneOlder, type PruneRequest, type PruneResult } from './maintain/prune-older.js';
import type { StoreLimits, StoreOptions } from './options.js';
import { outboxOf, type Outbox } from './outbox/outbox.js';
import { Access } from './read/access.js';
import { readCheckout } from './read/boundaries.js';
import { readChanges } from './read/changes.js';
import { pageChunks, type ChunkPage, type ChunkQuery } from './read/chunk-pages.js';
import { cursorAt, replyWithCursor } from './read/cursor.js';
import { countErrors, describeErrors, readErrorFacts } from './read/errors.js';
import { readLines } from './read/line-batches.js';
import { pageLines, type LinePage, type LinePageQuery } from './read/line-pages.js';
import { readRevision } from './read/revision.js';
import { listNames, listRuns } from './read/runs.js';
import { readSeries, type Series, type SeriesQuery } from './read/series.js';
import { readActivity, readStatistics, type ProcessActivity, type Totals } from './read/statistics.js';
import { linesAround, tail } from './read/tail.js';
import { countLines, countMatches, listFields } from './search/count.js';
import { search, streamLines } from './search/search.js';
import { summariesOf, type Summaries } from './summaries/summaries.js';
import { traceStore, type TraceStore } from './traces/trace-store.js';
import { readUpgrade, type UpgradeProgress } from './upgrade/index.js';

export type Statistics = Totals & { upgrade: UpgradeProgress | null };

/**
 * The reading side of a store. A position is a place in the one sequence of all its lines, starts and
 * exits; a line's id is its position.
 */
export interface Store extends LogStore {
  readonly dir: string;
  readonly readOnly: boolean;
  readonly summaries: Summaries;
  readonly traces: TraceStore;
  readonly outbox: Outbox;

  /** Every line that passes the query, oldest first, in batches. */
  streamLines(query?: LineQuery): AsyncIterable<Entry[]>;
  pageChunks(query: ChunkQuery): ChunkPage;
  activity(query: Scope & { since: number }): ProcessActivity[];
  statistics(): Statistics;
  /** Null unless a first-generation database was taken over. */
  upgrade(): UpgradeProgress | null;
  /** Lines across runs, with or without a query, for a reader that scrolls both ways. */
  pageLines(query: LinePageQuery): Promise<LinePage>;
  /** Lines by level, CPU and memory over time. */
  series(query: SeriesQuery): Series;

  prune(request: PruneRequest): Promise<PruneResult>;
  /** Deletes whole runs that have ended. With `before`, only those that stored nothing after that time. */
  deleteRuns(request: Scope & { before?: number; dryRun?: boolean }): Promise<DeletedRuns>;
  /** Replaces a text wherever it is stored, and leaves no byte of it in the files. Live wrappers store it no more. */
  forget(text: string): Promise<Forgotten>;
  /** Saves the limits that are given, and tells what the store's limits will delete. */
  configure(limits?: StoreLimits & { dryRun?: boolean }): Configuration;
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
    outbox: outboxOf(access),
    listRuns: async (query = {}) => access.read((session) => listRuns(session, query)),
    listNames: async (kind, scope = {}) => access.read((session) => listNames(session, kind, scope)),
    search: (request) => search(access, request),
    countMatches: (query, effort) => countMatches(access, query, effort),
    countLines: (query) => countLines(access, query),
    readLines: (query) => readLines(access, query),
    listFields: (filter, sought) => listFields(access, filter, sought),
    tail: async (query = {}) => replyWithCursor(access, query, (session) => tail(session, query)),
    linesAround: async (...around) => access.read((session) => linesAround(session, ...around)),
    cursorNow: async (scope) =>
      cursorAt(replyWithCursor(access, scope, ({ connection }) => readPosition(connection))),
    cursorBefore: (ids) => cursorAt(ids[0]! - 1),
    checkoutAt: async (runId, time) => access.read((session) => readCheckout(session, runId, time)),
    errorFacts: async (query) => replyWithCursor(access, query, (session) => readErrorFacts(session, query)),
    describeErrors: async (sightings) => access.read((session) => describeErrors(session, sightings)),
    countErrors: async (query) => access.read((session) => countErrors(session, query)),
    changes: (query) => readChanges(access, query),
    revision: async () => access.read(readRevision),
    streamLines: (query = {}) => streamLines(access, query),
    pageChunks: (query) => access.read((session) => pageChunks(session, query)),
    activity: (query) => access.read((session) => readActivity(session, query)),
    statistics: () =>
      access.read((session) => ({ ...readStatistics(session), upgrade: readUpgrade(session.connection) })),
    upgrade: () => access.read(({ connection }) => readUpgrade(connection)),
    pageLines: (query) => pageLines(access, query),
    series: (query) => access.read((session) => readSeries(session, query)),
    prune: (request) => pruneOlder(access, request),
    deleteRuns: (request) => deleteRuns(access, request),
    forget: (text) => forget(access, text),
    configure: (limits = {}) => configure(access, limits),
    maintain: (budgetMs) => !readOnly && maintain(access.writable().connection, budgetMs),
    close: () => access.close(),
  };
}
