import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';

const SAMPLE_BYTES = 4 << 20;

/** Texts to search for, taken from the start of a corpus so that any folder of logs has them. */
export async function findSearchTerms(file: string): Promise<Record<'common' | 'rare' | 'phrase', string>> {
  const sample = await text(createReadStream(file, { end: SAMPLE_BYTES }));
  const lines = sample.split('\n').length;
  /** The match that comes most nearly once in so many lines. */
  const onceIn = (period: number, pattern: RegExp): string => {
    const counts = new Map<string, number>();
    for (const [match] of sample.matchAll(pattern)) counts.set(match, (counts.get(match) ?? 0) + 1);
    const distance = (count: number) => Math.abs(Math.log((count * period) / lines));
    return [...counts].sort(([, a], [, b]) => distance(a) - distance(b))[0]?.[0] ?? 'reconciliation';
  };
  return {
    common: onceIn(10, /\b[a-z]{6,}\b/gi),
    rare: onceIn(1000, /\b[a-z]{12,}\b/gi),
    phrase: onceIn(100, /\b[a-z]{3,} [a-z]{3,} [a-z]{3,}\b/gi),
  };
}
