import type { Neighbours } from '../fields/access-logs.js';
import { readFields } from '../fields/fields.js';
import { detach, toNumber, type FieldValue } from '../fields/values.js';
import type { CountQuery, Counts, LineGroup, Stats } from '../log-store.js';
import { mergeShapes } from '../patterns/merge.js';
import { MAX_KEY_CHARS, VARIABLE } from '../patterns/shape.js';
import { LEVELS } from '../types.js';
import { LineTest, type CountedLine } from './line-test.js';
import { MAX_SHAPES } from './pattern-filter.js';

const MAX_GROUPS = 50_000;
/** Percentiles are exact, so every value is kept: eight bytes each. */
const MAX_VALUES = 6_000_000;
const MAX_NAMES = 500;
const SIEVE_BITS = 2 ** 26;

interface Group extends Omit<LineGroup, 'stats' | 'level'> {
  worst: number;
  values: number[] | undefined;
}

/** Counts lines by group, in bounded memory. */
export class Tally {
  readonly #query: CountQuery;
  readonly #test: LineTest;
  readonly #keys: ((line: CountedLine) => FieldValue | undefined)[];
  readonly #stat: ((line: CountedLine) => FieldValue | undefined) | undefined;
  /** Which of the keys is the pattern, or -1. */
  readonly #patternAt: number;
  readonly #names = new Set<string>();
  #groups = new Map<string, Group>();
  /** Patterns that were learnt when the shapes grew too many, by their number of words. */
  #learnt = new Map<number, string[][]>();
  #room: number;
  #total = 0;
  /** Once groups have been dropped, a value must come twice to get a group. This has a bit for each hash seen. */
  #sieve: Uint8Array | undefined;
  #values = 0;

  constructor(query: CountQuery) {
    const { where = [], groupBy, stats } = query;
    this.#query = query;
    this.#test = new LineTest(where, [...groupBy, ...(stats === undefined ? [] : [stats])], ({ fields }) =>
      this.#note(fields),
    );
    this.#keys = groupBy.map((name) => this.#test.getter(name));
    this.#stat = stats === undefined ? undefined : this.#test.getter(stats);
    this.#patternAt = groupBy.findIndex((name) => name === 'pattern' || name === 'shape');
    this.#room = this.#patternAt < 0 ? MAX_GROUPS : MAX_SHAPES;
  }

  /** It can take no more lines. */
  get isFull(): boolean {
    return this.#values >= MAX_VALUES;
  }

  add(line: CountedLine, id: number, neighbours?: Neighbours): void {
    if (!this.#test.passes(line, neighbours)) return;
    const key = this.#keys.map((get) => get(line) ?? null);
    if (this.#learnt.size > 0) key[this.#patternAt] = this.#recognise(key[this.#patternAt] as string);
    const name = nameOf(key);
    const group = this.#groups.get(name) ?? this.#open(name, key, line, id, neighbours);
    const { time } = line;
    this.#total++;
    if (!group) return;
    group.count++;
    if (id < group.firstId) group.firstId = id;
    if (id > group.lastId) group.lastId = id;
    if (time < group.firstTime) group.firstTime = time;
    if (time > group.lastTime) group.lastTime = time;
    if (line.level !== LEVELS[group.worst]) group.worst = Math.max(group.worst, LEVELS.indexOf(line.level));
    const value = this.#stat ? toNumber(this.#stat(line)) : NaN;
    if (Number.isNaN(value)) return;
    (group.values ??= []).push(value);
    this.#values++;
  }

  finish(isWhole: boolean): Counts {
    if (this.#query.groupBy.includes('pattern')) this.#mergePatterns();
    const groups = Array.from(this.#groups.values(), ({ worst, values, ...group }) => ({
      ...group,
      level: LEVELS[worst]!,
      stats: values && statsOf(values),
    }));
    const cut = !isWhole
      ? `the count stopped at its limit of ${this.isFull ? 'values' : 'time'}, before the newest lines`
      : this.#sieve
        ? `over ${this.#room} distinct values: the rarest were dropped, so the rows may be undercounted`
        : undefined;
    return { total: this.#total, groups, cut, fields: [...this.#names] };
  }

  #open(
    name: string,
    key: FieldValue[],
    line: CountedLine,
    id: number,
    neighbours?: Neighbours,
  ): Group | undefined {
    if (this.#sieve && !isRepeat(this.#sieve, name)) return undefined;
    if (this.#groups.size >= this.#room) this.#makeRoom();
    if (this.#patternAt >= 0 && this.#groups.size < 1000)
      this.#note(readFields(line.text, neighbours).fields);
    const group: Group = this.#groups.get(name) ?? {
      key: key.map((value) => (typeof value === 'string' ? detach(value.slice(0, MAX_KEY_CHARS)) : value)),
      count: 0,
      firstId: id,
      lastId: id,
      firstTime: line.time,
      lastTime: line.time,
      worst: 0,
      values: undefined,
    };
    this.#groups.set(detach(name), group);
    return group;
  }

  #note(fields: ReadonlyMap<string, FieldValue>): void {
    for (const name of fields.keys())
      if (this.#names.size < MAX_NAMES && !this.#names.has(name)) this.#names.add(detach(name));
  }

  /** The smaller half goes, so a value that is common survives however late it first comes. */
  #makeRoom(): void {
    if (this.#patternAt >= 0 && !this.#sieve) this.#mergePatterns();
    if (this.#groups.size < this.#room / 2) return;
    const all = [...this.#groups].sort(([, a], [, b]) => b.count - a.count);
    for (const [, { values }] of all.splice(this.#room / 2)) this.#values -= values?.length ?? 0;
    this.#sieve ??= new Uint8Array(SIEVE_BITS / 8);
    this.#groups = new Map(all);
  }

  #mergePatterns(): void {
    const at = this.#patternAt;
    const groups = [...this.#groups.values()].sort((a, b) => a.firstId - b.firstId);
    const patterns = mergeShapes(new Set(groups.map(({ key }) => key[at] as string)));
    const learnt = new Set([...patterns].flatMap(([shape, pattern]) => (shape === pattern ? [] : pattern)));
    for (const words of Array.from(learnt, (pattern) => pattern.split(' ')))
      this.#learnt.set(words.length, [...(this.#learnt.get(words.length) ?? []), words]);
    this.#groups = new Map();
    for (const group of groups) {
      group.key[at] = patterns.get(group.key[at] as string)!;
      const into = this.#groups.get(nameOf(group.key));
      if (into) absorb(into, group);
      else this.#groups.set(nameOf(group.key), group);
    }
  }

  #recognise(shape: string): string {
    const words = shape.split(' ');
    const fits = (pattern: string[]) =>
      pattern.every((word, at) => word === words[at] || word.includes(VARIABLE));
    return this.#learnt.get(words.length)?.find(fits)?.join(' ') ?? shape;
  }
}

/** 500 and "500" are one value. */
function nameOf(key: readonly FieldValue[]): string {
  let name = '';
  for (const value of key) {
    const text =
      value === null ? '\u0001' : typeof value === 'string' ? value.slice(0, MAX_KEY_CHARS) : String(value);
    name = key.length === 1 ? text : `${name}\0${text}`;
  }
  return name;
}

function isRepeat(sieve: Uint8Array, name: string): boolean {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x1000193);
  const bit = (hash >>> 0) % SIEVE_BITS;
  const before = sieve[bit >> 3]!;
  return (sieve[bit >> 3] = before | (1 << (bit & 7))) === before;
}

function absorb(into: Group, group: Group): void {
  into.count += group.count;
  into.lastId = Math.max(into.lastId, group.lastId);
  into.firstTime = Math.min(into.firstTime, group.firstTime);
  into.lastTime = Math.max(into.lastTime, group.lastTime);
  into.worst = Math.max(into.worst, group.worst);
  for (const value of group.values ?? []) (into.values ??= []).push(value);
}

/** By nearest rank, so each percentile is a value that occurred. */
export function statsOf(values: readonly number[]): Stats {
  const sorted = Float64Array.from(values).sort();
  const at = (percent: number) => sorted[Math.ceil((percent * sorted.length) / 100) - 1]!;
  const sum = Number(sorted.reduce((all, value) => all + value).toPrecision(15));
  return { min: sorted[0]!, p50: at(50), p95: at(95), p99: at(99), max: sorted.at(-1)!, sum };
}
