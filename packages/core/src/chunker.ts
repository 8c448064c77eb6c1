import { Buffer } from 'node:buffer';
import type { Line } from './types.js';

const CHUNK_LINES = 500;
const CHUNK_BYTES = 64 * 1024;

/** Cuts lines into chunks of at most 500 lines and about 64 KiB. Lines added later never move an earlier cut. */
export function splitIntoChunks<T extends Pick<Line, 'text'>>(lines: readonly T[]): T[][] {
  const chunks: T[][] = [];
  let start = 0;
  let bytes = 0;
  lines.forEach((line, index) => {
    bytes += Buffer.byteLength(line.text) + 1;
    if (index + 1 - start < CHUNK_LINES && bytes < CHUNK_BYTES && index + 1 < lines.length) return;
    chunks.push(lines.slice(start, index + 1));
    start = index + 1;
    bytes = 0;
  });
  return chunks;
}
