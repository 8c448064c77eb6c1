import type { Entry, LineQuery, SearchMode } from '@console-mcp/core';
import { planScan, scanPolitely, TIME_LIMIT_MS } from '../search/search.js';
import { findSpans } from '../search/spans.js';
import type { Access } from './access.js';
import { checkPosition } from './cursor.js';
import { liveRuns } from './runs.js';
import { partialLines, type Scan } from './scan.js';

export interface LinePageQuery extends LineQuery {
  /** The page lies just after this position or just before it. With neither it holds the newest lines. */
  from?: { after: number } | { before: number };
  limit: number;
}

export interface LinePage {
  /** Oldest first. A page that reaches the newest line ends with the unfinished ones. */
  entries: (Entry & { matches?: [start: number, end: number][] })[];
  /** The `before` of the page of older lines. Null where there are none. */
  older: number | null;
  /** The `after` of the page of newer lines, whether they exist yet or not. */
  newer: number;
  /** No newer line is stored yet. */
  atEnd: boolean;
  mode: SearchMode;
}

/** One page of the lines that pass a query, across runs, from which a reader can go on in both directions. */
export async function pageLines(access: Access, { from, limit, ...query }: LinePageQuery): Promise<LinePage> {
  const { scan, mode } = await planScan(access, { ...query, ...from });
  const after = from && 'after' in from ? from.after : undefined;
  const { end, unfinished } = access.read((session) => {
    // The last words of a run that was lost would otherwise stand below all newer lines for ever.
    const shown = new Set([query.runId, ...liveRuns(session, query).map(({ id }) => id)]);
    return {
      end: checkPosition(session, after),
      unfinished: partialLines(session, scan).filter(({ process_id }) => shown.has(process_id)),
    };
  });
  const before = Math.min(from && 'before' in from ? from.before : Infinity, end + 1);
  const order = after === undefined ? 'newest' : 'oldest';
  const { lines, next } = await take(access, { ...scan, after, before, order }, limit, query.signal);

  const edges =
    after === undefined
      ? { older: next, newer: before - 1, atEnd: before > end }
      : { older: after > 0 ? after + 1 : null, newer: next ?? end, atEnd: next === null };
  const entries = [...(after === undefined ? lines.reverse() : lines), ...(edges.atEnd ? unfinished : [])];
  if (query.query === undefined) return { entries, ...edges, mode };
  const texts = entries.map(({ message }) => message);
  const spans = findSpans(texts, query.query, mode);
  return { entries: entries.map((entry, index) => ({ ...entry, matches: spans[index]! })), ...edges, mode };
}

/** `next` is where to go on from, or null after the last line. A slow search gives what it has by its time limit. */
async function take(
  access: Access,
  scan: Scan & { before: number },
  limit: number,
  signal: AbortSignal | undefined,
): Promise<{ lines: Entry[]; next: number | null }> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  const lines: Entry[] = [];
  for await (const { entries, frontier } of scanPolitely(access, scan, signal)) {
    if (lines.push(...entries) > limit) return { lines: lines.slice(0, limit), next: lines[limit - 1]!.id };
    const advanced = frontier !== null && frontier > (scan.after ?? 0) + 1 && frontier + 1 < scan.before;
    if (advanced && performance.now() > deadline) {
      return { lines, next: scan.order === 'oldest' ? frontier - 1 : frontier + 1 };
    }
  }
  return { lines, next: null };
}
