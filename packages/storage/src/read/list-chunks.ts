import type { Level, LineFilter } from '@console-mcp/core';
import { and, desc, eq, gt, gte, inArray, lt, lte, sql, type SQL } from 'drizzle-orm';
import { chunks } from '../schema/chunks.js';
import { runs } from '../schema/runs.js';
import type { Session } from './access.js';
import { inScope } from './runs.js';

export interface ChunkRange extends LineFilter {
  order: 'newest' | 'oldest';
  /** Positions, both exclusive. */
  after?: number;
  before?: number;
  among?: ChunkIds;
}

/** The chunks of `ids`, a JSON array, and all that came after `newest`. */
export interface ChunkIds {
  ids: string;
  newest: number;
}

export interface ChunkPlace {
  id: number;
  runId: number;
  first: number;
  last: number;
}

const PLACE = { id: chunks.id, runId: chunks.runId, first: chunks.firstPosition, last: chunks.lastPosition };

const LAST_CHUNKS_OF_LIVE_RUNS = `
  SELECT (SELECT id FROM chunks WHERE run_id = runs.id ORDER BY last_position DESC LIMIT 1)
  FROM runs WHERE status = 'running' AND runs.chunks > 0`;

export const LEVEL_COLUMNS = {
  debug: 'debugLines',
  info: 'infoLines',
  warn: 'warnLines',
  error: 'errorLines',
} as const satisfies Record<Level, string>;

export function* listChunks({ db, connection }: Session, scan: ChunkRange): Generator<ChunkPlace> {
  const select = (more?: SQL) =>
    db
      .select(PLACE)
      .from(chunks)
      .where(and(chunkFilter(db, scan), more));
  if (scan.order === 'oldest' && scan.runId !== undefined) {
    // One run's chunks do not overlap, so a few lines need no list of all that follow.
    for (let size = 4, from = scan.after ?? 0; ; size = Math.min(size * 8, 4096)) {
      const page = db
        .select(PLACE)
        .from(chunks)
        .where(chunkFilter(db, { ...scan, after: from }))
        .orderBy(chunks.lastPosition)
        .limit(size + 1)
        .all();
      // The extra row shows that the last one given is sealed, and cannot come again when it grows.
      yield* page.length > size ? page.slice(0, size) : page;
      if (page.length <= size) return;
      from = page[size - 1]!.last;
    }
  }
  if (scan.order === 'oldest') {
    yield* select()
      .all()
      .sort((a, b) => a.first - b.first);
    return;
  }
  // A live run's last chunk moves up the order as it grows, so those are noted before the paging begins.
  const openIds = new Set(connection.statement<number>(LAST_CHUNKS_OF_LIVE_RUNS).pluck().all());
  const open = [...openIds].flatMap((id) => select(eq(chunks.id, id)).all());
  open.sort((a, b) => a.last - b.last);
  for (let size = 16, below = Number.MAX_SAFE_INTEGER; below > 0; size = Math.min(size * 8, 4096)) {
    const page = select(lt(chunks.lastPosition, below)).orderBy(desc(chunks.lastPosition)).limit(size).all();
    for (const chunk of page.filter(({ id }) => !openIds.has(id))) {
      while ((open.at(-1)?.last ?? 0) > chunk.last) yield open.pop()!;
      yield chunk;
    }
    below = page.length < size ? 0 : page.at(-1)!.last;
  }
  yield* open.reverse();
}

function chunkFilter(db: Session['db'], scan: ChunkRange): SQL | undefined {
  const scope = inScope({ ...scan, runId: undefined });
  return and(
    scan.runId === undefined ? undefined : eq(chunks.runId, scan.runId),
    // The + keeps SQLite on the index that gives the order.
    scope && inArray(sql`+${chunks.runId}`, db.select({ id: runs.id }).from(runs).where(scope)),
    scan.among &&
      sql`(+${chunks.id} IN (SELECT value FROM json_each(${scan.among.ids})) OR +${chunks.id} > ${scan.among.newest})`,
    scan.level && gt(chunks[LEVEL_COLUMNS[scan.level]], 0),
    scan.since === undefined ? undefined : gte(chunks.maxTime, scan.since),
    scan.until === undefined ? undefined : lte(chunks.minTime, scan.until),
    scan.after === undefined ? undefined : gt(chunks.lastPosition, scan.after),
    scan.before === undefined ? undefined : lt(chunks.firstPosition, scan.before),
  );
}
