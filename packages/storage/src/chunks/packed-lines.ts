import { splitIntoChunks, type Level, type Line } from '@console-mcp/core';
import { decodeLines, decodeText, encodeDetails, encodeParts, encodeText } from './encoding.js';
import { encodeTextAside, kindsAndTimes, type KindsAndTimes } from './encoding.js';

/** What a line costs beside its text. */
const LINE_BYTES = 32;

export type Totals = Record<Level | 'minTime' | 'maxTime', number>;

/** All of a chunk but its positions, which a commit gives it. */
export interface PackedChunk extends KindsAndTimes {
  totals: Totals;
  parts: Buffer | null;
  text(): Buffer;
}

/** Lines on their way to a commit. A chunk is compressed once it is full, so a flood's lines need not stay in memory. */
export class PackedLines<Open extends { lines: Line[] }> {
  readonly full: PackedChunk[] = [];
  /** The lines of the last chunk. */
  rest: Line[];
  /** Of the lines that were added. */
  count = 0;
  /** About the bytes that they took. */
  size = 0;

  /** The first chunk begins with the lines of `extended`. */
  constructor(readonly extended: Open | null) {
    this.rest = extended?.lines ?? [];
  }

  /** With `aside`, another thread compresses them. */
  add(lines: readonly Line[], aside = false): this {
    const chunks = splitIntoChunks(this.rest.concat(lines));
    this.rest = chunks.pop() ?? [];
    for (const chunk of chunks) this.full.push(packChunk(chunk, aside));
    this.count += lines.length;
    for (const { text } of lines) this.size += text.length + LINE_BYTES;
    return this;
  }

  /** Finishes compressing, so that it is not done under the write lock. */
  complete(): this {
    for (const chunk of this.full.toReversed()) chunk.text();
    return this;
  }

  /** The lines that were added, for when they cannot be stored as they were packed. */
  unpack(): Line[] {
    const unpacked = this.complete().full.flatMap((chunk) => {
      const details = encodeDetails(chunk, chunk.times);
      const lines = decodeLines(decodeText(chunk.text(), details), details, chunk.parts);
      return lines.map(({ text, level, source, time, part }): Line => ({ text, level, source, time, part }));
    });
    return [...unpacked, ...this.rest].slice(this.extended?.lines.length);
  }
}

export function packChunk(lines: readonly Line[], aside = false): PackedChunk {
  return {
    ...kindsAndTimes(lines),
    totals: measure(lines),
    parts: encodeParts(lines),
    text: aside ? encodeTextAside(lines) : given(encodeText(lines)),
  };
}

function given(text: Buffer): () => Buffer {
  return () => text;
}

export function measure(lines: readonly Line[]): Totals {
  let [debug, info, warn, error, minTime, maxTime] = [0, 0, 0, 0, Infinity, -Infinity];
  // Counting by key is ten times slower.
  for (const { level, time } of lines) {
    if (level === 'info') info++;
    else if (level === 'debug') debug++;
    else if (level === 'warn') warn++;
    else error++;
    if (time < minTime) minTime = time;
    if (time > maxTime) maxTime = time;
  }
  return { debug, info, warn, error, minTime: Math.round(minTime), maxTime: Math.round(maxTime) };
}
