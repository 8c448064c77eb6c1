import type { Run } from '@console-mcp/core';
import { isTroubled, runHeading } from './runs.js';
import { dotted, inline, plural } from './text.js';

/** A column with no name of its own is named by its whole expression, which the caller knows. */
const NAME_CHARS = 24;

export interface TableReply {
  columns: string[];
  rows: Record<string, string | number | null>[];
  /** How many more rows there are. */
  left_out: number;
  /** How many lines the query was over, and of how many runs. */
  lines: number;
  runs: number;
  /** Set where one run was read. */
  run?: Run;
}

/** A heading, and then the names and the rows with a tab between their cells. */
export function renderTable({ columns, rows, left_out, lines, runs, run }: TableReply): string {
  const isPlain =
    run && run.status !== 'running' && run.dropped_lines === 0 && !run.cut && !run.host && !isTroubled(run);
  const heading = dotted(
    run && (isPlain ? `run ${run.id}` : runHeading(run)),
    plural(lines, 'line') + (runs > 1 ? ` of ${runs} runs` : ''),
    left_out > 0 && `first ${rows.length} of ${rows.length + left_out} rows`,
    rows.length + left_out === 0 && 'no rows',
  );
  if (rows.length === 0) return heading;
  const names = columns.map((name) =>
    name.length > NAME_CHARS ? `${name.slice(0, NAME_CHARS - 1)}…` : name,
  );
  const table = [names, ...rows.map((row) => columns.map((name) => row[name] ?? 'NULL'))];
  return [heading, ...table.map((cells) => cells.map(describeCell).join('\t'))].join('\n');
}

function describeCell(cell: string | number): string {
  if (typeof cell === 'string') return inline(cell, Infinity).replaceAll('\t', '␉');
  // A number as it was logged stays whole. A mean gets seven digits, or thousandths if it is large.
  if (Number(cell.toPrecision(12)) === cell) return String(cell);
  return String(Number(Math.abs(cell) < 1e4 ? cell.toPrecision(7) : cell.toFixed(3)));
}
