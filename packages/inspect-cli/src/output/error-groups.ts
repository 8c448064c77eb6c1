import { foldErrorText, type ErrorGroup } from '@console-mcp/core';
import { dotted, evidenceOf, hostsOf, messagesOf, remarksOn, serverErrorOf } from '@console-mcp/tools';
import type { Colors } from './output.js';
import { printable } from './printable.js';
import { ago } from './times.js';
import { digits } from './amounts.js';

/** A group that still occurs gets its trace, behind a bar so that it cannot pass for a heading. */
export function errorGroupLines(group: ErrorGroup, colors: Colors, full = false): string[] {
  const { status, file, line, column } = group;
  const paint = { new: colors.red, recurring: colors.yellow, not_seen: colors.dim }[status];
  const label = paint(`${status.replace('_', ' ').toUpperCase()} ×${digits(group.count)}`);
  const place =
    file && colors.cyan(printable([file, line, column].filter((part) => part !== null).join(':')));
  const origin = dotted(
    printable(group.process_name),
    printable(hostsOf(group) || (group.host ?? '')),
    group.part !== null && printable(group.part),
    `run ${group.process_id}`,
    `last ${ago(group.last_seen)}`,
    group.fingerprint,
  );
  const evidence = dotted(evidenceOf(group), remarksOn(group));
  const folded = () => foldErrorText(group.text, file, group.message);
  const trace = full ? group.text.split('\n') : status === 'not_seen' ? [] : folded();
  return [
    `${label}  ${colors.bold(printable(group.message))}`,
    `  ${dotted(place, colors.dim(origin))}`,
    ...(evidence ? [`  ${printable(evidence)}`] : []),
    ...messagesOf(group).map((message) => `  ${printable(message)}`),
    ...trace.map((text) => `  ${colors.dim('│')} ${printable(text)}`),
    ...(group.thrown_in ? [`  ${colors.dim('│')} thrown in ${printable(group.thrown_in)}`] : []),
    ...serverErrorOf(group).map((text) => `  ${printable(text)}`),
    ...group.seen_before.map(({ summary_id, title, commit, host }) =>
      colors.green(
        printable(
          `  Seen before: summary ${summary_id}, "${title}"${commit ? ` (${commit.slice(0, 7)})` : ''}${host ? ` by ${host}` : ''}`,
        ),
      ),
    ),
  ];
}

/** Joins blocks of lines with an empty one between. */
export function spaced(blocks: readonly string[][]): string[] {
  return blocks.flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}
