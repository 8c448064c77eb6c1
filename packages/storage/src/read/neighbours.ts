import { requestBegunBy, type Direction } from '@console-mcp/core';
import type { StoredLine } from '../chunks/encoding.js';
import type { Session } from './access.js';
import { listChunks, type ChunkPlace } from './list-chunks.js';
import { partOf, type RunRow } from './runs.js';

/** How far back the start of a request is sought: 50,000 lines of 300 characters. */
const MAX_CHUNKS_APART = 250;
const MAX_CHUNKS_KEPT = 2 * MAX_CHUNKS_APART;

/** The lines of a line's part before or after it as far as the next chunk, or those that began its request. */
export type NeighboursOf = (line: StoredLine, direction: Direction) => Iterable<string>;

/** The lines of a chunk that begin a request, by its key, the newest first. */
type Starts = Map<string, StoredLine[]>;

/** Finds the neighbours of the lines of one scan. A chunk is searched once for the requests that begin in it. */
export class NeighbourFinder {
  readonly #starts = new Map<number, Starts>();

  constructor(
    private readonly session: Session,
    private readonly readChunk: (id: number) => StoredLine[],
  ) {}

  in({ id, runId, first, last }: ChunkPlace, run: Pick<RunRow, 'parts'>): NeighboursOf {
    const earlier = () => listChunks(this.session, { runId, before: first, order: 'newest' });
    const later = () => listChunks(this.session, { runId, after: last, order: 'oldest' });
    const isKin = (a: StoredLine, b: StoredLine) => partOf(run, a.part) === partOf(run, b.part);

    const searched: Starts[] = [];
    const unsearched = earlier();
    const startOf = (line: StoredLine, request: string): string[] => {
      for (let back = 0; back <= MAX_CHUNKS_APART; back++) {
        if (back === searched.length) {
          const next = back === 0 ? id : (unsearched.next().value as ChunkPlace | undefined)?.id;
          if (next === undefined) break;
          searched.push(this.#startsIn(next));
        }
        const starts = searched[back]!.get(request);
        const start = starts?.find((other) => other.position < line.position && isKin(line, other));
        if (start) return [start.text];
      }
      return [];
    };

    const { readChunk } = this;
    let own: StoredLine[] | undefined;
    function* walk(line: StoredLine, step: 1 | -1): Generator<string> {
      own ??= readChunk(id);
      for (let at = own.findIndex(({ position }) => position === line.position) + step; own[at]; at += step)
        if (isKin(line, own[at]!)) yield own[at]!.text;
      const [next] = step === 1 ? later() : earlier();
      const lines = next ? readChunk(next.id).filter((other) => isKin(line, other)) : [];
      for (const { text } of step === 1 ? lines : lines.reverse()) yield text;
    }
    return (line, direction) =>
      typeof direction === 'number' ? walk(line, direction) : startOf(line, direction.request);
  }

  #startsIn(id: number): Starts {
    const starts = this.#starts.get(id) ?? findStarts(this.readChunk(id));
    // A map keeps its order, so the first is the one that was used longest ago.
    this.#starts.delete(id);
    this.#starts.set(id, starts);
    if (this.#starts.size > MAX_CHUNKS_KEPT) this.#starts.delete(this.#starts.keys().next().value!);
    return starts;
  }
}

function findStarts(lines: readonly StoredLine[]): Starts {
  const starts: Starts = new Map();
  for (const line of lines) {
    const request = requestBegunBy(line.text);
    if (request !== undefined) starts.set(request, [line, ...(starts.get(request) ?? [])]);
  }
  return starts;
}
