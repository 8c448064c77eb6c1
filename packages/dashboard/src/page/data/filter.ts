import { address, changed, go, type Address, type Place } from './address.js';
import type { Query } from './api.js';

// The page's filters, as the address has them and as the routes take them.

/** Another filter gives other lines, so the place among the old ones is let go. */
export const UNPINNED: Place = { line: undefined, at: undefined };

/** The search mode in which the query is a list of conditions. */
export const FIELDS_MODE = 'fields';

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

export function withCondition(condition: string, changes?: Place): Place {
  return changed({ ...changes, ...UNPINNED, where: [...new Set([...conditions(), condition])].join('\n') });
}

export function withoutCondition(condition: string): Place {
  return {
    ...UNPINNED,
    where: conditions()
      .filter((other) => other !== condition)
      .join('\n'),
  };
}
