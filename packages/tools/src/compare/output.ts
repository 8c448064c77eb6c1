import type { Entry, LogStore, Run } from '@console-mcp/core';
import { MASK, maskPossibleIds } from './mask.js';

const PAGE_LINES = 20_000;
const MAX_LINES = 2_000_000;
const MAX_SHAPES = 20_000;
/** Clients give up on a call after a minute. */
const TIME_LIMIT_MS = 40_000;
const STATUS = /(?:HTTP\/[\d.]+"|status\w*"?[=:]|(?:GET|POST|PUT|PATCH|DELETE) \S+) ?([1-5]\d\d)\b/;

export type Example = Entry & { status?: string };

/** The lines of a run as numbers, so that a million of them fit in memory. The lists have an item for each line. */
export interface Output {
  ids: number[];
  /** The hash of the masked line. */
  keys: number[];
  /** The hash of its level, its status, and its words without numbers. */
  shapes: number[];
  /** By part and stream: the indexes of the lines. Only within one of these is their order the program's own. */
  lanes: Map<string, number[]>;
  /** The first line of each shape. */
  examples: Map<number, Example>;
  /** By index: the key that a line would have after `maskPossibleIds`, where that differs. */
  alternatives: Map<number, number>;
  isTruncated: boolean;
  textAt(index: number): Promise<string>;
}

export async function readOutput(
  store: LogStore,
  { id: runId, host }: Run,
  mask: (line: string) => string,
  signal: AbortSignal | undefined,
): Promise<Output> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  const texts = new Map<number, string>();
  const output: Output = {
    ...{ ids: [], keys: [], shapes: [], lanes: new Map(), examples: new Map(), alternatives: new Map() },
    isTruncated: false,
    textAt: async (index) =>
      texts.get(index) ?? (await store.linesAround(ids[index]!, 0, 0))?.[0]?.message ?? '',
  };
  const { ids, keys, shapes, lanes, examples, alternatives } = output;
  for (let after: number | null | undefined; after !== null && !output.isTruncated;) {
    const page = await store.search({ runId, host, order: 'oldest', after, limit: PAGE_LINES, signal });
    for (const entry of page.entries) {
      const { id, message, level, part, source } = entry;
      const [index, masked, status] = [ids.length, mask(message), STATUS.exec(message)?.[1]];
      const [key, words] = hash(masked);
      const shape = words ^ (level.charCodeAt(0) * 1000 + Number(status ?? 0));
      const [lane, loose] = [`${part} ${source}`, maskPossibleIds(masked)];
      ids.push(id ?? ids.at(-1) ?? 0);
      keys.push(key);
      shapes.push(shape);
      if (!lanes.get(lane)?.push(index)) lanes.set(lane, [index]);
      if (loose !== masked) alternatives.set(index, hash(loose)[0]);
      if (!examples.has(shape) && examples.size < MAX_SHAPES) examples.set(shape, { ...entry, status });
      if (id === null || index < PAGE_LINES) texts.set(index, message);
    }
    after = page.next;
    output.isTruncated = after !== null && (ids.length >= MAX_LINES || performance.now() > deadline);
  }
  return output;
}

/** Hashes a text (53 bits), and the text without digits (32). Beside a masked value, padding of " " or "=" is ignored. */
function hash(text: string): [whole: number, words: number] {
  const isPadded = text.includes(MASK);
  let [low, high, words] = [0x811c9dc5, 0x41c6ce57, 0x811c9dc5];
  for (let at = 0, previous = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isPadded && code === previous && (code === 0x20 || code === 0x3d)) continue;
    previous = code;
    low = Math.imul(low ^ code, 0x1000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
    if (code < 0x30 || code > 0x39) words = Math.imul(words ^ code, 0x1000193);
  }
  return [(high >>> 11) * 2 ** 32 + (low >>> 0), words];
}
