import type { FieldValue, Level, Run, Stats } from '@console-mcp/core';
import { runHeading } from './runs.js';
import { clock, dotted, inline, plural } from './text.js';

/** With no `limit`, an overview gives as many rows as fit in this. */
const OVERVIEW_CHARS = 950;
const PATTERN_CHARS = 110;
const FIELDS_CHARS = 150;
const USUAL_FIELDS = /^(?:level|time|ts|timestamp|@timestamp|pid|hostname|v|msg|message)$/;

export interface CountRow {
  key: Record<string, FieldValue>;
  count: number;
  share: number;
  /** The most severe of its lines. */
  level: Level;
  first_id: number;
  last_id: number;
  first_seen: string;
  last_seen: string;
  stats: Stats | null;
}

export interface CountReply {
  total: number;
  complete: boolean;
  /** Why it is not complete. */
  cut?: string;
  /** How many rows there are, with those left out. */
  groups: number;
  rows: CountRow[];
  other: number;
  fields?: string[];
  /** Set where one run was read. */
  run?: Run;
  notices?: string[];
}

export function renderCounts(
  reply: CountReply,
  input: { limit?: number; max_bytes?: number; stats?: string; run_id?: number },
): string {
  const { total, groups, rows, run, cut, fields = [] } = reply;
  const names = Object.keys(rows[0]?.key ?? {});
  const isOverview = names.includes('pattern');
  const lines = `${cut ? 'at least ' : ''}${plural(total, 'line')}${run && total < run.lines ? ` of ${run.lines}` : ''}`;
  const heading = dotted(
    run && `${runHeading(run)}${input.run_id === undefined ? ' (latest)' : ''}`,
    total === 0 ? 'No lines match' : `${lines} in ${plural(groups, isOverview ? 'pattern' : 'group')}`,
    cut && `NOT EXACT: ${cut}`,
  );
  if (rows.length === 0) return heading;

  const stats = input.stats === undefined ? '' : ` min p50 p95 p99 max sum of ${inline(input.stats, 60)}`;
  const details = stats || (isOverview ? ' level first-last id' : ' id');
  const own = fields.filter((name) => !USUAL_FIELDS.test(name));
  const top = [
    heading,
    ...(own.length > 0 ? [`fields| ${inline(own.join(' '), FIELDS_CHARS)}`] : []),
    `count share${details}| ${inline(names.join(' · '))}`,
  ];
  const isBrief = isOverview && input.limit === undefined && input.max_bytes !== Infinity;
  const texts = rows.map((row) => {
    const figures = stats
      ? describeStats(row.stats)
      : `${isOverview ? `${describePeriod(row)} ` : ''}${row.first_id}`;
    const key = names.map((name) => describeValue(name, row.key[name]!, isBrief ? PATTERN_CHARS : 500));
    return `${row.count} ${percent(row.share)} ${figures}| ${key.join(' · ')}`;
  });
  const shown = isBrief
    ? fromBothEnds(rows, texts, OVERVIEW_CHARS - top.join('\n').length - 60)
    : [...rows.keys()];
  const other = total - shown.reduce((sum, at) => sum + rows[at]!.count, 0);
  const rest = `${plural(other, 'line')} in ${groups - shown.length} more: raise limit`;
  return [...top, ...shown.map((at) => texts[at]), ...(other > 0 ? [rest] : [])].join('\n');
}

function percent(share: number): string {
  return share < 0.001 ? '<0.1%' : `${Number((share * 100).toFixed(1))}%`;
}

/** The indexes of the rows that fit, taken in turn from the most common and from the most severe or rare. */
function fromBothEnds(rows: readonly CountRow[], texts: readonly string[], room: number): number[] {
  const common = [...rows.keys()];
  const odd = common.toSorted(
    (a, b) => severity(rows[b]!) - severity(rows[a]!) || rows[a]!.count - rows[b]!.count || b - a,
  );
  const order = [...new Set(common.flatMap((at) => [at, odd[at]!]))];
  return order
    .filter((at, rank) => (room -= Buffer.byteLength(texts[at]!) + 1) >= 0 || rank < 2)
    .sort((a, b) => a - b);
}

function describeStats(stats: Stats | null): string {
  return stats
    ? Object.values(stats)
        .map((value) => Number(value.toPrecision(12)))
        .join(' ')
    : '-';
}

function describePeriod({ level, first_seen, last_seen }: CountRow): string {
  const [first, last] = [clock(first_seen), clock(last_seen)];
  const sameDay = first.slice(0, -8) === last.slice(0, -8);
  return `${level[0]!.toUpperCase()} ${first}${first === last ? '' : `-${sameDay ? last.slice(-8) : last}`}`;
}

function describeValue(name: string, value: FieldValue, max: number): string {
  if (value === null) return '(none)';
  return name === 'minute' || name === 'hour'
    ? clock(String(value)).slice(0, -3)
    : inline(String(value), max);
}

/** For sorting errors before warnings, and those before the rest. */
export function severity({ level }: { level: Level }): number {
  return Number(level === 'warn') + 2 * Number(level === 'error');
}
