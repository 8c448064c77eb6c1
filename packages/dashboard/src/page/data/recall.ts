import type { ErrorGroup, ErrorStatus } from '@console-mcp/core';
import type { ShownLine } from '../../replies.js';
import type { Query } from './api.js';
import type { ErrorsReply, RunsReply } from './replies.js';

// What the page can still show once the server has gone: all that it had loaded, narrowed as the server would.

const MAX_LINES = 4000;
const lines = new Map<number, ShownLine>();

/** One fingerprint can occur in several processes, parts and checkouts, and at several places. */
export function keyOf({ fingerprint, process_name, part, root, project, file, line }: ErrorGroup): string {
  return [fingerprint, process_name, part, root ?? project, file, line].filter(Boolean).join('.');
}

/** Of errors in the tool's order, the one that best explains a run's end. */
export function causeOf(runId: number, errors: readonly ErrorGroup[]): ErrorGroup | undefined {
  const own = errors.filter(({ process_id }) => process_id === runId);
  return own.find(({ fatal }) => fatal) ?? own[0];
}

export function recallErrors(query: Query): (replies: ErrorsReply[]) => ErrorsReply {
  return (replies) => {
    const known = new Map(replies.flatMap(({ errors }) => errors.map((group) => [keyOf(group), group])));
    const errors = [...known.values()].filter(({ process_name: process, part, root: workspace }) =>
      agrees(query, { process, part, workspace }),
    );
    const count = (status: ErrorStatus) => errors.filter((group) => group.status === status).length;
    const counts = { new: count('new'), recurring: count('recurring'), not_seen: count('not_seen') };
    return { total: errors.length, counts, errors };
  };
}

export function recallRuns(query: Query): (replies: RunsReply[]) => RunsReply {
  return (replies) => {
    const known = new Map(replies.flatMap(({ processes }) => processes.map((run) => [run.id, run])));
    const processes = [...known.values()]
      .filter(({ name: process, project, root: workspace, status }) =>
        agrees(query, { process, project, workspace, active_only: status === 'running' }),
      )
      .sort((a, b) => b.id - a.id);
    return { total: processes.length, processes };
  };
}

export function rememberLines(entries: readonly ShownLine[]): void {
  for (const line of entries) if (line.id !== null) lines.set(line.id, line);
  for (const id of lines.keys()) if (lines.size > MAX_LINES) lines.delete(id);
}

/** None for a filter that only the server can apply. */
export function recallLines(query: Query): ShownLine[] {
  if ([query.query, query.where, query.since, query.until].some(Boolean)) return [];
  if (query.workspace && !query.process) return [];
  return [...lines.values()]
    .filter(({ process_name: process, process_id: run_id, part, level }) =>
      agrees(query, { process, run_id, part, level }),
    )
    .map((line) => ({ ...line, matches: undefined }))
    .sort((a, b) => a.id! - b.id!);
}

function agrees(query: Query, facts: Record<string, unknown>): boolean {
  return Object.entries(facts).every(([name, fact]) => !query[name] || String(query[name]) === String(fact));
}
