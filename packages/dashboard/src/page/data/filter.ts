import { address, changed, go, type Address, type Place } from './address.js';
import type { Query } from './api.js';

// The page's filters, as the address has them and as the routes take them.

/** Another filter gives other lines, so the place among the old ones is let go. */
export const UNPINNED: Place = { line: undefined, at: undefined };

/** The search mode in which the query is a list of conditions. */
export const FIELDS_MODE = 'fields';

const HIDES = 'pattern!=';
const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function scopeOf({ workspace, process, part, run, since, until }: Address['place']): Query {
  return { workspace, process, part, run_id: run, since, until };
}

export function filterOf(place: Address['place']): Query {
  const { q, mode, level, where } = place;
  return mode === FIELDS_MODE
    ? { ...scopeOf(place), level, where: [where, q].filter(Boolean).join('\n') }
    : { ...scopeOf(place), level, where, query: q, mode };
}

export function refilter(changes: Place): void {
  go(changed({ ...changes, ...UNPINNED }));
}

/** The address holds one condition a line. */
export function conditions(): string[] {
  return address.value.place.where?.split('\n') ?? [];
}

/** It takes the place of its opposite, with which no line could pass. */
export function withCondition(condition: string, changes?: Place): Place {
  const opposite = condition.replace(/!?=/, (operator) => (operator === '=' ? '!=' : '='));
  const others = conditions().filter((other) => other !== condition && other !== opposite);
  return changed({ ...UNPINNED, ...changes, where: [...others, condition].join('\n') });
}

export function hiding(pattern: string): string {
  return HIDES + JSON.stringify(pattern);
}

/** The conditions that hide a pattern, which hold for any process. */
export function hiddenPatterns(): string {
  return conditions()
    .filter((one) => one.startsWith(HIDES))
    .join('\n');
}

/** For a period such as the last five minutes: how far back it reaches. */
export function ageLimitMs(since: unknown): number | undefined {
  const [, count, unit] = /^(\d+)([smhd])$/.exec(String(since)) ?? [];
  return unit ? Number(count) * UNIT_MS[unit]! : undefined;
}

export function withoutCondition(condition: string): Place {
  return {
    ...UNPINNED,
    where: conditions()
      .filter((other) => other !== condition)
      .join('\n'),
  };
}
