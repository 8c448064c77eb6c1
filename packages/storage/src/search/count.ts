import {
  readFields,
  Tally,
  type CountQuery,
  type Counts,
  type Direction,
  type LineQuery,
  type MatchCount,
} from '@console-mcp/core';
import type { Access } from '../read/access.js';
import { readChunks } from '../read/line-batches.js';
import type { Selected } from '../read/scan.js';
import { resolveWhere, TIME_LIMIT_MS } from './search.js';

/** Clients give up on a call after a minute. */
const COUNT_LIMIT_MS = 30_000;
/** A quick count reads all of so many chunks. Of more it cannot tell the total, and a few give a lower bound. */
const QUICK_CHUNKS = { all: 32, few: 3 };
const MAX_NAMES = 2000;

export async function countLines(access: Access, query: CountQuery): Promise<Counts> {
  const tally = new Tally({ ...query, where: await resolveWhere(access, query) });
  const deadline = performance.now() + COUNT_LIMIT_MS;
  const isWhole = await visit(access, { ...query, where: undefined }, ({ lines, describe, neighboursOf }) => {
    if (tally.isFull || performance.now() > deadline) return false;
    let current = lines[0]!;
    const neighbours = (direction: Direction) => neighboursOf(current, direction);
    for (current of lines) tally.add(describe(current), current.position, neighbours);
    return true;
  });
  return tally.finish(isWhole);
}

export async function countMatches(
  access: Access,
  query: LineQuery,
  effort: 'quick' | 'full',
): Promise<MatchCount> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  let [total, chunks] = [0, 0];
  const complete = await visit(access, query, ({ lines }, among) => {
    total += lines.length;
    if (effort === 'full') return performance.now() < deadline;
    return among <= QUICK_CHUNKS.all || ++chunks < QUICK_CHUNKS.few;
  });
  return { total, complete };
}

export async function listFields(
  access: Access,
  query: LineQuery,
  sought: readonly string[],
): Promise<string[]> {
  const names = new Set<string>();
  let chunks = 0;
  const leaves = sought.map((name) => name.split('.').at(-1)!);
  await visit(access, query, ({ lines, neighboursOf }) => {
    // The first chunks show which fields there are. Beyond them a sample does, with any line that may have one sought.
    const stride = ++chunks <= 20 ? 1 : 50;
    lines.forEach((line, index) => {
      if (index % stride !== 0 && !leaves.some((leaf) => line.text.includes(leaf) && !names.has(leaf)))
        return;
      for (const name of readFields(line.text, (direction) => neighboursOf(line, direction)).fields.keys())
        if (names.size < MAX_NAMES || sought.includes(name)) names.add(name);
    });
    return !sought.every((name) => names.has(name));
  });
  return [...names];
}

/** Gives the lines stored so far, a chunk at a time with the number of chunks, until told to stop. True if it got to the end. */
async function visit(
  access: Access,
  query: LineQuery,
  take: (selected: Selected, among: number) => boolean,
): Promise<boolean> {
  let goesOn = true;
  for await (const step of readChunks(access, query)) {
    if (!goesOn) return false;
    goesOn = take(...step);
  }
  return true;
}
