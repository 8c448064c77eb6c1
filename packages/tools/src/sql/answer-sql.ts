import { InputError, type LineQuery, type Run } from '@console-mcp/core';
import { QueryPool, type SqlResult } from '@console-mcp/storage';
import { describeMissingField } from '../logs/line-filter.js';
import { gapsIn } from '../logs/scope.js';
import type { TableReply } from '../render/table.js';
import type { AnyHostContext } from '../tool.js';
import type { Question } from './worker.js';

const MAX_ROWS = 100_000;
/** Clients give up on a call after a minute. */
const TIME_LIMIT_MS = 50_000;

let pool: QueryPool<Question, SqlResult> | undefined;

/** What `query_logs` does with `sql`. `run` is set where the filter is that one run. */
export async function answerSql(
  { store, remote, env }: AnyHostContext,
  { signal, ...filter }: LineQuery,
  { sql, limit = MAX_ROWS, run }: { sql: string; limit?: number; run?: Run },
): Promise<TableReply & { notices: string[] }> {
  const source = remote ? { host: remote.host, env } : { dir: store.dir };
  const result = await ask({ source, query: { ...filter, sql, limit: Math.min(limit, MAX_ROWS) } }, signal);
  const { roots, project, process, runId, part, since, until } = filter;
  const scope = { roots, project, process, runId, part };
  const missing = await describeMissingField(store, { ...scope, since, until }, result.unseenFields);
  // For a single run, the heading already shows its dropped lines.
  const dropped = run ? [] : await gapsIn(store, scope);
  const columns = uniqueNames(result.columns);
  return {
    columns,
    rows: result.rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [columns[at]!, cell]))),
    left_out: result.total - result.rows.length,
    lines: result.lines,
    runs: result.runs,
    run,
    notices: [...(missing ? [missing.replace(/\.$/, '')] : []), ...dropped],
  };
}

function ask(question: Question, signal: AbortSignal | undefined): Promise<SqlResult> {
  pool ??= new QueryPool({
    entry: new URL('sql-worker.js', import.meta.url),
    heapMb: 1024,
    timeLimitMs: TIME_LIMIT_MS,
    stopped,
    failure: (message) => new Error(message),
  });
  return pool.run(question, signal);
}

function stopped(limit: string): InputError {
  return new InputError(
    `The query was stopped at its ${limit} limit. Choose fewer lines with process, run_id, since, level or query. ` +
      'Join with =, use lag() for neighbours, and avoid a regex with nested repeats such as (a+)+.',
  );
}

/** `select a.id, b.id` gives `id` and `id:2`, so that an object can hold both. */
function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let free = name;
    for (let count = 2; taken.has(free); count++) free = `${name}:${count}`;
    taken.add(free);
  }
  return [...taken];
}
