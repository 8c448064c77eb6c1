import { accessSync, constants, createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { InputError } from '@console-mcp/core';
import { readLogFile, type LogFile } from '@console-mcp/ingest';
import type { CommandContext } from '../context.js';
import { Progress } from './progress.js';

const PIECE_BYTES = 1 << 18;

/** Checks at once that the file can be read, so that a list with a wrong name fails before any work. */
export function openSource(name: string, context: CommandContext): LogFile {
  const isStdin = name === '-';
  const label = isStdin ? 'stdin' : name;
  const path = resolve(context.cwd, name);
  const size = isStdin ? 0 : checkFile(path, label);
  async function* raw(): AsyncGenerator<Buffer> {
    const stream = isStdin ? context.host.stdin : createReadStream(path, { highWaterMark: PIECE_BYTES });
    const progress = new Progress(context.out, `Importing ${label}`, size);
    for await (const piece of addAbortSignal(context.trapSignals(), stream)) {
      yield piece as Buffer;
      progress.advance((piece as Buffer).length);
    }
  }
  const notify = (message: string): void => context.out.note(`Note: ${message}.`);
  return { label, notify, read: () => readLogFile(raw(), label, notify) };
}

function checkFile(path: string, label: string): number {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    const missing = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    throw new InputError(
      `Cannot read ${JSON.stringify(label)}: ${missing ? 'no such file' : (error as Error).message}.`,
    );
  }
  const stats = statSync(path);
  if (stats.isDirectory())
    throw new InputError(`${JSON.stringify(label)} is a folder. Name its files, as in: ${label}/*.log`);
  return stats.size;
}

/** Passes a stream on, and throws an `InputError` with `refusal` once it has given more than `maxBytes`. */
export async function* limited(
  pieces: AsyncIterable<Buffer>,
  maxBytes: number,
  refusal: string,
): AsyncGenerator<Buffer> {
  let total = 0;
  for await (const piece of pieces) {
    if ((total += piece.length) > maxBytes) throw new InputError(refusal);
    yield piece;
  }
}
