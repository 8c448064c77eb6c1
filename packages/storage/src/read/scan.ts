import type { CountedLine, Entry, Line, LineFilter, LineTest } from '@console-mcp/core';
import { decodeLines, decodeText, hasPart, type StoredLine } from '../chunks/encoding.js';
import { listCandidates } from '../search/candidates.js';
import type { Matcher } from '../search/matcher.js';
import type { Session } from './access.js';
import type { ChunkPlace, ChunkRange } from './list-chunks.js';
import { NeighbourFinder, type NeighboursOf } from './neighbours.js';
import { iso, partOf, pendingRuns, type RunRow } from './runs.js';

export interface Scan extends ChunkRange {
  matcher?: Matcher;
  test?: LineTest;
  /** The texts need not be unpacked, unless the matcher or the test reads them. */
  withoutText?: boolean;
}

/** The lines of one chunk that pass a scan. */
export interface Selected {
  run: Printer;
  lines: StoredLine[];
  /** With those that did not pass. */
  all(): StoredLine[];
  describe(line: Line): CountedLine;
  neighboursOf: NeighboursOf;
}

/** A line that is final, and so has an id. */
export type FinalEntry = Entry & { id: number };

export interface ScanStep {
  /** The next lines in order. There may be none. */
  entries: FinalEntry[];
  /** Every line on the near side of this position has now been given. Null at the end. */
  frontier: number | null;
}

export type Printer = Pick<RunRow, 'id' | 'name' | 'parts'>;

/** Reads a chunk a step. No statement stays open between steps, so the caller may pause or stop. */
export function* scanLines(session: Session, scan: Scan): Generator<ScanStep> {
  const direction = scan.order === 'oldest' ? 1 : -1;
  const printers = new Map<number, Printer>();
  const finder = new NeighbourFinder(session, (id) => readChunk(session, id));
  // Chunks of runs that printed at the same time overlap, so lines wait until no chunk can precede them.
  let waiting: FinalEntry[] = [];
  for (const chunk of listCandidates(session, scan, scan.matcher?.requires ?? null)) {
    const frontier = direction === 1 ? chunk.first : chunk.last;
    const ready = waiting.findIndex(({ id }) => (id - frontier) * direction > 0);
    yield { entries: waiting.splice(0, ready < 0 ? waiting.length : ready), frontier };

    const { lines, run } = selectLines(session, chunk, scan, printers, finder);
    if (lines.length === 0) continue;
    waiting = [...waiting, ...toEntries(lines, run)].sort((a, b) => (a.id - b.id) * direction);
  }
  yield { entries: waiting, frontier: null };
}

/** For those that count: each chunk by itself, in no strict order, and how many there are. */
export function* selectChunks(session: Session, scan: Scan): Generator<[Selected, number]> {
  const printers = new Map<number, Printer>();
  const finder = new NeighbourFinder(session, (id) => readChunk(session, id));
  const chunks = [...listCandidates(session, scan, scan.matcher?.requires ?? null)];
  for (const chunk of chunks) yield [selectLines(session, chunk, scan, printers, finder), chunks.length];
}

function selectLines(
  session: Session,
  chunk: ChunkPlace,
  scan: Scan,
  printers: Map<number, Printer>,
  finder: NeighbourFinder,
): Selected {
  if (!printers.has(chunk.runId)) printers.set(chunk.runId, readPrinter(session, chunk.runId));
  const run = printers.get(chunk.runId)!;
  const neighboursOf = finder.in(chunk, run);
  const { after = 0, before = Infinity, matcher, test } = scan;
  const isWanted = scan.part === undefined || hasLabel(session, chunk.id, scan.part);
  const read = isWanted ? readChunk(session, chunk.id, matcher, scan.withoutText && !matcher && !test) : [];
  const lines = read.filter(
    (line) =>
      line.position > after &&
      line.position < before &&
      passes(line, run, scan) &&
      (!test || test.passes(toCounted(line, run), (direction) => neighboursOf(line, direction))),
  );
  const all = () => (matcher || !isWanted ? readChunk(session, chunk.id) : read);
  return { run, lines, all, describe: (line) => toCounted(line, run), neighboursOf };
}

function toCounted({ text, level, time, part }: Line, run: Printer): CountedLine {
  return { text, level, time, process: run.name, part: partOf(run, part) };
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
export function partialLines(session: Session, filter: Omit<Scan, 'order'> & { redrawn?: false }): Entry[] {
  const { matcher, test } = filter;
  // Building the whole query takes a tenth of a search.
  if (!session.connection.statement('SELECT 1 FROM runs WHERE pending IS NOT NULL').get()) return [];
  return pendingRuns(session, filter).flatMap((run) =>
    run
      .pending!.lines.filter(
        (line) => passes(line, run, filter) && !(line.redrawn && filter.redrawn === false),
      )
      .filter((line) => !matcher || matcher.select(line.text).length > 0)
      .filter((line) => !test || test.passes(toCounted(line, run)))
      .map((line) => ({ id: null, ...describe(line, iso(line.time), run), partial: true as const })),
  );
}

/** None, if the chunk has been pruned. */
export function readChunk(
  { connection }: Session,
  id: number,
  matcher?: Matcher,
  withoutText = false,
): StoredLine[] {
  const data = connection
    .statement<{ text: Buffer; details: Buffer; parts: Buffer | null }>(
      'SELECT text, details, parts FROM chunk_data WHERE chunk_id = ?',
    )
    .get(id);
  if (!data) return [];
  const text = withoutText ? '' : decodeText(data.text, data.details);
  const selected = matcher?.select(text);
  if (selected?.length === 0) return [];
  return decodeLines(text, data.details, data.parts, selected);
}

/** Most chunks lack a quiet part. */
function hasLabel({ connection }: Session, id: number, label: string): boolean {
  const data = connection
    .statement<{ details: Buffer; parts: Buffer | null }>(
      'SELECT details, parts FROM chunk_data WHERE chunk_id = ?',
    )
    .get(id);
  return data !== undefined && hasPart(data.details, data.parts, label);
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

function readPrinter({ connection }: Session, id: number): Printer {
  const run = connection
    .statement<{ name: string; parts: string | null }>('SELECT name, parts FROM runs WHERE id = ?')
    .get(id);
  return { id, name: run?.name ?? '', parts: JSON.parse(run?.parts ?? 'null') as Printer['parts'] };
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
