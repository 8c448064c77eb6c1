import type { Requirement } from '@console-mcp/core';
import { idFilterTest } from '../chunks/id-filter.js';
import { trigramQuery } from '../chunks/trigrams.js';
import type { Session } from '../read/access.js';

type FilterTest = (bits: Uint8Array) => boolean;

/** Tells by the index which chunks may hold a match. Any that is not indexed yet may. */
export function narrow({ connection }: Session, requirement: Requirement): (chunkId: number) => boolean {
  const expression = combine<string>(
    requirement,
    trigramQuery,
    (parts, all) => `(${parts.join(all ? ' AND ' : ' OR ')})`,
  );
  const filterTest = combine<FilterTest>(
    requirement,
    idFilterTest,
    (tests, all) => (bits) => tests[all ? 'every' : 'some']((test) => test(bits)),
  );
  if (expression === null && filterTest === null) return () => true;

  const ids = (sql: string, ...values: string[]) =>
    connection
      .statement<number>(sql)
      .pluck()
      .all(...values);
  const { unindexed, hits, newest } = connection.read(() => ({
    unindexed: new Set(ids("SELECT id FROM chunks WHERE state <> 'indexed'")),
    hits: expression === null ? null : new Set(ids('SELECT rowid FROM chunk_index(?)', expression)),
    newest: ids('SELECT max(id) FROM chunks')[0] ?? 0,
  }));
  const filters = connection.statement<Buffer>('SELECT bits FROM chunk_filters WHERE chunk_id = ?').pluck();
  return (id) => {
    if (unindexed.has(id) || id > newest) return true;
    if (hits && !hits.has(id)) return false;
    const bits = filterTest && filters.get(id);
    return !bits || filterTest(bits);
  };
}

/** Null stands for no constraint, in the result as in `term`'s. */
function combine<T>(
  requirement: Requirement,
  term: (text: string) => T | null,
  join: (parts: T[], all: boolean) => T,
): T | null {
  if (requirement === null) return null;
  if (typeof requirement === 'string') return term(requirement);
  const all = 'all' in requirement;
  const parts = (all ? requirement.all : requirement.any).map((part) => combine(part, term, join));
  const known = parts.filter((part) => part !== null);
  if (known.length === 0 || (!all && known.length < parts.length)) return null;
  return known.length === 1 ? known[0]! : join(known, all);
}
