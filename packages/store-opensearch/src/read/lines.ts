import {
  collectShapes,
  hasPattern,
  isPatternFilter,
  parseSearchQuery,
  resolvePatterns,
} from '@console-mcp/core';
import type {
  Entry,
  LineQuery,
  SearchMode,
  SearchRequest,
  SearchResult,
  Tail,
  TailQuery,
} from '@console-mcp/core';
import { verbatimMatcher } from '@console-mcp/storage';
import type { Connection, Query } from '../client.js';
import { RUN_SPAN, runOf, type LineDocument, type RunDocument } from '../documents.js';
import { all, any, not, range } from './clauses.js';
import { Marks } from './cursor.js';
import { checkOf, inScope, planQuery, shapedLike, type LineCheck, type Plan } from './filters.js';
import type { Runs } from './runs.js';
import { mayMeet } from './text.js';

export const LINES = 'lines-*';
const MAX_SHAPES = 20_000;
const PAGE = 2000;
const SEARCH_LIMIT_MS = 6000;
const LIVE_RUNS_READ = 100;

type Order = 'newest' | 'oldest';

/** The lines in the cluster. */
export class Lines {
  constructor(
    private readonly connection: Connection,
    private readonly runs: Runs,
  ) {}

  async plan(query: LineQuery): Promise<Plan & { modes: SearchMode[] }> {
    const modes = await Promise.all(
      [query.query, ...(query.exclude ?? [])].map((text) => this.#chooseMode(text, query.mode)),
    );
    const { where = [] } = query;
    const plan = planQuery({ ...query, where: where.filter((one) => !isPatternFilter(one)) }, modes);
    const resolved = await resolvePatterns(where, async () => {
      if (plan.check)
        return collectShapes(this.scan(plan, 'oldest', PAGE, undefined, query.signal), ({ lines }) => lines);
      const shapes = await this.#shapes(plan.filter);
      return shapes.length < MAX_SHAPES ? shapes : [];
    });
    for (const condition of resolved.filter(isPatternFilter)) {
      const shapes =
        condition.patterns?.keys() ?? (await this.#shapes([...inScope(query), shapedLike(condition.value)]));
      const clause = { terms: { shape: [...shapes].filter((shape) => hasPattern(shape, condition)) } };
      plan.filter.push(condition.operator === '=' ? clause : not(clause));
    }
    return { ...plan, modes };
  }

  /** Every line that passes, a page at a time. `last` is the last one that was looked at. */
  async *scan(
    { filter, check }: Plan,
    order: Order,
    size: number,
    from?: LineDocument,
    signal?: AbortSignal,
  ): AsyncGenerator<{ lines: LineDocument[]; last: LineDocument }> {
    const direction = order === 'oldest' ? 'asc' : 'desc';
    const body = {
      query: all(...filter),
      sort: [{ at: direction }, { id: direction }],
      size: check ? PAGE : Math.min(size, PAGE),
    };
    for (let last = from; ;) {
      const page = await this.connection.find<LineDocument>(
        LINES,
        { ...body, search_after: last && [last.at, last.id] },
        signal,
      );
      last = page.at(-1);
      if (last) yield { lines: check ? page.filter(check) : page, last };
      if (page.length < body.size) return;
    }
  }

  async take(filter: Query[], order: Order, count: number, check?: LineCheck): Promise<LineDocument[]> {
    const taken: LineDocument[] = [];
    if (count === 0) return taken;
    for await (const { lines } of this.scan({ filter, check }, order, count))
      if (taken.push(...lines) >= count) break;
    return taken.slice(0, count);
  }

  async search({
    limit = 50,
    order = 'newest',
    before,
    after,
    ...query
  }: SearchRequest): Promise<SearchResult> {
    const deadline = performance.now() + SEARCH_LIMIT_MS;
    const plan = await this.plan(query);
    const mode = plan.modes[0]!;
    // Pages follow the order of time, across runs. Any other bound is a position.
    const start = order === 'newest' ? before : after;
    const [from] = start === undefined ? [] : await this.take([{ term: { id: start } }], order, 1);
    const bounds = {
      lt: from && order === 'newest' ? undefined : before,
      gt: from && order === 'oldest' ? undefined : after,
    };
    if ((bounds.lt ?? bounds.gt) !== undefined) plan.filter.push(range('id', bounds));
    const live =
      before === undefined
        ? await this.runs.find([...inScope(query), { term: { live: true } }], LIVE_RUNS_READ)
        : [];
    const partial = partialLines(live, query, plan.modes);
    const entries = order === 'newest' ? partial.splice(0).reverse() : [];
    for await (const { lines, last } of this.scan(plan, order, limit + 1, from, query.signal)) {
      if (entries.push(...lines.map(toEntry)) > limit)
        return {
          entries: entries.slice(0, limit),
          mode,
          next: entries[limit - 1]!.id ?? Number.MAX_SAFE_INTEGER,
          timedOut: false,
        };
      if (plan.check && performance.now() > deadline) return { entries, mode, next: last.id, timedOut: true };
    }
    return { entries: [...entries, ...partial].slice(0, limit), mode, next: null, timedOut: false };
  }

  async tail({ lines: count = 20, after, upTo, ...scope }: TailQuery): Promise<Tail> {
    const since = after === undefined ? undefined : Marks.read(after);
    const { runs, marks } = await this.runs.active(scope, since);
    const [latest] = scope.process === undefined ? [] : await this.runs.find(inScope(scope), 1);
    const { filter } = planQuery(scope, []);
    const partial = partialLines(latest ? [latest] : runs.filter(({ live }) => live), scope, []);
    if (!since) {
      const end = upTo === undefined ? marks : Marks.read(upTo);
      const later = [...end.positions].map(([run, position]) => between(position, (run + 1) * RUN_SPAN - 1));
      const own = [
        ...filter,
        { bool: { must_not: later } },
        ...(latest ? inScope({ runId: latest.run }) : []),
      ];
      const final = (await this.take(own, 'newest', count)).reverse().map(toEntry);
      return { entries: [...final, ...partial].slice(-count), cursor: marks.cursor, hasMore: false };
    }
    const news = await this.take(
      [...filter, any(...runs.map((run) => between(since.of(run), run.position)))],
      'oldest',
      count + 1,
    );
    if (news.length <= count)
      return { entries: [...news.map(toEntry), ...partial], cursor: marks.cursor, hasMore: false };
    const given = news.slice(0, count);
    const reached = marks.with(...runs.map((run) => since.of(run)), ...given.map(({ id }) => id));
    return { entries: given.map(toEntry), cursor: reached.cursor, hasMore: true };
  }

  async around(id: number, before: number, after: number, part?: string): Promise<Entry[] | null> {
    const { filter } = planQuery({ runId: runOf(id), part }, []);
    const [[own], earlier, later, runs] = await Promise.all([
      this.take([{ term: { id } }], 'newest', 1),
      this.take([...filter, range('id', { lte: id })], 'newest', before + 1),
      this.take([...filter, range('id', { gt: id })], 'oldest', after),
      this.runs.find(inScope({ runId: runOf(id) }), 1),
    ]);
    if (!own) return null;
    return [
      ...[...earlier.reverse(), ...later].map(toEntry),
      ...partialLines(runs, { part }, []).slice(0, after - later.length),
    ];
  }

  async #shapes(filter: Query[]): Promise<string[]> {
    const aggs = { shapes: { terms: { field: 'shape', size: MAX_SHAPES } } };
    const { aggregations } = await this.connection.search<never, { shapes: { buckets: { key: string }[] } }>(
      LINES,
      { size: 0, query: all(...filter), aggs },
    );
    return aggregations?.shapes.buckets.map(({ key }) => key) ?? [];
  }

  /** As the local store does: FTS5 syntax, unless the query itself stands in a line. */
  async #chooseMode(text: string | undefined, mode: LineQuery['mode'] = 'auto'): Promise<SearchMode> {
    if (mode !== 'auto') return mode;
    if (text === undefined || !parseSearchQuery(text, 'literal').looksLikeFts) return 'literal';
    const { select } = verbatimMatcher(text.trim());
    const alike = await this.take([mayMeet(text.trim())], 'newest', PAGE);
    return alike.some(({ message }) => select(message).length > 0) ? 'literal' : 'fts';
  }
}

/** After the first position, up to and with the second. */
export function between(after: number, upTo: number): Query {
  return range('id', { gt: after, lte: upTo });
}

export function toEntry({ id, process, run, host, part, time, level, source, message }: LineDocument): Entry {
  return {
    id,
    process_name: process,
    process_id: run,
    host,
    part,
    timestamp: new Date(time).toISOString(),
    level,
    source,
    message,
  };
}

export function partialLines(
  runs: readonly RunDocument[],
  query: LineQuery & { redrawn?: false },
  modes: readonly SearchMode[],
): Entry[] {
  const check = checkOf(query, modes);
  const { part, level, since = -Infinity, until = Infinity } = query;
  return runs.flatMap(({ body }) =>
    body.partial.flatMap(({ redrawn, ...entry }) => {
      const time = Date.parse(entry.timestamp);
      const isChosen =
        entry.part === (part ?? entry.part) &&
        entry.level === (level ?? entry.level) &&
        time >= since &&
        time <= until;
      return isChosen &&
        !(redrawn && query.redrawn === false) &&
        check({ ...entry, time, process: entry.process_name })
        ? entry
        : [];
    }),
  );
}
