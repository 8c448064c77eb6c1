import {
  InputError,
  type NameKind,
  type Run,
  type RunPage,
  type RunQuery,
  type Scope,
} from '@console-mcp/core';
import type { Connection, Query } from '../client.js';
import type { RunDocument } from '../documents.js';
import { all, any, range } from './clauses.js';
import { Marks, SETTLED_MS } from './cursor.js';
import { inScope } from './filters.js';

/** A live run is heard from twice a minute. After this its later output is unknown, and after a day it is lost. */
const SILENT_MS = 90_000;
const LOST_MS = 86_400_000;
const MAX_ACTIVE = 300;
const OTHERS_IN_CURSOR = 10;
const MAX_NAMES = 1000;
export const MAX_HITS = 10_000;

/** The runs in the cluster. */
export class Runs {
  #skew: number | undefined;

  constructor(private readonly connection: Connection) {}

  /** By the cluster's clock. */
  async now(): Promise<number> {
    return Math.round(Date.now() + (this.#skew ??= await this.connection.readSkew()));
  }

  /** Newest first. */
  find(filter: Query[], size: number): Promise<RunDocument[]> {
    return this.connection.find<RunDocument>('runs', { query: all(...filter), size, sort: { run: 'desc' } });
  }

  async list({ activeOnly, status, limit = 50, ...scope }: RunQuery): Promise<RunPage> {
    const now = await this.now();
    const query = all(...inScope(scope), ...(activeOnly ? [isLive(now)] : []));
    const body = {
      query,
      size: status ? MAX_ACTIVE : Math.min(limit, MAX_HITS),
      sort: { run: 'desc' },
      track_total_hits: true,
      _source: ['live', 'updated', 'body.run'],
    };
    const { hits } = await this.connection.search<RunDocument>('runs', body);
    const runs = hits.hits.map(({ _source }) => toRun(_source, now));
    if (!status) return { total: hits.total!.value, runs };
    // A run's status is not indexed, so it is sought among the latest.
    const passed = runs.filter((run) => run.status === status);
    return { total: passed.length, runs: passed.slice(0, limit) };
  }

  async names(kind: NameKind, scope: Scope): Promise<string[]> {
    const terms = { field: kind === 'part' ? 'parts' : kind, size: MAX_NAMES, order: { latest: 'desc' } };
    const body = {
      size: 0,
      query: all(...inScope(scope)),
      aggs: { names: { terms, aggs: { latest: { max: { field: 'run' } } } } },
    };
    const { aggregations } = await this.connection.search<never, { names: { buckets: { key: string }[] } }>(
      'runs',
      body,
    );
    return aggregations?.names.buckets.map(({ key }) => key) ?? [];
  }

  /** Those that were last heard from while they ran, over a day ago. Their open errors are nowhere else. */
  lost(scope: Scope, now: number, since = 0): Promise<RunDocument[]> {
    const silent = range('updated', { gte: Math.round(since), lte: now - LOST_MS });
    return this.find([...inScope(scope), { term: { live: true } }, silent], MAX_ACTIVE);
  }

  /** The runs that are live or have changed since a cursor, oldest first, and the cursor that lies after them all. */
  async active(scope: Scope, since?: Marks): Promise<{ runs: RunDocument[]; marks: Marks; now: number }> {
    const now = await this.now();
    // A cursor keeps whole seconds.
    const changed = range('updated', { gt: Math.min(now, since?.time ?? now) - SETTLED_MS - 1000 });
    const isActive = any(isLive(now), changed, { terms: { run: [...(since?.positions.keys() ?? [])] } });
    const [runs, others] = await Promise.all([
      this.find([...inScope(scope), isActive], MAX_ACTIVE + 1),
      // A cursor is also used for a wider question than the one that gave it.
      this.find([...inScope({ host: scope.host }), isActive], OTHERS_IN_CURSOR),
    ]);
    if (runs.length > MAX_ACTIVE)
      throw new InputError(
        `More than ${MAX_ACTIVE} such runs are active. Name a host, a project or a process.`,
      );
    const isRecent = (one: RunDocument) => one.live || one.updated > now - SETTLED_MS - 1000;
    const positions = [
      ...others.filter(isRecent).map((one) => (since ? since.of(one) : one.position)),
      ...runs.filter(isRecent).map(({ position }) => position),
    ];
    return { runs: runs.reverse(), marks: new Marks(now, new Map()).with(...positions), now };
  }
}

export function toRun({ body: { run }, live, updated }: RunDocument, now: number): Run {
  if (!live || now - updated < SILENT_MS) return run;
  const heard = new Date(updated).toISOString();
  return now - updated < LOST_MS
    ? { ...run, unrecorded_since: run.unrecorded_since ?? heard }
    : { ...run, status: 'lost', end_time: heard };
}

function isLive(now: number): Query {
  return all({ term: { live: true } }, range('updated', { gt: now - LOST_MS }));
}
