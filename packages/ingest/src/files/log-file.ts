import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '@console-mcp/core';
import { LogText } from './log-text.js';

const PIECE_BYTES = 1 << 18;
/** Enough for the signatures below, and to find a date such as 25/03 that shows the order of day and month. */
const SAMPLE_BYTES = 1 << 20;
const GZIP = '\x1f\x8b';

/** The first bytes of files that are often mistaken for logs, each with advice. */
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
export async function* readLogFile(
  bytes: AsyncGenerator<Buffer>,
  label: string,
  notify: (message: string) => void = () => {},
): AsyncGenerator<Buffer> {
  const text = new LogText((message) => notify(`${label}: ${message}`));
  for await (const piece of unpacked(bytes, label)) yield text.write(piece);
  yield text.end();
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
