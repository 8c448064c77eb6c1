import {
  fieldOf,
  InputError,
  OWN_NAMES,
  type CountQuery,
  type Counts,
  type LineGroup,
  type LogStore,
} from '@console-mcp/core';
import * as z from 'zod';
import { renderCounts, severity, type CountReply, type CountRow } from '../render/counts.js';
import { shorten } from '../render/clip.js';
import { clipRun } from '../render/runs.js';
import { renderTable, type TableReply } from '../render/table.js';
import { inline } from '../render/text.js';
import { defineAnyHostTool } from '../tool.js';
import { LINE_FILTER, readFilter, requireFields, textOrList } from './line-filter.js';
import { gapsIn, latestRun, noRunsIn, resolveScope } from './scope.js';
import { answerSql } from '../sql/answer-sql.js';

const MAX_SQL_CHARS = 20_000;
const MAX_KEYS = 3;
const DEFAULT_ROWS = 20;
const DEFAULT_BUCKETS = 120;
/** Of the default rows of an overview, so many are the rarest patterns. */
const RARE_ROWS = 6;
const FIELDS_SHOWN = 40;

export const queryLogs = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    "Answer any question about log lines in one call, with sql: counts, top values, medians, silences, joins. Without sql: the log's patterns and fields, or counts by group_by. With only process: its latest run.",
  input: {
    sql: z
      .string()
      .max(MAX_SQL_CHARS)
      .optional()
      .describe(
        "SQLite SELECT on lines(id, run_id, process, part, level, time, message, pattern, fields). level: debug|info|warn|error. time: the line's own, epoch ms. message: the whole line. fields->>'x': of JSON, x=1, access logs. Select values, not sample lines. Also: regexp, extract(text, regex) (case-sensitive; a number if it is one, null if no match), median(x), percentile(x, 95), shape(text). E.g. select extract(message, 'user (\\w+)') u, count(*) from lines group by 1",
      ),
    ...LINE_FILTER,
    where: textOrList(' ').describe('As in search_logs'),
    group_by: textOrList(',').describe(
      'Up to 3 of: fields, pattern (default), level, process, part, minute, hour',
    ),
    stats: z.string().max(1000).optional().describe('Numeric field: min, p50, p95, p99, max, sum'),
    limit: z.int().min(1).optional(),
  },
  async run(input, context): Promise<CountReply | TableReply> {
    const { store, signal } = context;
    const { query, level, since, until, stats, sql } = input;
    if (sql !== undefined && (input.group_by ?? stats) !== undefined)
      throw new InputError('sql does its own grouping, so leave out group_by and stats.');
    const groupBy = readKeys(input.group_by);
    const { where, exclude } = readFilter(input);
    const { scope, notices } = await resolveScope(context, input);
    const isOneRun =
      scope.runId !== undefined || (scope.process !== undefined && (since ?? until) === undefined);
    const run = isOneRun ? await latestRun(store, scope) : undefined;
    if (run === null) throw new InputError(noRunsIn(scope.process!, scope.project!));
    if (run) scope.runId = run.id;

    const filter = { ...scope, query, where, exclude, level, since, until, signal };
    if (sql !== undefined) {
      const table = await answerSql(context, filter, { sql, limit: input.limit, run });
      const isNarrower = run && input.run_id === undefined && /\brun_id\b/i.test(sql);
      const latest = isNarrower ? ['only the latest run: pass since for earlier ones'] : [];
      return { ...table, notices: [...(notices ?? []), ...table.notices, ...latest] };
    }
    const { total, groups, cut, fields } = await countLines(store, { ...filter, groupBy, stats });
    const emptyFields = [
      ...(total === 0 ? where.flatMap((condition) => fieldOf(condition) ?? []) : []),
      ...groupBy.filter(
        (name, at) => !OWN_NAMES.includes(name) && groups.every(({ key }) => key[at] === null),
      ),
      ...(stats !== undefined && groups.every((group) => !group.stats) ? [stats] : []),
    ];
    await requireFields(store, scope, emptyFields);
    if (total > 0 && stats !== undefined && emptyFields.includes(stats))
      throw new InputError(
        `None of the ${total} lines has a number or a duration in ${JSON.stringify(inline(stats))}.`,
      );

    const rows = choose(groups, groupBy, input.limit).map((group) => toRow(group, groupBy, total));
    const allNotices = [...(notices ?? []), ...(run ? [] : await gapsIn(store, scope))];
    return {
      total,
      complete: cut === undefined,
      cut,
      groups: groups.length,
      rows,
      other: total - sum(rows),
      ...(groupBy.includes('pattern') && { fields: fields.slice(0, FIELDS_SHOWN) }),
      run,
      notices: allNotices.length > 0 ? allNotices : undefined,
    };
  },
  render: (data, input) => ('columns' in data ? renderTable(data) : renderCounts(data, input)),
  list: {
    noun: 'rows',
    advice: 'narrow with where',
    extras: ['run', 'fields'],
    length: (data) => data.rows.length + ('columns' in data ? data.left_out : 0),
    cut(data, cut) {
      const run = data.run && clipRun(data.run, cut.clip);
      if ('columns' in data) {
        const rows = data.rows.slice(0, cut.keep).map((row) => shorten(row, cut.clip));
        return { ...data, rows, left_out: data.left_out + data.rows.length - rows.length, run };
      }
      const rows = data.rows.slice(0, cut.keep).map((row) => ({
        ...row,
        key: shorten(row.key, cut.clip),
      }));
      return { ...data, rows, other: data.total - sum(rows), run };
    },
  },
});

/**
 * Fastify logs `req.url` on one line and `responseTime` on another. The second has the request's `path` and
 * `method` from the first, so those stand in where no line has both the key and the number.
 */
async function countLines(store: LogStore, query: CountQuery): Promise<Counts> {
  const counts = await store.countLines(query);
  const lacksStats = (at: number) => counts.groups.every(({ key, stats }) => key[at] === null || !stats);
  const groupBy = query.groupBy.map((name, at) => {
    const own = /(?:^|\.)(url|uri|path|method)$/.exec(name)?.[1];
    return query.stats === undefined || !own || !lacksStats(at) ? name : own === 'method' ? own : 'path';
  });
  if (groupBy.join() === query.groupBy.join()) return counts;
  const joined = await store.countLines({ ...query, groupBy });
  return joined.groups.some(({ key, stats }) => stats && !key.includes(null)) ? joined : counts;
}

function readKeys(text = ''): string[] {
  const names = [...new Set(text.match(/[^\s,]+/g) ?? ['pattern'])];
  if (names.length <= MAX_KEYS) return names;
  throw new InputError(`Bad group_by: it names ${names.length} things, and takes ${MAX_KEYS} at most.`);
}

/** The largest first, or time buckets in order. An overview keeps room for rare lines, the severe ones first. */
function choose(groups: LineGroup[], groupBy: readonly string[], limit: number | undefined): LineGroup[] {
  const time = groupBy.findIndex((name) => name === 'minute' || name === 'hour');
  const earlier = (a: LineGroup, b: LineGroup) =>
    time < 0 ? 0 : String(a.key[time]).localeCompare(String(b.key[time]));
  const inOrder = (a: LineGroup, b: LineGroup) => earlier(a, b) || b.count - a.count || a.firstId - b.firstId;
  groups.sort(inOrder);
  if (limit !== undefined || time >= 0 || !groupBy.includes('pattern'))
    return groups.slice(0, Math.min(1000, limit ?? (time >= 0 ? DEFAULT_BUCKETS : DEFAULT_ROWS)));
  const rare = groups
    .slice(DEFAULT_ROWS - RARE_ROWS)
    .sort((a, b) => severity(b) - severity(a) || a.count - b.count || b.lastId - a.lastId);
  return [...groups.slice(0, DEFAULT_ROWS - RARE_ROWS), ...rare.slice(0, RARE_ROWS).sort(inOrder)];
}

function toRow(group: LineGroup, groupBy: readonly string[], total: number): CountRow {
  return {
    key: Object.fromEntries(groupBy.map((name, at) => [name, group.key[at]!])),
    count: group.count,
    share: Number((group.count / total).toPrecision(6)),
    level: group.level,
    first_id: group.firstId,
    last_id: group.lastId,
    first_seen: new Date(group.firstTime).toISOString(),
    last_seen: new Date(group.lastTime).toISOString(),
    stats: group.stats ?? null,
  };
}

function sum(rows: readonly CountRow[]): number {
  return rows.reduce((all, { count }) => all + count, 0);
}
