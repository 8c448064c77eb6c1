import type { Scope } from '@console-mcp/core';
import { asc, desc, eq, sql } from 'drizzle-orm';
import { chunks } from '../schema/chunks.js';
import { runs } from '../schema/runs.js';
import type { Session } from './access.js';
import { inScope, iso } from './runs.js';
import { readChunk } from './scan.js';

export interface ChunkQuery extends Scope {
  limit: number;
  offset: number;
  order: 'asc' | 'desc';
}

export interface ChunkPage {
  total: number;
  /** `timestamp` is that of a chunk's first line. */
  chunks: { id: number; process_name: string; process_id: number; timestamp: string; text: string }[];
}

export function pageChunks(session: Session, query: ChunkQuery): ChunkPage {
  const { db } = session;
  const direction = query.order === 'asc' ? asc : desc;
  const { total } = db
    .select({ total: sql<number>`ifnull(sum(${runs.chunks}), 0)` })
    .from(runs)
    .where(inScope(query))
    .get()!;
  const rows = db
    .select({ id: chunks.id, process_name: runs.name, process_id: runs.id })
    .from(runs)
    .innerJoin(chunks, eq(chunks.runId, runs.id))
    .where(inScope(query))
    .orderBy(direction(runs.id), direction(chunks.lastPosition))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  return {
    total,
    chunks: rows.map((row) => {
      const lines = readChunk(session, row.id);
      return { ...row, timestamp: iso(lines[0]!.time), text: lines.map(({ text }) => text).join('\n') };
    }),
  };
}
