import type { Rule } from './rule.js';

const SLOTS = 1 << 15;
const LOWER_CASE_BIT = 32;

/**
 * Finds, in one pass over a line, the rules whose triggers it holds. A regular expression of a
 * hundred alternatives tries them all at each character; this looks up a hash of the last three.
 */
export class Gate {
  /** By hash, the index of a bucket; 0 where no trigger ends so. */
  private readonly slots = new Uint16Array(SLOTS);
  private readonly buckets: { trigger: string; rule: Rule }[][] = [[]];

  constructor(private readonly rules: readonly Rule[]) {
    for (const rule of rules) {
      for (const trigger of rule.triggers) {
        let hash = 0;
        for (let index = 0; index < trigger.length; index++) hash = roll(hash, trigger.charCodeAt(index));
        const bucket = (this.slots[hash] ||= this.buckets.push([]) - 1);
        this.buckets[bucket]?.push({ trigger, rule });
      }
    }
  }

  /** In the order of the table; undefined if there is none. */
  rulesFor(line: string): Rule[] | undefined {
    const { slots } = this;
    const { length } = line;
    let found: Rule[] | undefined;
    let hash = 0;
    for (let index = 0; index < length; index++) {
      hash = roll(hash, line.charCodeAt(index));
      const bucket = slots[hash];
      if (!bucket) continue;
      for (const { trigger, rule } of this.buckets[bucket] ?? []) {
        if (endsAt(line, index + 1, trigger) && !found?.includes(rule)) (found ??= []).push(rule);
      }
    }
    return found && found.length > 1 ? this.rules.filter((rule) => found.includes(rule)) : found;
  }
}

function roll(hash: number, code: number): number {
  return ((hash << 5) ^ (code | LOWER_CASE_BIT)) & (SLOTS - 1);
}

function endsAt(line: string, end: number, trigger: string): boolean {
  const start = end - trigger.length;
  if (start < 0) return false;
  for (let index = 0; index < trigger.length; index++) {
    if ((line.charCodeAt(start + index) ^ trigger.charCodeAt(index)) & ~LOWER_CASE_BIT) return false;
  }
  return true;
}
