import { percent, type ToolData } from '@console-mcp/tools';
import type { Command } from '../command.js';
import { counted, digits } from '../output/amounts.js';
import { bar } from '../output/bar.js';
import { printable } from '../output/printable.js';
import { table, type Column } from '../output/table.js';
import { foundStatus } from '../status.js';

type Row = ToolData<'query_logs'>['rows'][number];

const STATS = ['min', 'p50', 'p95', 'p99', 'max', 'sum'] as const;

export const query: Command = {
  name: 'query',
  also: ['count'],
  summary: 'Count lines by pattern, field or time',
  usage: ['[PROCESS] [options]'],
  operands: { most: 1, complete: 'process' },
  tool: 'query_logs',
  flags: {
    query: { describe: 'Only lines that match, as in search', short: 'e' },
    'group-by': { short: 'g', also: ['by'], many: true },
  },
  examples: [
    ['query api', "What is in api's latest run?"],
    [`query api --where 'duration_ms>1000' --group-by tenant`, 'Who is slow?'],
    ['query api --group-by route --stats duration_ms', 'The percentiles of each route'],
  ],
  status: '0 counted; 1 no line matches',
  async run(input, context) {
    const { out } = context;
    const process = input.either('process', input.operands[0]);
    const data = await context.call('query_logs', { ...input.toolArguments(), process });
    const { total, rows, other, groups, run, cut, fields = [] } = data;
    if (input.has('json')) {
      await out.json(data);
      return foundStatus(total);
    }
    const largest = Math.max(...rows.map(({ count }) => count));
    const columns: Column<Row>[] = [
      { title: 'COUNT', text: ({ count }) => digits(count), right: true },
      { title: 'SHARE', text: ({ share }) => percent(share), right: true },
      {
        title: '',
        text: ({ count }) => (out.columns < Infinity ? bar(count / largest) : ''),
        paint: (text) => out.colors.cyan(text),
      },
      ...STATS.map((name) => ({
        title: name.toUpperCase(),
        text: ({ stats }: Row) => (stats ? String(Number(stats[name].toFixed(3))) : ''),
        right: true,
      })),
      ...Object.keys(rows[0]?.key ?? {}).map((name) => ({
        title: printable(name),
        text: ({ key }: Row) => String(key[name] ?? '(none)'),
      })),
    ];
    await out.lines(table(rows, columns, out));
    out.note(
      `${cut ? 'At least ' : ''}${counted(total, 'line')}${run ? ` in ${run.name}, run ${run.id}` : ''}.`,
    );
    if (cut) out.note(`Not exact: ${cut}.`);
    if (other > 0)
      out.note(`${counted(other, 'line')} in ${digits(groups - rows.length)} more. Raise --limit.`);
    if (fields.length > 0) out.note(`Fields: ${fields.join(', ')}`);
    return foundStatus(total);
  },
};
