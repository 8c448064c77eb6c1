import type { Entry } from '@console-mcp/core';
import { clip } from './clip.js';
import { clock, inline } from './text.js';

/**
 * Gives `ID TIME LEVEL| text` for each line, under a heading wherever the run is another than `runId`.
 * Whatever a program printed stands behind a bar, so it cannot pass for a part of the reply.
 */
export function renderEntries(
  entries: readonly Entry[],
  runId?: number,
  marked?: (entry: Entry) => boolean,
): string[] {
  return entries.flatMap((entry, index) => {
    const changed = entry.process_id !== (entries[index - 1]?.process_id ?? runId);
    const id = `${marked?.(entry) ? '> ' : ''}${entry.id ?? 'unfinished'}`;
    const line = `${id} ${clock(entry.timestamp)} ${entry.level[0]!.toUpperCase()}| ${entry.message.replaceAll('\n', '␊')}`;
    return changed ? [`${inline(entry.process_name)} · run ${entry.process_id}`, line] : line;
  });
}

export function clipEntries<T extends Entry>(
  entries: readonly T[],
  max: number,
  focus?: (text: string) => number,
): T[] {
  return entries.map((entry) => ({ ...entry, message: clip(entry.message, max, focus) }));
}
