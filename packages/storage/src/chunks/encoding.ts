import { isAscii } from 'node:buffer';
import {
  brotliCompressSync,
  brotliDecompressSync,
  constants,
  deflateRawSync,
  inflateRawSync,
} from 'node:zlib';
import type { Level, Line, Source } from '@console-mcp/core';
import { compressAside } from './compressor.js';
import { decodeMoments, encodeMoments, type Moment } from './moments.js';

// A chunk is two streams, so that a search unpacks only the first until it finds a match:
//   text     the lines in UTF-8, joined by \n, as Brotli. Earlier formats have raw deflate here, like the others.
//   details  the number of lines (2 bytes, little-endian), a byte for each (level + 4 × source), their moments
// Where some line has a prefix there is a third: the label of each line, joined by \n.

export type StoredLine = Line & Moment;

const LEVEL_CODES: readonly Level[] = ['debug', 'info', 'warn', 'error'];
const SOURCE_CODES: readonly Source[] = ['stdout', 'stderr', 'pty', 'file', 'browser'];
/** About as quick as the quickest deflate, and a sixth smaller. */
const TEXT_COMPRESSION = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 3, [constants.BROTLI_PARAM_LGWIN]: 20 },
  chunkSize: 32 * 1024,
};
/** The low bits of the first byte for that size of window. In deflate they would begin a block of a type that it forbids. */
const BROTLI_MARK = 0b111;
const DETAILS_COMPRESSION = { level: 1, windowBits: 10, memLevel: 4, chunkSize: 1024 };

export function encodeText(lines: readonly Line[]): Buffer {
  return brotliCompressSync(joinTexts(lines), TEXT_COMPRESSION);
}

/** The same for several chunks, on another thread. */
export function encodeTextsAside(chunks: readonly (readonly Line[])[]): Promise<Buffer[]> {
  return compressAside(chunks.map(joinTexts), TEXT_COMPRESSION);
}

function joinTexts(lines: readonly Line[]): string {
  // A newline inside a line would shift every line after it.
  return lines.map(({ text }) => (text.includes('\n') ? text.replaceAll('\n', '␊') : text)).join('\n');
}

export function decodeText(blob: Buffer): string {
  const bytes = unpackText(blob);
  return bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8');
}

export function unpackText(blob: Buffer): Buffer {
  const unpack = (blob[0]! & BROTLI_MARK) === BROTLI_MARK ? brotliDecompressSync : inflateRawSync;
  return unpack(blob, { chunkSize: 72 * 1024 });
}

export function encodeDetails(lines: readonly Line[], positions: readonly number[]): Buffer {
  const kinds = Buffer.allocUnsafe(2 + lines.length);
  kinds.writeUInt16LE(lines.length);
  const times: number[] = [];
  for (const { level, source, time } of lines) {
    kinds[2 + times.length] = LEVEL_CODES.indexOf(level) + 4 * SOURCE_CODES.indexOf(source);
    times.push(Math.round(time));
  }
  return deflateRawSync(Buffer.concat([kinds, encodeMoments(positions, times)]), DETAILS_COMPRESSION);
}

export function encodeParts(lines: readonly Line[]): Buffer | null {
  if (lines.every(({ part }) => part === undefined)) return null;
  const labels = lines.map(({ part = '' }) => part.replaceAll('\n', '␊'));
  return deflateRawSync(labels.join('\n'), DETAILS_COMPRESSION);
}

/** With `only`, the lines at those indexes. */
export function decodeLines(
  text: string,
  details: Buffer,
  parts: Buffer | null = null,
  only?: readonly number[],
): StoredLine[] {
  const labels = parts && inflateRawSync(parts).toString().split('\n');
  const bytes = inflateRawSync(details, { chunkSize: 4000 });
  const texts = text.split('\n');
  const moments = decodeMoments(bytes.subarray(2 + bytes.readUInt16LE()));
  return (only ?? [...moments.keys()]).map((index) => {
    const { position, time } = moments[index]!;
    const kind = bytes[2 + index]!;
    return {
      position,
      time,
      text: texts[index]!,
      level: LEVEL_CODES[kind % 4]!,
      source: SOURCE_CODES[kind >> 2]!,
      part: labels?.[index] || undefined,
    };
  });
}
