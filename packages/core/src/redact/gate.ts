import type { Rule } from './rule.js';

const HASH_MASK = (1 << 15) - 1;
const LOWER_CASE = 0x20;
const SCRATCH_BYTES = 1 << 16;

const encoder = new TextEncoder();

/**
 * Finds, in one pass over a line, the rules whose triggers it holds. A regular expression of two
 * hundred alternatives tries them all at each character; this looks up a hash of the last three.
 * It reads bytes, four at a time, since `charCodeAt` on a slice of a larger string is slow.
 */
export class Gate {
  /** By hash, the index of a bucket; 0 where no trigger ends so. */
  private readonly slots = new Uint16Array(HASH_MASK + 1);
  private readonly buckets: { trigger: string; rule: number; endsWord: boolean }[][] = [[]];
  private readonly scratch = new Uint8Array(SCRATCH_BYTES);
  private readonly scratchView = new DataView(this.scratch.buffer);

  constructor(private readonly rules: readonly Rule[]) {
    rules.forEach(({ triggers, triggersEndWords: endsWord = false }, rule) => {
      for (const trigger of triggers) {
        let hash = 0;
        for (const character of trigger.slice(-3)) hash = roll(hash, character.charCodeAt(0));
        const bucket = (this.slots[hash] ||= this.buckets.push([]) - 1);
        this.buckets[bucket]!.push({ trigger, rule, endsWord });
      }
    });
  }

  /** In the order of the table; undefined if there is none. */
  rulesFor(line: string): Rule[] | undefined {
    const room = 3 * line.length + 4;
    const bytes = room <= SCRATCH_BYTES ? this.scratch : new Uint8Array(room);
    const view = bytes === this.scratch ? this.scratchView : new DataView(bytes.buffer);
    const length = encoder.encodeInto(line, bytes).written;
    // What an earlier line left here must not read as this line's next letter.
    bytes[length] = 0;
    const { slots } = this;
    let found: number[] | undefined;
    let fourth = 0;
    for (let at = 0; at < length; at += 4) {
      const word = view.getInt32(at, true);
      const first = roll(fourth, word & 0xff);
      const second = roll(first, (word >> 8) & 0xff);
      const third = roll(second, (word >> 16) & 0xff);
      fourth = roll(third, word >>> 24);
      if ((slots[first]! | slots[second]! | slots[third]! | slots[fourth]!) === 0) continue;
      found = this.collect(found, first, bytes, at + 1);
      if (at + 2 <= length) found = this.collect(found, second, bytes, at + 2);
      if (at + 3 <= length) found = this.collect(found, third, bytes, at + 3);
      if (at + 4 <= length) found = this.collect(found, fourth, bytes, at + 4);
    }
    if (!found) return undefined;
    let rules: Rule[] | undefined;
    for (const index of found) {
      const rule = this.rules[index]!;
      if (!rule.alsoNeeds || line.includes(rule.alsoNeeds)) (rules ??= []).push(rule);
    }
    return rules;
  }

  /** Adds, keeping their order, the rules with a trigger that ends at `end`. */
  private collect(
    found: number[] | undefined,
    hash: number,
    bytes: Uint8Array,
    end: number,
  ): number[] | undefined {
    const bucket = this.slots[hash];
    if (!bucket) return found;
    const wordGoesOn = bytes[end]! >= 0x61 && bytes[end]! <= 0x7a;
    for (const { trigger, rule, endsWord } of this.buckets[bucket]!) {
      if (endsWord && wordGoesOn) continue;
      if (!endsAt(bytes, end, trigger) || found?.includes(rule)) continue;
      found ??= [];
      let place = found.length;
      for (; place > 0 && found[place - 1]! > rule; place--) found[place] = found[place - 1]!;
      found[place] = rule;
    }
    return found;
  }
}

function roll(hash: number, byte: number): number {
  return ((hash << 5) ^ (byte | LOWER_CASE)) & HASH_MASK;
}

function endsAt(bytes: Uint8Array, end: number, trigger: string): boolean {
  const start = end - trigger.length;
  if (start < 0) return false;
  for (let index = 0; index < trigger.length; index++) {
    if ((bytes[start + index]! ^ trigger.charCodeAt(index)) & ~LOWER_CASE) return false;
  }
  return true;
}
