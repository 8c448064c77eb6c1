import stringWidth from 'string-width';
import { bar } from './bar.js';
import { fitWidth, padWidth } from './fit-width.js';
import type { Colors, Output } from './output.js';
import { printable } from './printable.js';

/** How a tool's text reply is laid out in a shell. */
export interface Layout {
  /** The first line only remarks on the others, and so goes to stderr. */
  remarksFirst?: boolean;
  /** The first line is the answer, although it may give advice. */
  isReworded?: boolean;
  /** Nothing was found, so that every line is a remark. */
  isEmpty?: boolean;
  /** Every row is data, whatever its words. */
  isVerbatim?: boolean;
  /** Splits a row into the cells that are to be aligned. */
  cellsOf?(line: string): string[] | undefined;
  /** What a row's bar shows on a terminal. */
  amountOf?(line: string): number;
}

/** A reply advises a model, in the names of tools and their arguments. */
const SHELL_WORDS: [RegExp, string][] = [
  [/\b(raise|pass|leave) (hours|limit|project)\b/gi, '$1 --$2'],
  [/(?<!the )\b(project|status) "([\w*]+)"/g, "--$1 '$2'"],
  [/\b(set)_(aside)\b|\b(active)_(only)\b/g, '--$1$3-$2$4'],
  [/\bcall again with id (\d+) and errors:/g, 'run: console-mcp summaries add --id $1 --errors LIST'],
  [/\bget_recent_errors\b/g, 'console-mcp errors'],
  [/\binspect_process\b/g, 'console-mcp inspect'],
  [/\brestart_process with trace true\b/g, 'console-mcp restart --trace'],
  [/\brestart_process\b/g, 'console-mcp restart'],
  [/\bwait_for_log\b/g, 'console-mcp wait'],
  [/\bconfirm: true\b/g, '--confirm'],
  [/\bGive (url|process)\b/g, 'Give --$1'],
  [/\bget_log_context\b/g, 'console-mcp tail'],
  [/\bcreate_session_summary\b/g, 'console-mcp summaries add'],
];
/** A line with what a program printed, or a person wrote, which must not be reworded. */
const QUOTES = /\||×\d|summary \d+, "|\w\(|^Files: |^ +[^ …]/;

/** The first group of each is painted. */
const PAINTS: [RegExp, Exclude<keyof Colors, 'isColorSupported'>][] = [
  [/^(?:NEW|RECURRING|NOT SEEN) ×\d+ {2}(.*)/d, 'bold'],
  [/^(summary \d+, ".*)/d, 'bold'],
  [/^ *(NEW(?: ERROR)? ×\d+|REMOVED ×\d+)/d, 'red'],
  [/^ *(RECURRING ×\d+)/d, 'yellow'],
  [/^ *(NOT SEEN ×\d+|\|)/d, 'dim'],
  [/^(ADDED ×\d+|ERROR GONE ×\d+| {2}Seen before: .*)/d, 'green'],
  [/^ {2}(?:part [^·]+· )?([^\s|]+:\d+) · /d, 'cyan'],
  [/^[^|×]*\brun \d+, (running)/d, 'green'],
  [/^[^|×]*\brun \d+, ((?:failed|lost) \([^)]*\))/d, 'red'],
  [/^( {2}\$ .*)/d, 'dim'],
];
const BAR_COLUMNS = 17;

/** Prints a tool's text reply for a person: in colour, in columns, and with its advice in the shell's words. */
export async function printReply(text: string, out: Output, layout: Layout = {}): Promise<void> {
  const lines = text.split('\n').map((line) => inShellCalls(printable(line)));
  if (layout.isReworded) lines[0] = inShellWords(lines[0]!);
  const [heading] = layout.remarksFirst ? lines.splice(0, 1) : [];
  if (heading) out.note(inShellWords(heading));
  if (layout.isVerbatim) return out.lines(layout.cellsOf ? align(lines, layout.cellsOf) : lines);
  const isRemark = (line: string) => layout.isEmpty || (!QUOTES.test(line) && inShellWords(line) !== line);
  const data = lines.filter((line) => !isRemark(line));
  const rows = data.slice(data.findIndex(Boolean), data.findLastIndex(Boolean) + 1);
  const bars = layout.amountOf && out.columns < Infinity ? barsOf(rows.map(layout.amountOf), out.colors) : [];
  const width = bars.length > 0 ? out.columns - BAR_COLUMNS : Infinity;
  const aligned = layout.cellsOf ? align(rows, layout.cellsOf).map((row) => fitWidth(row, width)) : rows;
  await out.lines(aligned.map((row, at) => (bars[at] ?? '') + paint(row, out.colors)));
  for (const line of lines) if (line && isRemark(line)) out.note(inShellWords(line));
}

function inShellCalls(line: string): string {
  return line.replace(
    /^( {2}not checked: .*)call reproduce \{error: "(\w+)"(, confirm: true)?\}/,
    (_, note: string, error: string, confirm?: string) =>
      `${note}run console-mcp reproduce ${error}${confirm ? ' --confirm' : ''}`,
  );
}

export function inShellWords(advice: string): string {
  return SHELL_WORDS.reduce((text, [words, instead]) => text.replace(words, instead), advice);
}

function paint(line: string, colors: Colors): string {
  return PAINTS.reduce((text, [pattern, colour]) => {
    const [start, end] = pattern.exec(text)?.indices?.[1] ?? [];
    return end ? text.slice(0, start) + colors[colour](text.slice(start, end)) + text.slice(end) : text;
  }, line);
}

function align(lines: readonly string[], cellsOf: NonNullable<Layout['cellsOf']>): string[] {
  const rows = lines.map((line) => cellsOf(line) ?? [line]);
  const widths: number[] = [];
  for (const cells of rows)
    cells.slice(0, -1).forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(cell))));
  const pad = (cell: string, at: number) =>
    /^[\d<.%-]+$/.test(cell) ? cell.padStart(widths[at]!) : padWidth(cell, widths[at]!);
  return rows.map((cells) => [...cells.slice(0, -1).map(pad), cells.at(-1)].join('  '));
}

function barsOf(amounts: readonly number[], { red, cyan }: Colors): string[] {
  const largest = Math.max(0, ...amounts.map(Math.abs));
  if (largest === 0) return [];
  return amounts.map((one) => (one < 0 ? red : cyan)(bar(Math.abs(one) / largest).padEnd(BAR_COLUMNS)));
}
