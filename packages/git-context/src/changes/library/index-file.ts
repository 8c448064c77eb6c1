import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';

export const SUBMODULE_MODE = 0o160000;
export const SYMLINK_MODE = 0o120000;

export interface IndexEntry {
  path: string;
  hash: string;
  mode: number;
  size: number;
  mtimeMs: number;
  ctimeMs: number;
  /** The file may have changed again within the clock tick in which the index was written. */
  racy: boolean;
  conflicted: boolean;
  /** Outside a sparse checkout, or marked assume-unchanged: git does not look at the file. */
  unwatched: boolean;
  intentToAdd: boolean;
}

const HEADER_BYTES = 12;
const ENTRY_BYTES = 62;
const CHECKSUM_BYTES = 20;

/** The entries of an index of version 2, 3 or 4, by path. The layout is that of gitformat-index(5). */
export async function readIndex(gitDir: string): Promise<Map<string, IndexEntry>> {
  const file = join(gitDir, 'index');
  if (!existsSync(file)) return new Map();
  const [bytes, { mtimeMs }] = await Promise.all([readFile(file), stat(file)]);
  try {
    return parseIndex(bytes, mtimeMs);
  } catch (error) {
    throw error instanceof RangeError ? new Error('its index is damaged') : error;
  }
}

function parseIndex(bytes: Buffer, writtenAt: number): Map<string, IndexEntry> {
  const version = bytes.readUInt32BE(4);
  if (bytes.toString('latin1', 0, 4) !== 'DIRC' || version < 2 || version > 4) {
    throw new Error('its index is in an unknown format');
  }
  const entries = new Map<string, IndexEntry>();
  let at = HEADER_BYTES;
  let name: Buffer = Buffer.alloc(0);
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const start = at;
    const flags = bytes.readUInt16BE(start + 60);
    const moreFlags = flags & 0x4000 ? bytes.readUInt16BE(start + ENTRY_BYTES) : 0;
    at += ENTRY_BYTES + (flags & 0x4000 ? 2 : 0);
    // Version 4 gives a name as how much of the previous one to drop, and what to add.
    const [dropped, nameStart] = version === 4 ? readVarint(bytes, at) : [name.length, at];
    const nameEnd = bytes.indexOf(0, nameStart);
    if (nameEnd < 0) throw new RangeError('A name has no end.');
    name = Buffer.concat([name.subarray(0, name.length - dropped), bytes.subarray(nameStart, nameEnd)]);
    at = version === 4 ? nameEnd + 1 : start + ((nameEnd - start + 8) & ~7);
    const path = name.toString();
    const mtimeMs = readTime(bytes, start + 8);
    entries.set(path, {
      path,
      hash: bytes.toString('hex', start + 40, start + 60),
      mode: bytes.readUInt32BE(start + 24),
      size: bytes.readUInt32BE(start + 36),
      mtimeMs,
      ctimeMs: readTime(bytes, start),
      racy: mtimeMs >= writtenAt,
      conflicted: (flags & 0x3000) !== 0,
      unwatched: (flags & 0x8000) !== 0 || (moreFlags & 0x4000) !== 0,
      intentToAdd: (moreFlags & 0x2000) !== 0,
    });
  }
  // An extension named in lower case changes what the entries mean.
  for (; at < bytes.length - CHECKSUM_BYTES; at += 8 + bytes.readUInt32BE(at + 4)) {
    if (/^[a-z]/.test(bytes.toString('latin1', at, at + 4))) throw new Error('its index is split or sparse');
  }
  return entries;
}

function readTime(bytes: Buffer, at: number): number {
  return bytes.readUInt32BE(at) * 1000 + bytes.readUInt32BE(at + 4) / 1e6;
}

function readVarint(bytes: Buffer, at: number): [value: number, end: number] {
  let byte = bytes.readUInt8(at++);
  let value = byte & 0x7f;
  while (byte & 0x80) {
    byte = bytes.readUInt8(at++);
    value = (value + 1) * 128 + (byte & 0x7f);
  }
  return [value, at];
}
