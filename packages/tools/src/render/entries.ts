import type { Entry } from '@console-mcp/core';
import type { Format } from '../tool.js';
import { clip } from './clip.js';
import { condense } from './records.js';
import { nameOnHost } from './runs.js';
import { clock, inline } from './text.js';

/**
 * Gives `ID TIME LEVEL| text` for each line, under a heading wherever the run is another than `runId`.
 * Whatever a program printed comes after a bar, so it cannot be mistaken for a part of the reply.
 */
export function renderEntries(
  entries: readonly Entry[],
  runId?: number,
  marked?: (entry: Entry) => boolean,
): string[] {
  const { texts, shared } = condense(entries.map(({ message }) => message));
  const lines = entries.flatMap((entry, index) => {
    const changed = entry.process_id !== (entries[index - 1]?.process_id ?? runId);
    const id = `${marked?.(entry) ? '> ' : ''}${entry.id ?? 'unfinished'}`;
    const line = `${id} ${clock(entry.timestamp)} ${entry.level[0]!.toUpperCase()}| ${texts[index]!.replaceAll('\n', '␊')}`;
    return changed ? [`${nameOnHost(entry.process_name, entry.host)} · run ${entry.process_id}`, line] : line;
  });
  return shared === '' ? lines : [`in every JSON line| ${inline(shared, Infinity)}`, ...lines];
}

/** For a text reply a JSON line is condensed before it is clipped, since it could not be parsed afterwards. */
export function clipEntries<T extends Entry>(
  entries: readonly T[],
  max: number,
  format: Format,
  focus?: (text: string) => number,
): T[] {
  return entries.map((entry) => ({
    ...entry,
    message: clip(
      format === 'text' && entry.message.length > max ? condense([entry.message]).texts[0]! : entry.message,
      max,
      focus,
    ),
  }));
}
