import type { Line } from './types.js';

const CHUNK_LINES = 500;
const CHUNK_CHARACTERS = 64 * 1024;

/** Cuts lines into chunks of at most 500 lines and about 64K characters. Lines added later never move an earlier cut. */
export function splitIntoChunks<T extends Pick<Line, 'text'>>(lines: readonly T[]): T[][] {
  const chunks: T[][] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const limit = Math.min(start + CHUNK_LINES, lines.length);
    for (let size = 0; end < limit && size < CHUNK_CHARACTERS; end++) size += lines[end]!.text.length + 1;
    chunks.push(lines.slice(start, end));
  }
  return chunks;
}
