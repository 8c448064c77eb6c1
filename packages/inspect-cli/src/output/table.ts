import stringWidth from 'string-width';
import { fitWidth } from './fit-width.js';
import type { Output } from './output.js';
import { printable } from './printable.js';

const GAP = '  ';
const LEAST_LAST_WIDTH = 20;

export interface Column<Row> {
  title: string;
  text(row: Row): string;
  right?: boolean;
  paint?(text: string, row: Row): string;
}

/** Aligned columns under a heading. Empty columns are left out, and the last is cut to the terminal's width. */
export function table<Row>(rows: readonly Row[], all: readonly Column<Row>[], out: Output): string[] {
  const columns = all
    .map((column) => ({
      ...column,
      cells: rows.map((row) => printable(column.text(row)).replaceAll('\t', ' ')),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  const widths = columns.map(({ title, cells }) =>
    Math.max(title.length, ...cells.map((cell) => stringWidth(cell))),
  );
  const taken = widths.slice(0, -1).reduce((sum, width) => sum + width + GAP.length, 0);
  const fit = (text: string, index: number): string => {
    if (columns[index]!.right) return ' '.repeat(widths[index]! - stringWidth(text)) + text;
    if (index < columns.length - 1) return padWidth(text, widths[index]!);
    return fitWidth(text, Math.max(LEAST_LAST_WIDTH, out.columns - taken));
  };
  const body = rows.map((row, at) =>
    columns.map(({ cells, paint }, index) => {
      const cell = fit(cells[at]!, index);
      return paint ? paint(cell, row) : cell;
    }),
  );
  const heading = out.colors.bold(columns.map(({ title }, index) => fit(title, index)).join(GAP));
  return rows.length > 0 ? [heading, ...body.map((cells) => cells.join(GAP).trimEnd())] : [];
}

export function padWidth(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}
