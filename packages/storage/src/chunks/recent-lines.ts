import type { Line } from '@console-mcp/core';
import type { Moment } from './moments.js';

// Compressing a growing chunk again changes all of its pages. So its newest lines lie as JSON in a space of fixed
// size before its details: where a row keeps its size, SQLite writes only the pages that differ.

const ROOM_BYTES = 4096;
/** No deflate stream begins so. */
const MARK = 0b111;

/** Null if the lines do not fit. */
export function withRecentLines(details: Buffer, lines: readonly (Line & Moment)[]): Buffer | null {
  const json = JSON.stringify(lines);
  if (Buffer.byteLength(json) >= ROOM_BYTES) return null;
  const room = Buffer.alloc(ROOM_BYTES, ' ');
  room[0] = MARK;
  room.write(json, 1);
  return Buffer.concat([room, details]);
}

export function hasRecentLines(stored: Buffer): boolean {
  return stored[0] === MARK;
}

export function splitRecentLines(stored: Buffer): { details: Buffer; recent: (Line & Moment)[] } {
  if (!hasRecentLines(stored)) return { details: stored, recent: [] };
  return {
    details: stored.subarray(ROOM_BYTES),
    recent: JSON.parse(stored.toString('utf8', 1, ROOM_BYTES)) as (Line & Moment)[],
  };
}
