import type { Entry, Level, Line, LineFilter } from '@console-mcp/core';
import { and, desc, eq, gt, gte, inArray, lt, lte, sql, type SQL } from 'drizzle-orm';
import { decodeLines, decodeText, type StoredLine } from '../chunks/encoding.js';
import { chunks } from '../schema/chunks.js';
import { runs } from '../schema/runs.js';
import { narrow } from '../search/candidates.js';
import type { Matcher } from '../search/matcher.js';
import type { Session } from './access.js';
import { inScope, iso, partOf, pendingRuns, type RunRow } from './runs.js';

export interface Scan extends LineFilter {
  order: 'newest' | 'oldest';
  /** Positions, both exclusive. */
  after?: number;
  before?: number;
  matcher?: Matcher;
}

/** A line that is final, and so has an id. */
export type FinalEntry = Entry & { id: number };

export interface ScanStep {
  /** The next lines in order. There may be none. */
  entries: FinalEntry[];
  /** Every line on the near side of this position has now been given. Null at the end. */
  frontier: number | null;
}

interface ChunkPlace {
  id: number;
  runId: number;
  first: number;
  last: number;
}

type Printer = Pick<RunRow, 'id' | 'name' | 'parts'>;

const PLACE = { id: chunks.id, runId: chunks.runId, first: chunks.firstPosition, last: chunks.lastPosition };

const LAST_CHUNKS_OF_LIVE_RUNS = sql`
  SELECT (SELECT id FROM chunks WHERE run_id = runs.id ORDER BY last_position DESC LIMIT 1)
  FROM runs WHERE status = 'running' AND runs.chunks > 0`;

export const LEVEL_COLUMNS = {
  debug: 'debugLines',
  info: 'infoLines',
  warn: 'warnLines',
  error: 'errorLines',
} as const satisfies Record<Level, string>;

/** Reads a chunk a step. No statement stays open between steps, so the caller may pause or stop. */
export function* scanLines(session: Session, scan: Scan): Generator<ScanStep> {
  const direction = scan.order === 'oldest' ? 1 : -1;
  const mayMatch = narrow(session, scan.matcher?.requires ?? null);
  const printers = new Map<number, Printer>();
  // Chunks of runs that printed at the same time overlap, so lines wait until no chunk can precede them.
  let waiting: FinalEntry[] = [];
  for (const chunk of listChunks(session, scan)) {
    if (!mayMatch(chunk.id)) continue;
    const frontier = direction === 1 ? chunk.first : chunk.last;
    const ready = waiting.findIndex(({ id }) => (id - frontier) * direction > 0);
    yield { entries: waiting.splice(0, ready < 0 ? waiting.length : ready), frontier };

    const selected = readChunk(session, chunk.id, scan.matcher);
    if (selected.length === 0) continue;
    if (!printers.has(chunk.runId)) printers.set(chunk.runId, readPrinter(session, chunk.runId));
    const run = printers.get(chunk.runId)!;
    const lines = selected.filter(
      (line) =>
        line.position > (scan.after ?? 0) &&
        line.position < (scan.before ?? Infinity) &&
        passes(line, run, scan),
    );
    waiting = [...waiting, ...toEntries(lines, run)].sort((a, b) => (a.id - b.id) * direction);
  }
  yield { entries: waiting, frontier: null };
}

export function takeLines(session: Session, scan: Scan, count: number): FinalEntry[] {
  const taken: FinalEntry[] = [];
  if (count === 0) return taken;
  for (const { entries } of scanLines(session, scan)) {
    if (taken.push(...entries) >= count) break;
  }
  return taken.slice(0, count);
}

/** The lines that are unfinished or being redrawn, oldest first. */
export function partialLines(
  session: Session,
  filter: LineFilter & { redrawn?: false },
  matcher?: Matcher,
): Entry[] {
  return pendingRuns(session, filter).flatMap((run) =>
    run
      .pending!.lines.filter(
        (line) => passes(line, run, filter) && !(line.redrawn && filter.redrawn === false),
      )
      .filter((line) => !matcher || matcher.select(line.text).length > 0)
      .map((line) => ({ id: null, ...describe(line, iso(line.time), run), partial: true as const })),
  );
}

/** None, if the chunk has been pruned. */
export function readChunk({ connection }: Session, id: number, matcher?: Matcher): StoredLine[] {
  const data = connection
    .statement<{ text: Buffer; details: Buffer; parts: Buffer | null }>(
      'SELECT text, details, parts FROM chunk_data WHERE chunk_id = ?',
    )
    .get(id);
  if (!data) return [];
  const text = decodeText(data.text);
  const selected = matcher?.select(text);
  if (selected?.length === 0) return [];
  const lines = decodeLines(text, data.details, data.parts);
  return selected ? selected.map((index) => lines[index]!) : lines;
}

function* listChunks({ db }: Session, scan: Scan): Generator<ChunkPlace> {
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
  const openIds = new Set(db.values<[number]>(LAST_CHUNKS_OF_LIVE_RUNS).flat());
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

function chunkFilter(db: Session['db'], scan: Scan): SQL | undefined {
  const scope = inScope({ ...scan, runId: undefined });
  return and(
    scan.runId === undefined ? undefined : eq(chunks.runId, scan.runId),
    // The + keeps SQLite on the index that gives the order.
    scope && inArray(sql`+${chunks.runId}`, db.select({ id: runs.id }).from(runs).where(scope)),
    scan.level && gt(chunks[LEVEL_COLUMNS[scan.level]], 0),
    scan.since === undefined ? undefined : gte(chunks.maxTime, scan.since),
    scan.until === undefined ? undefined : lte(chunks.minTime, scan.until),
    scan.after === undefined ? undefined : gt(chunks.lastPosition, scan.after),
    scan.before === undefined ? undefined : lt(chunks.firstPosition, scan.before),
  );
}

function passes(line: Line, run: Printer, filter: LineFilter): boolean {
  const { level = line.level, since = -Infinity, until = Infinity, part } = filter;
  return (
    line.level === level &&
    line.time >= since &&
    line.time <= until &&
    (part === undefined || partOf(run, line.part) === part)
  );
}

function readPrinter({ db }: Session, id: number): Printer {
  const run = db.select({ name: runs.name, parts: runs.parts }).from(runs).where(eq(runs.id, id)).get();
  return { id, name: '', parts: null, ...run };
}

function toEntries(lines: readonly StoredLine[], run: Printer): FinalEntry[] {
  let timestamp = '';
  return lines.map((line, index) => {
    if (line.time !== lines[index - 1]?.time) timestamp = iso(line.time);
    return { id: line.position, ...describe(line, timestamp, run) };
  });
}

function describe(line: Line, timestamp: string, run: Printer): Omit<Entry, 'id'> {
  const { level, source, text: message } = line;
  return {
    process_name: run.name,
    process_id: run.id,
    part: partOf(run, line.part),
    timestamp,
    level,
    source,
    message,
  };
}
