import {
  InputError,
  type ErrorDetails,
  type ErrorFacts,
  type ErrorQuery,
  type Moment,
  type Scope,
  type Sighting,
} from '@console-mcp/core';
import type { SentError } from '@console-mcp/storage';
import type { Connection, Query } from '../client.js';
import { HINT_MARK, RUN_SPAN, WEAK_MARK, type ErrorDocument, type RunDocument } from '../documents.js';
import { all, any, not, range } from './clauses.js';
import { Marks } from './cursor.js';
import { inScope } from './filters.js';
import { MAX_HITS, toRun, type Runs } from './runs.js';

const EARLIER_READ = 2000;

export const IS_WEAK: Query = { prefix: { fingerprint: WEAK_MARK } };

/** The errors in the cluster. A sighting's key is its document's id or, while it is open, the error itself. */
export class Errors {
  constructor(
    private readonly connection: Connection,
    private readonly runs: Runs,
  ) {}

  /** Without their texts. */
  async find(filter: Query[], size: number): Promise<(ErrorDocument & { id: string })[]> {
    const body = {
      query: all(...filter),
      size,
      sort: { position: 'desc' },
      _source: { excludes: ['body.text'] },
      track_total_hits: false,
    };
    const { hits } = await this.connection.search<ErrorDocument>('errors', body);
    return hits.hits.map(({ _id, _source }) => ({ ..._source, id: _id }));
  }

  async facts({ since, orRecorded, cursor, allHints, ...scope }: ErrorQuery): Promise<ErrorFacts> {
    const from = cursor === undefined ? undefined : Marks.read(cursor);
    const { runs: active, marks, now } = await this.runs.active(scope, from);
    const live = active.filter((run) => run.live);
    // The last hour is the cluster's, if the caller's clock is ahead.
    const start = since === undefined ? undefined : since + (orRecorded ? Math.min(0, now - Date.now()) : 0);
    const listed =
      start !== undefined
        ? any(
            range('time', { gte: start }),
            ...(orRecorded ? [range('updated', { gte: Math.round(start) })] : []),
            { terms: { run: live.map(({ run }) => run) } },
          )
        : from
          ? any(...active.map((run) => range('position', { gt: from.of(run), lt: (run.run + 1) * RUN_SPAN })))
          : all();
    const strong = await this.find([...inScope(scope), listed, not(IS_WEAK)], MAX_HITS);
    if (strong.length === MAX_HITS)
      throw new InputError(`There are over ${MAX_HITS} such errors. Name a host, a project or a process.`);
    const failed = strong.filter(
      ({ body }) => body.traits?.role === 'summary' || body.traits?.role === 'exit',
    );
    const inFailed = allHints ? all() : { terms: { run: [...failed, ...live].map(({ run }) => run) } };
    // A run that passes may still print an error's words, as a warning.
    const marked = new Set(strong.map(({ body }) => WEAK_MARK + body.fingerprint));
    const isWanted = any(inFailed, { terms: { fingerprint: [...marked] } });
    const current = [
      ...strong,
      ...(await this.find([...inScope(scope), listed, IS_WEAK, isWanted], MAX_HITS)),
    ];
    const runs =
      scope.runId === undefined
        ? [...active, ...(from ? [] : await this.runs.lost(scope, now, start))]
        : await this.runs.find(inScope(scope), 1);
    const open = runs.flatMap((run) =>
      run.body.open.map((body) => ({ ...run, fingerprint: body.fingerprint, body, id: body })),
    );
    const found = [...current, ...open];
    const among = (field: 'host' | 'process' | 'fingerprint') => ({
      terms: { [field]: [...new Set(found.map((one) => one[field]))] },
    });
    const kin = [among('host'), among('process')];
    const earlier = await this.find(
      [...kin, among('fingerprint'), not(IS_WEAK), not({ ids: { values: current.map(({ id }) => id) } })],
      EARLIER_READ,
    );
    const oldest = found.reduce((least, { run }) => Math.min(least, run), Number.MAX_SAFE_INTEGER);
    const histories = await this.runs.find(
      [...kin, any(range('run', { gte: oldest }), { terms: { run: earlier.map(({ run }) => run) } })],
      MAX_HITS,
    );

    const byNumber = new Map(histories.map((run) => [run.run, run]));
    const countOf = ({ body, updated, run }: (typeof found)[number]): number => {
      const mark = from?.of(byNumber.get(run)!) ?? 0;
      const isIn = ({ time, position }: Moment) => (start === undefined ? position > mark : time >= start);
      if (isIn(body.first) || (orRecorded && !isIn(body.last) && updated >= start!)) return body.total;
      return body.recent.filter(isIn).length;
    };
    const known = ({ run }: { run: number }) => byNumber.has(run);
    return {
      cursor: marks.cursor,
      sightings: [
        ...found.filter(known).map((one) => toSighting(one.body, one.id, countOf(one))),
        ...earlier.filter(known).map((one) => toSighting(one.body, one.id, 0)),
      ],
      histories: histories.reverse().map((run) => ({
        run: toRun(run, now),
        start: run.run * RUN_SPAN,
        boundaries: run.body.boundaries,
        mark: from && markOf(run, histories, from),
      })),
    };
  }

  async describe(sightings: readonly Sighting[]): Promise<ErrorDetails[]> {
    const values = sightings.flatMap(({ key }) => (typeof key === 'string' ? key : []));
    const { hits } = await this.connection.search<ErrorDocument>('errors', {
      query: { ids: { values } },
      size: values.length,
    });
    const stored = new Map<unknown, SentError>(hits.hits.map(({ _id, _source }) => [_id, _source.body]));
    return sightings.map(({ key, message }) => {
      const {
        text = message,
        column = null,
        code = null,
      } = (typeof key === 'string' ? stored.get(key) : (key as SentError)) ?? {};
      return { text, column, code, seen_before: [] };
    });
  }

  async count({ before, part, ...scope }: Scope & { before?: number }): Promise<number> {
    const sources = ['process', 'project', 'part', 'fingerprint'].map((field) => ({
      [field]: { terms: { field, missing_bucket: true } },
    }));
    const query = all(
      ...inScope(scope),
      not({ prefix: { fingerprint: HINT_MARK } }),
      ...(part === undefined ? [] : [{ term: { part } }]),
    );
    const aggs = {
      groups: { composite: { size: MAX_HITS, sources }, aggs: { last: { max: { field: 'time' } } } },
    };
    const { aggregations } = await this.connection.search<
      never,
      { groups: { buckets: { last: { value: number } }[] } }
    >('errors', { size: 0, query, aggs });
    return aggregations?.groups.buckets.filter(({ last }) => last.value < (before ?? Infinity)).length ?? 0;
  }
}

/** Where a cursor lies in a run's process: in the last run that had begun by then, or else before them all. */
function markOf(run: RunDocument, histories: readonly RunDocument[], from: Marks): number {
  if (run.live || from.of(run) < run.position) return from.of(run);
  const begun = histories.filter(
    (other) =>
      other.host === run.host && other.process === run.process && from.of(other) > other.run * RUN_SPAN,
  );
  return Math.max(run.position, ...begun.map((other) => from.of(other)));
}

function toSighting(error: SentError, key: unknown, count: number): Sighting {
  const { id: _, storedAt, recent, text, column, ...sighting } = error;
  return { ...sighting, count, key };
}
