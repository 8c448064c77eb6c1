import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError, LogFileDecoder } from '@console-mcp/core';

const PIECE_BYTES = 1 << 18;
/** Enough to hold the marks below, and a line end of any log. */
const SAMPLE_BYTES = 1 << 20;
const GZIP = '\x1f\x8b';
const [LF, CR] = [10, 13];

/** Files that are handed over as logs and are none, by their first bytes. */
const NOT_TEXT: [RegExp, string][] = [
  [/^PK\x03\x04/, 'a zip archive. Unpack it, or use: unzip -p FILE | console-mcp import -'],
  [/^\x28\xb5\x2f\xfd/, 'compressed with zstd. Use: zstd -dc FILE | console-mcp import -'],
  [/^\xfd7zXZ\0/, 'compressed with xz. Use: xz -dc FILE | console-mcp import -'],
  [/^BZh\d1AY&SY/, 'compressed with bzip2. Use: bzip2 -dc FILE | console-mcp import -'],
  [/^.{257}ustar(?:\0| {2}\0)/s, 'a tar archive. Unpack it, or use: tar -xOf FILE | console-mcp import -'],
  [/^LPKSHHRH/, 'a systemd journal. Use: journalctl --file FILE | console-mcp import -'],
  [
    /^(?:SQLite format 3\0|\x7fELF|\x89PNG|\xff\xd8\xff|%PDF-\d|ElfFile\0|7z\xbc\xaf)/,
    'not text. Give a text file, gzipped or not.',
  ],
];

/** Gives a file's text as UTF-8, whatever its encoding, compression and line ends. `label` names it in errors. */
export function readLogFile(bytes: AsyncGenerator<Buffer>, label: string): AsyncGenerator<Buffer> {
  return withNewlines(decoded(unpacked(bytes, label)));
}

async function* unpacked(pieces: AsyncGenerator<Buffer>, label: string): AsyncGenerator<Buffer> {
  const { sample, all } = await peek(pieces);
  const start = sample.toString('latin1', 0, 300);
  const [, what] = NOT_TEXT.find(([mark]) => mark.test(start)) ?? [];
  if (what) throw new InputError(`${label} is ${what}`);
  if (!start.startsWith(GZIP)) return yield* all;
  try {
    const gunzip = pipeline(
      Readable.from(all, { objectMode: false }),
      createGunzip({ chunkSize: PIECE_BYTES }),
      () => {},
    );
    yield* unpacked(gunzip[Symbol.asyncIterator]() as AsyncGenerator<Buffer>, label);
  } catch (error) {
    if (!String((error as NodeJS.ErrnoException).code).startsWith('Z_')) throw error;
    throw new InputError(
      `${label} is damaged gzip (${(error as Error).message}). For the part that can be read, use: gzip -dc FILE | console-mcp import -`,
    );
  }
}

async function* decoded(pieces: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new LogFileDecoder();
  const view = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for await (const piece of pieces) yield view(decoder.write(piece));
  yield view(decoder.end());
}

/** Where lines end in CR alone, a terminal's reading would draw them all over each other. */
async function* withNewlines(pieces: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  const { sample, all } = await peek(pieces);
  if (sample.includes(LF) || !sample.includes(CR)) return yield* all;
  let afterReturn = false;
  for await (const piece of all) {
    const text = piece.toString('latin1', afterReturn && piece[0] === LF ? 1 : 0);
    afterReturn = piece.at(-1) === CR;
    yield Buffer.from(text.replace(/\r\n?/g, '\n'), 'latin1');
  }
}

/** Gives the beginning of a stream, and all of it to read from the start. */
export async function peek(
  pieces: AsyncGenerator<Buffer>,
): Promise<{ sample: Buffer; all: AsyncGenerator<Buffer> }> {
  const first: Buffer[] = [];
  for (let size = 0; size < SAMPLE_BYTES;) {
    const { done, value } = await pieces.next();
    if (done) break;
    first.push(value);
    size += value.length;
  }
  async function* all(): AsyncGenerator<Buffer> {
    yield* first;
    yield* pieces;
  }
  return { sample: Buffer.concat(first), all: all() };
}
