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
import { splitRecentLines } from './recent-lines.js';

// A chunk is two streams, so that a search unpacks only the first until it finds a match:
//   text     the lines in UTF-8, joined by \n, as Brotli. Earlier formats have raw deflate here, like the others.
//   details  the number of lines (2 bytes, little-endian), a byte for each (level + 4 × source), their moments
// Where some line has a prefix there is a third: the label of each line, joined by \n.
// The newest lines of a chunk that has been growing are in none of these. See `recent-lines.ts`.

export type StoredLine = Line & Moment;

export interface KindsAndTimes {
  /** What the details begin with. */
  kinds: Buffer;
  times: number[];
}

const LEVEL_CODES: readonly Level[] = ['debug', 'info', 'warn', 'error'];
const SOURCE_CODES: readonly Source[] = ['stdout', 'stderr', 'pty', 'file', 'browser', 'reproduce'];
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

/** The same on another thread. */
export function encodeTextAside(lines: readonly Line[]): () => Buffer {
  return compressAside(joinTexts(lines), TEXT_COMPRESSION);
}

function joinTexts(lines: readonly Line[]): string {
  return lines.map(({ text }) => oneLine(text)).join('\n');
}

/** A newline inside a line would shift every line after it. */
function oneLine(text: string): string {
  return text.includes('\n') ? text.replaceAll('\n', '␊') : text;
}

/** A line as it comes out of a chunk. */
export function asStored({ text, level, source, time, part }: Line, position: number): StoredLine {
  const clean = (it: string): string => oneLine(it).toWellFormed();
  return {
    position,
    time: Math.round(time),
    text: clean(text),
    level,
    source,
    part: part ? clean(part) : undefined,
  };
}

export function decodeText(blob: Buffer, details: Buffer): string {
  const bytes = unpackText(blob);
  const { recent } = splitRecentLines(details);
  return [bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8'), ...recent.map(({ text }) => text)].join('\n');
}

export function unpackText(blob: Buffer): Buffer {
  const unpack = (blob[0]! & BROTLI_MARK) === BROTLI_MARK ? brotliDecompressSync : inflateRawSync;
  return unpack(blob, { chunkSize: 72 * 1024 });
}

export function kindsAndTimes(lines: readonly Line[]): KindsAndTimes {
  const kinds = Buffer.allocUnsafe(2 + lines.length);
  kinds.writeUInt16LE(lines.length);
  const times: number[] = [];
  let [previous, kind]: [Line | undefined, number] = [undefined, 0];
  for (const line of lines) {
    if (line.level !== previous?.level || line.source !== previous.source)
      kind = LEVEL_CODES.indexOf(line.level) + 4 * SOURCE_CODES.indexOf(line.source);
    kinds[2 + times.length] = kind;
    times.push(Math.round(line.time));
    previous = line;
  }
  return { kinds, times };
}

export function encodeDetails({ kinds, times }: KindsAndTimes, positions: readonly number[]): Buffer {
  return deflateRawSync(Buffer.concat([kinds, encodeMoments(positions, times)]), DETAILS_COMPRESSION);
}

export function encodeParts(lines: readonly Line[]): Buffer | null {
  if (lines.every(({ part }) => part === undefined)) return null;
  const labels = lines.map(({ part = '' }) => oneLine(part));
  return deflateRawSync(labels.join('\n'), DETAILS_COMPRESSION);
}

/** Whether a line of a chunk has this label. It is far cheaper than decoding them. */
export function hasPart(stored: Buffer, parts: Buffer | null, label: string): boolean {
  return (
    decodeParts(parts)?.includes(label) || splitRecentLines(stored).recent.some(({ part }) => part === label)
  );
}

function decodeParts(parts: Buffer | null): string[] | null {
  return parts && inflateRawSync(parts).toString().split('\n');
}

/** With `only`, the lines at those indexes. */
export function decodeLines(
  text: string,
  stored: Buffer,
  parts: Buffer | null = null,
  only?: readonly number[],
): StoredLine[] {
  const { details, recent } = splitRecentLines(stored);
  const labels = decodeParts(parts);
  const bytes = inflateRawSync(details, { chunkSize: 4000 });
  const texts = text.split('\n');
  const moments = decodeMoments(bytes.subarray(2 + bytes.readUInt16LE()));
  return (only ?? [...Array(moments.length + recent.length).keys()]).map((index) => {
    if (index >= moments.length) return recent[index - moments.length]!;
    const { position, time } = moments[index]!;
    const kind = bytes[2 + index]!;
    return {
      position,
      time,
      text: texts[index] ?? '',
      level: LEVEL_CODES[kind % 4]!,
      source: SOURCE_CODES[kind >> 2]!,
      part: labels?.[index] || undefined,
    };
  });
}
