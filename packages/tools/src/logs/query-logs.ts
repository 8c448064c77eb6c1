import { fieldOf, InputError, OWN_NAMES, type FieldValue, type LineGroup } from '@console-mcp/core';
import * as z from 'zod';
import { renderCounts, type CountReply, type CountRow } from '../render/counts.js';
import { clip } from '../render/clip.js';
import { clipRun } from '../render/runs.js';
import { inline } from '../render/text.js';
import { defineTool } from '../tool.js';
import { LINE_FILTER, readFilter, requireFields, textOrList } from './line-filter.js';
import { latestRun, noRunsIn, resolveScope } from './scope.js';

const MAX_KEYS = 3;
const DEFAULT_ROWS = 20;
const DEFAULT_BUCKETS = 120;
/** Of the default rows of an overview, so many are the rarest patterns. */
const RARE_ROWS = 6;
const FIELDS_SHOWN = 40;

export const queryLogs = defineTool({
  toolset: 'logs',
  effect: 'reads',
  anyHost: true,
  description:
    'Count and group log lines: what is in this log, what floods it, who is slow, p95 by route, errors per minute. With only process: its latest run, and its field names.',
  input: {
    ...LINE_FILTER,
    where: textOrList(' ').describe('As in search_logs'),
    group_by: textOrList(',').describe(
      'Up to 3 of: fields, pattern (default), level, process, part, minute, hour',
    ),
    stats: z.string().max(1000).optional().describe('Numeric field: min, p50, p95, p99, max, sum'),
    limit: z.int().min(1).optional(),
  },
  async run(input, context): Promise<CountReply> {
    const { store, signal } = context;
    const { query, level, since, until, stats } = input;
    const groupBy = readKeys(input.group_by);
    const { where, exclude } = readFilter(input);
    const { scope, notices } = await resolveScope(context, input);
    const isOneRun =
      scope.runId !== undefined || (scope.process !== undefined && (since ?? until) === undefined);
    const run = isOneRun ? await latestRun(store, scope) : undefined;
    if (run === null) throw new InputError(noRunsIn(scope.process!, scope.project!));
    if (run) scope.runId = run.id;

    const filter = { ...scope, query, where, exclude, level, since, until, signal };
    const { total, groups, cut, fields } = await store.countLines({ ...filter, groupBy, stats });
    const unseen = [
      ...(total === 0 ? where.flatMap((condition) => fieldOf(condition) ?? []) : []),
      ...groupBy.filter(
        (name, at) => !OWN_NAMES.includes(name) && groups.every(({ key }) => key[at] === null),
      ),
      ...(stats !== undefined && groups.every((group) => !group.stats) ? [stats] : []),
    ];
    await requireFields(store, scope, unseen);
    if (total > 0 && stats !== undefined && unseen.includes(stats))
      throw new InputError(
        `None of the ${total} lines has a number or a duration in ${JSON.stringify(inline(stats))}.`,
      );

    const rows = choose(groups, groupBy, input.limit).map((group) => toRow(group, groupBy, total));
    return {
      total,
      complete: cut === undefined,
      cut,
      groups: groups.length,
      rows,
      other: total - sum(rows),
      ...(groupBy.includes('pattern') && { fields: fields.slice(0, FIELDS_SHOWN) }),
      run,
      notices,
    };
  },
  render: renderCounts,
  list: {
    noun: 'rows',
    advice: 'narrow with where',
    extras: ['run', 'fields'],
    length: ({ rows }) => rows.length,
    cut(data, cut) {
      const shorten = (value: FieldValue) => (typeof value === 'string' ? clip(value, cut.clip) : value);
      const rows = data.rows.slice(0, cut.keep).map((row) => ({
        ...row,
        key: Object.fromEntries(Object.entries(row.key).map(([name, value]) => [name, shorten(value)])),
      }));
      return { ...data, rows, other: data.total - sum(rows), run: data.run && clipRun(data.run, cut.clip) };
    },
  },
});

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
  const severity = ({ level }: LineGroup) => Number(level === 'warn') + 2 * Number(level === 'error');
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
