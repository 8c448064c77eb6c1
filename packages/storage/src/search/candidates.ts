import type { Requirement } from '@console-mcp/core';
import { idFilterTest } from '../chunks/id-filter.js';
import { trigramQuery } from '../chunks/trigrams.js';
import type { Session } from '../read/access.js';
import { listChunks, type ChunkIds, type ChunkPlace, type ChunkRange } from '../read/list-chunks.js';

type FilterTest = (bits: Uint8Array) => boolean;

/** The chunks that may hold a match, by the index. Any that is not indexed yet may. */
export function* listCandidates(
  session: Session,
  range: ChunkRange,
  requirement: Requirement,
): Generator<ChunkPlace> {
  const { connection } = session;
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
  const among =
    expression === null
      ? undefined
      : connection
          .statement<ChunkIds>(
            `SELECT json_group_array(id) AS ids, (SELECT ifnull(max(id), 0) FROM chunks) AS newest
             FROM (SELECT rowid AS id FROM chunk_index(?) UNION ALL SELECT id FROM chunks WHERE state <> 'indexed')`,
          )
          .get(expression);
  const filters = connection.statement<Buffer>('SELECT bits FROM chunk_filters WHERE chunk_id = ?').pluck();
  for (const chunk of listChunks(session, { ...range, among })) {
    const bits = filterTest && filters.get(chunk.id);
    if (!bits || filterTest(bits)) yield chunk;
  }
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
