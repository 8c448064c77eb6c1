import {
  groupBy,
  mergeShapes,
  shapeOfLine,
  textsOfQuery,
  type Entry,
  type SearchMode,
} from '@console-mcp/core';
import { renderEntries } from './entries.js';

/** Of a pattern with more matches than `FOLDED_ABOVE`, so many are shown. */
const SHOWN = 2;
const FOLDED_ABOVE = 4;
/** Nothing is folded if all the matches would fit in this, and so in a reply of the default size. */
const SMALL_RESULT_BYTES = 7000;

export type Match = Entry & { before?: Entry[]; after?: Entry[] };

/** Each match with the lines around it. */
export function renderInContext(matches: readonly Match[]): string[] {
  const ids = new Set(matches.map(({ id }) => id));
  return joinOverlaps(matches).flatMap((block) => renderEntries(block, undefined, ({ id }) => ids.has(id)));
}

/** Every match of a small result. `total` counts those of the other pages too. */
export function renderMatches(matches: readonly Entry[], total: number): string[] {
  const lines = renderEntries(matches);
  const bytesOfAll = (Buffer.byteLength(lines.join('\n')) * total) / matches.length;
  return bytesOfAll > SMALL_RESULT_BYTES ? renderFolded(matches) : lines;
}

/** The first few matches of each pattern, and a count of the rest. */
function renderFolded(matches: readonly Entry[]): string[] {
  const shapes = matches.map(({ message }) => shapeOfLine(message));
  const patterns = mergeShapes(new Set(shapes));
  const groups = groupBy(
    matches.keys(),
    (at) => `${matches[at]!.process_id} ${matches[at]!.level} ${patterns.get(shapes[at]!)}`,
  );
  const folded = [...groups.values()]
    .filter(({ length }) => length > FOLDED_ABOVE)
    .map((group) => group.map((at) => matches[at]!));
  const hidden = new Set(folded.flatMap((group) => group.slice(SHOWN)));
  const lines = renderEntries(matches.filter((match) => !hidden.has(match)));
  for (const group of folded) {
    const at = lines.findIndex((line) => line.startsWith(`${group[SHOWN - 1]!.id} `));
    lines.splice(at + 1, 0, `  ×${group.length} of this pattern here, to id ${group.at(-1)!.id}`);
  }
  return [
    ...lines,
    ...(folded.length > 0 ? ['format "json" lists the folded lines; query_logs groups them'] : []),
  ];
}

/** Matches that lie close together share one block of lines, which reads oldest first. */
export function joinOverlaps(matches: readonly Match[]): Entry[][] {
  const matched = new Map(matches.map((match) => [match.id, match]));
  const blocks: Entry[][] = [];
  const shown = new Set<number | null>();
  for (const match of matches) {
    const lines = [...(match.before ?? []), match, ...(match.after ?? [])];
    const own = lines.filter(({ id }) => id === null || !shown.has(id));
    for (const { id } of own) shown.add(id);
    const block =
      own.length < lines.length && blocks.findLast(([first]) => first!.process_id === match.process_id);
    if (block) block.splice((own[0]?.id ?? Infinity) < block[0]!.id! ? 0 : block.length, 0, ...own);
    else blocks.push(lines);
  }
  return blocks.map((block) => block.map((line) => (line.id !== null && matched.get(line.id)) || line));
}

/** Finds a match in a line by the query's plain text. A regex is not run again, as it would have no time limit. */
export function focusOn(query: string, mode: SearchMode): (text: string) => number {
  const required = textsOfQuery(query, mode).map((text) => text.toLowerCase());
  const terms =
    required.length > 0 ? required : (query.toLowerCase().match(/(?<!\\)[\p{L}\p{N}]{2,}/gu) ?? []);
  terms.sort((a, b) => b.length - a.length);
  return (text) => {
    const lower = text.toLowerCase();
    const term = terms.find((candidate) => lower.includes(candidate));
    return term === undefined ? 0 : lower.indexOf(term);
  };
}
