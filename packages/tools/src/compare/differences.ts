import { groupBy, mergeShapes, shapeOfLine, type Level } from '@console-mcp/core';
import { severity } from '../render/counts.js';
import type { Example, Output } from './output.js';

const PAIRS_LISTED = 100;
const PAIRS_OF_A_PATTERN = 20;

export interface PatternCount {
  pattern: string;
  count: number;
  first_id: number;
  example: string;
  level: Level;
}

/** A line of the run, and the line that the base has in its place. */
interface Pair {
  line: string;
  base_line: string;
  first_id: number;
}

export interface Differences {
  added: PatternCount[];
  removed: PatternCount[];
  changed: { pattern: string; count: number; base_count: number; first_id: number }[];
  /** Lines that both runs print, with other values. */
  values: (Pair & { pattern: string })[];
  /** `line` now comes before `base_line`, which it used to follow. */
  moved: Pair[];
  /** Differences that are in none of the lists. */
  unlisted: number;
}

/** The indexes of a line of the run and of one of the base. */
type Indexes = [now: number, before: number];

/** The lines of one pattern in one run: all of them, and those that the other run has no match for. */
interface Side {
  all: number[];
  unmatched: number[];
}

export async function findDifferences(run: Output, base: Output): Promise<Differences> {
  resolvePossibleIds(run, base);
  const found: Differences = { added: [], removed: [], changed: [], values: [], moved: [], unlisted: 0 };
  // If one run was not read to its end, the other's later lines would all look like differences.
  const end = Math.min(...[run, base].map(({ isTruncated, keys }) => (isTruncated ? keys.length : Infinity)));
  for (const output of [run, base]) output.keys = output.keys.slice(0, end);
  if (isSameList(run.keys, base.keys)) return found;

  const [now, before] = numbered(run.keys, base.keys);
  const pairs: { turn: number; of: number; pattern: string; at: Indexes }[] = [];
  const examples = new Map([...base.examples, ...run.examples]);
  const patterns = patternsOf([...examples]);
  const [ours, theirs] = [sidesOf(run, now, before, patterns), sidesOf(base, before, now, patterns)];
  const none: Side = { all: [], unmatched: [] };
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const [own, other] = [ours.get(key) ?? none, theirs.get(key) ?? none];
    if (own.unmatched.length + other.unmatched.length === 0) continue;
    const [count, base_count] = [own.all.length, other.all.length];
    if (key === undefined) {
      found.unlisted += Math.max(own.unmatched.length, other.unmatched.length);
      continue;
    }
    const pattern = key.slice(key.indexOf(' ') + 1);
    if (base_count === 0 || count === 0) {
      const [{ ids, shapes }, { unmatched }, list] =
        count > 0 ? [run, own, found.added] : [base, other, found.removed];
      const { message: example, level } = examples.get(shapes[unmatched[0]!]!)!;
      list.push({ pattern, count: unmatched.length, first_id: ids[unmatched[0]!]!, example, level });
    } else if (count !== base_count)
      found.changed.push({ pattern, count, base_count, first_id: run.ids[own.unmatched[0] ?? own.all[0]!]! });
    // Only a change of level leaves equal counts with more unmatched lines on one side.
    else found.unlisted += Math.abs(own.unmatched.length - other.unmatched.length);
    // With ids 1…100 against 100…199, the two 100s match only by chance, so lines are paired by position.
    const pairsByPosition = count === base_count && own.unmatched.length > count / 2;
    const [these, those] = pairsByPosition ? [own.all, other.all] : [own.unmatched, other.unmatched];
    let turn = 0;
    for (let at = 0; at < Math.min(these.length, those.length); at++) {
      if (now[these[at]!] === before[those[at]!]) continue;
      if (turn < PAIRS_OF_A_PATTERN) pairs.push({ turn, of: count, pattern, at: [these[at]!, those[at]!] });
      turn++;
    }
    found.unlisted += turn;
  }

  const toPair = async ([own, other]: Indexes): Promise<Pair> => ({
    line: await run.textAt(own),
    base_line: await base.textAt(other),
    first_id: run.ids[own]!,
  });
  // Take one pair of each pattern in turn, the rarest first: a setting printed once goes before access lines.
  pairs.sort((a, b) => a.turn - b.turn || a.of - b.of);
  for (const { pattern, at } of pairs.slice(0, PAIRS_LISTED))
    found.values.push({ pattern, ...(await toPair(at)) });
  const moves = findMoves(run, base, now, before);
  for (const at of moves.slice(0, PAIRS_OF_A_PATTERN)) found.moved.push(await toPair(at));
  found.unlisted += moves.length - found.moved.length - found.values.length;

  const ratio = ({ count, base_count }: Differences['changed'][number]) =>
    Math.abs(Math.log(count / base_count));
  found.changed.sort((a, b) => ratio(b) - ratio(a));
  for (const list of [found.added, found.removed]) list.sort((a, b) => severity(b) - severity(a));
  return found;
}

/** "job 12345678" counts as having an id if either run has such a line with a certain one, as "job 3fa9c2d1". */
function resolvePossibleIds(...outputs: Output[]): void {
  if (outputs.every(({ alternatives }) => alternatives.size === 0)) return;
  const known = new Set<number>();
  for (const { keys, alternatives } of outputs)
    keys.forEach((key, at) => alternatives.has(at) || known.add(key));
  for (const { keys, alternatives } of outputs)
    for (const [at, key] of alternatives) if (known.has(key)) keys[at] = key;
}

/** The level and pattern of each shape. A request that now fails, or a line that is now a warning, gets another. */
function patternsOf(examples: readonly [number, Example][]): Map<number, string> {
  const shapes = examples.map(([, { message }]) => shapeOfLine(message));
  const patterns = mergeShapes(new Set(shapes));
  return new Map(
    examples.map(([shape, { level, status }], at) => [
      shape,
      `${level} ${patterns.get(shapes[at]!)}${status ? ` (status ${status})` : ''}`,
    ]),
  );
}

/** Gives equal lines one small number, by which they can be counted in an array. */
function numbered(these: readonly number[], those: readonly number[]): [number[], number[]] {
  const numbers = new Map<number, number>();
  const numberOf = (key: number): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  return [these.map(numberOf), those.map(numberOf)];
}

function sidesOf(
  { shapes }: Output,
  keys: readonly number[],
  otherKeys: readonly number[],
  patterns: ReadonlyMap<number, string>,
): Map<string | undefined, Side> {
  const left = new Int32Array(keys.length + otherKeys.length);
  for (const key of otherKeys) left[key]!++;
  const isUnmatched = keys.map((key) => --left[key]! < 0);
  const lines = groupBy(keys.keys(), (at) => patterns.get(shapes[at]!));
  return new Map(
    [...lines].map(([key, all]) => [key, { all, unmatched: all.filter((at) => isUnmatched[at]) }]),
  );
}

/** The start of each block of reordered lines. Order is compared only within one stream of one part. */
function findMoves(run: Output, base: Output, now: number[], before: number[]): Indexes[] {
  const moves: Indexes[] = [];
  // A pty carries both stdout and stderr, so it is compared with each of them.
  const partOf = (lane: string): string => lane.replace(/ (?:pty|stdout|stderr)$/, '');
  for (const [lane, own] of run.lanes)
    for (const [baseLane, other] of base.lanes) {
      const isTerminal = lane.endsWith(' pty') || baseLane.endsWith(' pty');
      if (lane !== baseLane && !(isTerminal && partOf(lane) === partOf(baseLane))) continue;
      const surplus = new Int32Array(now.length + before.length);
      for (const at of own) if (at < now.length) surplus[now[at]!]!++;
      for (const at of other) if (at < before.length) surplus[before[at]!]!--;
      const those = other.filter((at) => surplus[before[at]!] === 0);
      // The sum returns to 0 where both have printed the same lines again.
      let balance = 0;
      for (const [at, index] of own.filter((at) => surplus[now[at]!] === 0).entries()) {
        const [key, baseKey] = [run.keys[index]!, base.keys[those[at]!]!];
        if (balance === 0 && key !== baseKey) moves.push([index, those[at]!]);
        balance = (balance + (key | 0) - (baseKey | 0)) | 0;
      }
    }
  return moves;
}

function isSameList(these: readonly number[], those: readonly number[]): boolean {
  return these.length === those.length && these.every((key, at) => key === those[at]);
}
