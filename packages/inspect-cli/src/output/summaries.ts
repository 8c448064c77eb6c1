import type { Summary } from '@console-mcp/core';
import { dotted } from '@console-mcp/tools';
import type { Colors } from './output.js';
import { printable } from './printable.js';
import { fitWidth } from './fit-width.js';
import { localTime } from './times.js';

const EXCERPT_WIDTH = 200;

export function summaryInShort(summary: Summary, colors: Colors, columns: number): string[] {
  const excerpt = printable(
    summary.description
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, 4 * EXCERPT_WIDTH),
  );
  return [...heading(summary, colors), `  ${fitWidth(excerpt, Math.min(EXCERPT_WIDTH, 2 * columns - 2))}`];
}

/** `headlines` are those of its errors, by fingerprint. */
export function summaryInFull(
  summary: Summary,
  colors: Colors,
  headlines: Record<string, string> = {},
): string[] {
  const section = (title: string, items: string[]) =>
    items.length > 0 ? [`  ${colors.bold(title)}`, ...items.map((item) => `    ${printable(item)}`)] : [];
  return [
    ...heading(summary, colors),
    ...summary.description.split(/\r?\n/).map((line) => `  ${colors.dim('│')} ${printable(line)}`),
    ...section(
      'Errors',
      summary.errors.map((fingerprint) => dotted(fingerprint, headlines[fingerprint])),
    ),
    ...section('Files', summary.files_changed),
  ];
}

function heading(
  { id, title, project, timestamp, branch, commit, tags, llm_model }: Summary,
  colors: Colors,
): string[] {
  const about = dotted(
    project,
    localTime(timestamp),
    branch,
    commit?.slice(0, 7),
    llm_model,
    tags.join(', '),
  );
  return [
    `${colors.yellow(String(id))}  ${colors.bold(printable(title))}`,
    `  ${colors.dim(printable(about))}`,
  ];
}
