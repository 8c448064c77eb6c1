import { intervalField, LEVELS, readFields, type Counts, type CountQuery } from '@console-mcp/core';
import { count, parseInput, requireFields, type ToolContext } from '@console-mcp/tools';
import * as z from 'zod';
import type { FieldSeriesReply, PatternsReply, Steps } from '../../replies.js';
import { readLineQuery } from './parameters.js';

// What query_logs counts, in steps of time that suit a chart.

const PATTERN_POINTS = 40;
const FIELD_POINTS = 180;
/** By the last word of a field's name. */
const UNITS: Record<string, string | undefined> = {
  ns: 'ns',
  us: 'µs',
  ms: 'ms',
  millis: 'ms',
  s: 's',
  sec: 's',
  seconds: 's',
  bytes: 'B',
  kb: 'kB',
  mb: 'MB',
  percent: '%',
};

export async function patterns(parameters: object, context: ToolContext): Promise<PatternsReply> {
  const query = { ...(await readLineQuery(parameters, context)), groupBy: ['pattern'] };
  const { total, cut, groups, steps, length } = await countOverTime(context, query, PATTERN_POINTS);
  const rows = new Map<string, PatternsReply['rows'][number]>();
  for (const { key, count, level, step } of groups) {
    const pattern = String(key[0]);
    const row = rows.get(pattern) ?? { pattern, count: 0, level, over_time: new Array(length).fill(0) };
    rows.set(pattern, row);
    row.count += count;
    row.over_time[step]! += count;
    if (LEVELS.indexOf(level) > LEVELS.indexOf(row.level)) row.level = level;
  }
  const { limit } = parseInput({ limit: count(100) }, parameters);
  const largest = [...rows.values()].sort((a, b) => b.count - a.count || a.pattern.localeCompare(b.pattern));
  return { ...steps, total, patterns: rows.size, cut, rows: largest.slice(0, limit) };
}

export async function fieldSeries(parameters: object, context: ToolContext): Promise<FieldSeriesReply> {
  const { field: stats } = parseInput({ field: z.string().min(1) }, parameters);
  const query = { ...(await readLineQuery(parameters, context)), groupBy: [], stats };
  const { cut, groups, steps, length } = await countOverTime(context, query, FIELD_POINTS);
  if (!groups.some((group) => group.stats)) {
    const { process, roots, runId } = query;
    await requireFields(context.store, { process, roots, runId }, [stats]);
  }
  const byStep = new Map(groups.map((group) => [group.step, group.stats]));
  const list = (name: 'p50' | 'p95' | 'max') =>
    Array.from({ length }, (_, step) => byStep.get(step)?.[name] ?? null);
  return {
    ...steps,
    p50: list('p50'),
    p95: list('p95'),
    max: list('max'),
    unit: await unitOf(context, stats, groups.find((group) => group.stats)?.firstId),
    cut,
  };
}

/** Durations such as `1.5s` are counted in milliseconds. */
async function unitOf(
  { store }: ToolContext,
  field: string,
  lineId: number | undefined,
): Promise<string | undefined> {
  const [entry] = (lineId && (await store.linesAround(lineId, 0, 0))) || [];
  if (/\d(?:[nµum]?s|m|h)$/.test(String(readFields(entry?.message ?? '').fields.get(field)))) return 'ms';
  const lastWord = field.replace(/^.*(?:[._-]|(?<=[a-z])(?=[A-Z]))/, '').toLowerCase();
  return field === 'responseTime' ? 'ms' : UNITS[lastWord];
}

interface CountsOverTime extends Counts {
  groups: (Counts['groups'][number] & { step: number })[];
  steps: Steps;
  length: number;
}

async function countOverTime(
  { store }: ToolContext,
  query: CountQuery,
  points: number,
): Promise<CountsOverTime> {
  const { start, stepMs, lines } = store.series({ ...query, points, now: Date.now() });
  const counts = await store.countLines({ ...query, groupBy: [...query.groupBy, intervalField(stepMs)] });
  const length = Math.max(1, lines.info.length);
  // Lines that came while it counted belong to the last step.
  const stepOf = (time: number) => Math.max(0, Math.min(length - 1, Math.floor((time - start) / stepMs)));
  return {
    ...counts,
    groups: counts.groups.map((group) => ({ ...group, step: stepOf(group.firstTime) })),
    steps: { start: new Date(start).toISOString(), step_ms: stepMs },
    length,
  };
}
