import { bytesOf } from './bytes.js';
import type { Rule } from './rule.js';

const LOWER_CASE = 0x20;

interface Trigger {
  text: string;
  countsAt: Rule['countsAt'];
  /** Indexes into the list of rules. */
  rules: number[];
}

/**
 * Finds, in one pass over a text, the rules whose triggers it holds. A regular expression of two
 * hundred alternatives tries them all at each character; this looks up a hash of the next three.
 */
export class Prefilter {
  /** By hash, a bit for each fourth character that a trigger may have. */
  private readonly fourths = new Int32Array(1 << 14);
  private readonly triggers = new Map<number, Trigger[]>();

  constructor(private readonly rules: readonly Rule[]) {
    rules.forEach(({ triggers, countsAt }, rule) => {
      for (const text of triggers) {
        const slot = hash(bytesOf(text).getInt32(0, true));
        this.fourths[slot]! |= text.length > 3 ? 1 << text.charCodeAt(3) : -1;
        const bucket = this.triggers.get(slot) ?? [];
        const same = bucket.find((other) => other.text === text && other.countsAt === countsAt);
        if (same) same.rules.push(rule);
        else this.triggers.set(slot, [...bucket, { text, countsAt, rules: [rule] }]);
      }
    });
  }

  /** The rules whose triggers a line holds, in their given order. */
  rulesFor(line: string): Rule[] {
    const found: number[] = [];
    for (const { rules } of this.scan(line, bytesOf(line)))
      for (const rule of rules) if (!found.includes(rule)) found.push(rule);
    return found.sort((a, b) => a - b).map((rule) => this.rules[rule]!);
  }

  /** The triggers that count, and where they begin. */
  scan(text: string, bytes: DataView): { at: number; rules: number[] }[] {
    const found = [];
    const { fourths } = this;
    const { length } = text;
    for (let at = seek(fourths, bytes, 0, length); at < length; at = seek(fourths, bytes, at + 1, length)) {
      for (const { text: trigger, countsAt, rules } of this.triggers.get(hash(bytes.getInt32(at, true)))!) {
        const end = at + trigger.length;
        if (end <= length && startsAt(bytes, at, trigger) && countsAt?.(text, end) !== false)
          found.push({ at, rules });
      }
    }
    return found;
  }
}

/** The first position at which a trigger may begin, or one that is not before `end`. */
function seek(fourths: Int32Array, bytes: DataView, from: number, end: number): number {
  let at = from;
  for (; at < end; at += 4) {
    const some =
      mayBegin(fourths, bytes, at) |
      mayBegin(fourths, bytes, at + 1) |
      mayBegin(fourths, bytes, at + 2) |
      mayBegin(fourths, bytes, at + 3);
    if (some & 1) break;
  }
  while (at < end && !(mayBegin(fourths, bytes, at) & 1)) at++;
  return at;
}

/** The answer is the lowest bit. A shift counts modulo 32, which ignores the letter case. */
function mayBegin(fourths: Int32Array, bytes: DataView, at: number): number {
  const word = bytes.getInt32(at, true);
  return fourths[hash(word)]! >> (word >> 24);
}

/** 14 bits from a word's first three bytes, in either letter case. A named constant would be a variable once bundled. */
function hash(word: number): number {
  return Math.imul(word | 0xff202020, 0x9e3779b1) >>> 18;
}

function startsAt(bytes: DataView, start: number, trigger: string): boolean {
  for (let index = 0; index < trigger.length; index++) {
    if ((bytes.getUint8(start + index) ^ trigger.charCodeAt(index)) & ~LOWER_CASE) return false;
  }
  return true;
}
