import type { LogStore, Scope } from '@console-mcp/core';
import type { Outbox } from '@console-mcp/storage';
import { Connection, type Env } from './client.js';
import { forget } from './forget.js';
import { readChanges } from './read/changes.js';
import { Counting } from './read/counts.js';
import { Marks } from './read/cursor.js';
import { Errors } from './read/errors.js';
import { inScope } from './read/filters.js';
import { readLines } from './read/line-batches.js';
import { Lines } from './read/lines.js';
import { Runs } from './read/runs.js';
import { checkRights, type Rights } from './rights.js';
import { Sender } from './send/sender.js';
import {
  readSummary,
  searchSummaries,
  summariesTiedTo,
  type SummarySearch,
  type TeamSummary,
} from './summaries.js';

/** A wait asks the cluster this often. */
const POLL_MS = 300;

/** A team's OpenSearch. Calls that cannot reach it throw a `ClusterError`. */
export interface Cluster {
  /** With no credentials. */
  readonly address: string;
  /** The logs of one host, or of all with `*`. */
  logs(host: string): LogStore;
  sender(outbox: Outbox): Sender;
  searchSummaries(search: SummarySearch, signal?: AbortSignal): Promise<TeamSummary[]>;
  summariesTiedTo(
    fingerprints: readonly string[],
    headlines: readonly string[],
    signal?: AbortSignal,
  ): Promise<TeamSummary[]>;
  readSummary(id: number, signal?: AbortSignal): Promise<TeamSummary | undefined>;
  /** Passes whatever holds one of the texts through `replace`. Gives the number of documents. */
  forget(texts: readonly string[], replace: (text: string) => string): Promise<number>;
  checkRights(signal?: AbortSignal): Promise<Rights>;
  close(): Promise<void>;
}

/** Reads `CONSOLE_OPENSEARCH_URL` and its kin. Nothing is sent until the first call. */
export function openCluster(env: Env): Cluster {
  const connection = new Connection(env);
  const runs = new Runs(connection);
  const lines = new Lines(connection, runs);
  const errors = new Errors(connection, runs);
  const counting = new Counting(connection, lines);
  return {
    address: connection.address,
    logs(host) {
      const on = <T extends Scope>(scope: T): T => ({ ...scope, host: scope.host ?? host });
      return {
        listRuns: (query = {}) => runs.list(on(query)),
        listNames: (kind, scope = {}) => runs.names(kind, on(scope)),
        search: (request) => lines.search(on(request)),
        countMatches: (query, effort) => counting.matches(on(query), effort),
        countLines: (query) => counting.count(on(query)),
        readLines: (query) => readLines(lines, on(query)),
        listFields: (filter, sought) => counting.fields(on(filter), sought),
        tail: (query = {}) => lines.tail(on(query)),
        linesAround: (...around) => lines.around(...around),
        cursorNow: async (scope) => (await runs.active(on(scope))).marks.cursor,
        cursorBefore: (ids, cursor) => Marks.read(cursor).with(...ids.map((id) => id - 1).reverse()).cursor,
        errorFacts: (query) => errors.facts(on(query)),
        describeErrors: (sightings) => errors.describe(sightings),
        async checkoutAt(runId, time) {
          const [run] = await runs.find(inScope({ runId }), 1);
          return run?.body.checkouts?.find((one) => one.time === time)?.state ?? null;
        },
        countErrors: (query) => errors.count(on(query)),
        changes: (query) => readChanges({ runs, lines, errors }, on(query)),
        revision: async () => String(Math.floor(Date.now() / POLL_MS)),
      };
    },
    sender: (outbox) => new Sender(connection, outbox),
    searchSummaries: (search, signal) => searchSummaries(connection, search, signal),
    summariesTiedTo: (...asked) => summariesTiedTo(connection, ...asked),
    readSummary: (id, signal) => readSummary(connection, id, signal),
    forget: (texts, replace) => forget(connection, texts, replace),
    checkRights: (signal) => checkRights(connection, signal),
    close: () => connection.close(),
  };
}
