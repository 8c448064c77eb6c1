import type { Command } from '../command.js';
import type { Output } from '../output/output.js';
import type { Layout } from '../output/reply.js';
import { toolCommand } from './tool-command.js';

/** The spaces between a row's figures, but not those in `2026-01-05 09:30:00` or `sum of took`. */
const GAP = /(?<!\d{4}-\d\d-\d\d| of) (?!of )/;

const COUNTS_LAYOUT: Layout = {
  remarksFirst: true,
  amountOf: (line) => Number(/^\d+/.exec(line)?.[0] ?? 0),
  cellsOf(line) {
    const [, figures, key] = /^((?:count|\d+) .*?)(\| .*)/.exec(line) ?? [];
    return figures === undefined ? undefined : [...figures.split(GAP), key!];
  },
};

export const query: Command = toolCommand({
  name: 'query',
  also: ['count'],
  summary: 'Count lines by pattern, field or time, or ask in SQL',
  usage: ['[PROCESS] [options]'],
  tool: 'query_logs',
  flags: {
    query: { describe: 'Only lines that match, as in search', short: 'e' },
    'group-by': { short: 'g', also: ['by'], many: true },
  },
  examples: [
    ['query api', "What is in api's latest run?"],
    [`query api --where 'duration_ms>1000' --group-by tenant`, 'Who is slow?'],
    ['query api --group-by route --stats duration_ms', 'The percentiles of each route'],
    [`query api --sql 'select level, count(*) from lines group by 1'`, 'Any other question'],
  ],
  status: '0 counted; 1 no line matches, or no rows',
  countOf: (data) => ('columns' in data ? data.rows.length : data.total),
  layout: (data, out) => ('columns' in data ? tableLayout(out) : COUNTS_LAYOUT),
});

/** A pipe gets the tabs. */
function tableLayout({ columns }: Output): Layout {
  return {
    remarksFirst: true,
    isVerbatim: true,
    ...(columns < Infinity && { cellsOf: (line) => line.split('\t') }),
  };
}
