import { fromText, LEVELS, mergeShapes, statsOf, Tally } from '@console-mcp/core';
import type {
  CountQuery,
  Counts,
  FieldValue,
  LineFilter,
  LineGroup,
  LineQuery,
  MatchCount,
} from '@console-mcp/core';
import type { Connection, Query } from '../client.js';
import { fromSortable, SEPARATOR, type LineDocument } from '../documents.js';
import { all } from './clauses.js';
import { planQuery, type Plan } from './filters.js';
import { LINES, type Lines } from './lines.js';

const MAX_GROUPS = 20_000;
const MAX_VALUES = 60_000;
/** Of the 16 digits of a number. Five keep it to within half a percent. */
const ROUGH_DIGITS = 5;
const MAX_NAMES = 500;
const CHECK_LIMIT_MS = 20_000;
const SPANS: Record<string, number> = { minute: 60_000, hour: 3_600_000 };
const VALUE_OF =
  'for (pair in doc[params.from]) { if (pair.startsWith(params.name)) { int start = params.name.length(); ' +
  'return pair.substring(start, (int) Math.min(pair.length(), start + params.most)); } } return null;';

type Figure = { min: number; max: number };
interface Bucket {
  key: Record<string, string | number | null>;
  doc_count: number;
  ids: Figure;
  times: Figure;
  rank: { value: number };
}

/** Has the engine count. Lines come over only for a test that it cannot make. */
export class Counting {
  constructor(
    private readonly connection: Connection,
    private readonly lines: Lines,
  ) {}

  async matches(query: LineQuery, effort: 'quick' | 'full'): Promise<MatchCount> {
    const plan = await this.lines.plan(query);
    if (!plan.check) {
      const { hits } = await this.connection.search(
        LINES,
        { size: 0, query: all(...plan.filter), track_total_hits: true },
        query.signal,
      );
      return { total: hits.total!.value, complete: true };
    }
    let total = 0;
    const complete = await this.#visit(
      plan,
      effort === 'quick' ? 300 : CHECK_LIMIT_MS,
      () => total++,
      query.signal,
    );
    return { total, complete };
  }

  fields(filter: LineFilter, sought: readonly string[]): Promise<string[]> {
    return this.#names(planQuery(filter, []).filter, sought);
  }

  async #names(filter: Query[], sought: readonly string[]): Promise<string[]> {
    const aggs = {
      common: { terms: { field: 'names', size: MAX_NAMES } },
      sought: { terms: { field: 'names', include: sought, size: 100 } },
    };
    const body = { size: 0, query: all(...filter), aggs };
    const { aggregations = {} } = await this.connection.search<
      never,
      Record<string, { buckets: { key: string }[] }>
    >(LINES, body);
    return [...new Set(Object.values(aggregations).flatMap(({ buckets }) => buckets.map(({ key }) => key)))];
  }

  async count(query: CountQuery): Promise<Counts> {
    const { groupBy, stats, signal } = query;
    const plan = await this.lines.plan(query);
    if (plan.check) {
      const tally = new Tally({ ...query, where: [] });
      return tally.finish(
        await this.#visit(
          plan,
          CHECK_LIMIT_MS,
          (line) => tally.add({ ...line, text: line.message }, line.id),
          signal,
        ),
      );
    }
    const sources = groupBy.map((name, at) => ({ [at]: sourceOf(name) }));
    const ask = async (sources: Query[], size: number, aggs?: Query) => {
      const body = {
        size: 0,
        track_total_hits: true,
        query: all(...plan.filter),
        aggs: { groups: { composite: { size, sources }, aggs } },
      };
      const { hits, aggregations } = await this.connection.search<never, { groups: { buckets: Bucket[] } }>(
        LINES,
        body,
        signal,
      );
      return { total: hits.total!.value, buckets: aggregations?.groups.buckets ?? [] };
    };
    const { total, buckets } = await ask(sources, MAX_GROUPS, {
      ids: { stats: { field: 'id' } },
      times: { stats: { field: 'time' } },
      rank: { max: { field: 'rank' } },
    });
    const patternAt = groupBy.indexOf('pattern');
    const patterns = mergeShapes(
      new Set(patternAt < 0 ? [] : buckets.map(({ key }) => key[patternAt] as string)),
    );
    const keyOf = ({ key }: Bucket) =>
      groupBy.map((name, at) =>
        at === patternAt ? patterns.get(key[at] as string)! : toValue(name, key[at]!),
      );
    const groups = new Map<string, LineGroup>();
    for (const bucket of buckets) addBucket(groups, keyOf(bucket), bucket);

    let cut =
      buckets.length === MAX_GROUPS
        ? `over ${MAX_GROUPS} distinct values: only the first were counted`
        : undefined;
    if (stats !== undefined) {
      const valuesBy = async (digits: number) =>
        (
          await ask(
            [...sources, { value: { terms: { script: script('numbers', stats, digits) } } }],
            MAX_VALUES,
          )
        ).buckets;
      let values = await valuesBy(16);
      if (values.length === MAX_VALUES) {
        values = await valuesBy(ROUGH_DIGITS);
        cut ??= `over ${MAX_VALUES} distinct numbers: the stats are ${values.length === MAX_VALUES ? 'of the first groups only, and ' : ''}rounded`;
      }
      const byGroup = new Map<LineGroup | undefined, number[]>();
      for (const bucket of values) {
        const group = groups.get(JSON.stringify(keyOf(bucket)));
        if (!byGroup.has(group)) byGroup.set(group, []);
        const [numbers, number] = [byGroup.get(group)!, fromSortable(bucket.key.value as string)];
        for (let count = 0; count < bucket.doc_count; count++) numbers.push(number);
      }
      for (const [group, numbers] of byGroup) if (group) group.stats = statsOf(numbers);
    }
    return {
      total,
      groups: [...groups.values()],
      cut,
      fields: patternAt < 0 ? [] : await this.#names(plan.filter, []),
    };
  }

  async #visit(
    plan: Plan,
    limitMs: number,
    take: (line: LineDocument) => void,
    signal?: AbortSignal,
  ): Promise<boolean> {
    const deadline = performance.now() + limitMs;
    for await (const { lines } of this.lines.scan(plan, 'oldest', Infinity, undefined, signal)) {
      if (performance.now() > deadline) return false;
      for (const line of lines) take(line);
    }
    return true;
  }
}

function sourceOf(name: string): Query {
  if (Object.hasOwn(SPANS, name)) return { histogram: { field: 'time', interval: SPANS[name] } };
  const own =
    name === 'pattern' ? 'shape' : ['shape', 'level', 'process', 'part', 'host'].includes(name) && name;
  return {
    terms: { ...(own ? { field: own } : { script: script('pairs', name, 1000) }), missing_bucket: true },
  };
}

function script(from: string, field: string, most: number): Query {
  return { source: VALUE_OF, params: { from, name: field + SEPARATOR, most } };
}

function toValue(name: string, key: string | number | null): FieldValue {
  if (typeof key === 'number') return new Date(key).toISOString();
  if (key === null || ['shape', 'process', 'part', 'host'].includes(name)) return key;
  return key === 'true' || key === 'false' ? key === 'true' : fromText(key);
}

function addBucket(
  groups: Map<string, LineGroup>,
  key: FieldValue[],
  { doc_count, ids, times, rank }: Bucket,
): void {
  const other = groups.get(JSON.stringify(key));
  groups.set(JSON.stringify(key), {
    key,
    count: doc_count + (other?.count ?? 0),
    firstId: Math.min(ids.min, other?.firstId ?? Infinity),
    lastId: Math.max(ids.max, other?.lastId ?? 0),
    firstTime: Math.min(times.min, other?.firstTime ?? Infinity),
    lastTime: Math.max(times.max, other?.lastTime ?? -Infinity),
    level: LEVELS[Math.max(rank.value, other ? LEVELS.indexOf(other.level) : 0)]!,
  });
}
