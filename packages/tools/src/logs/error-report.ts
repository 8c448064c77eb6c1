import {
  judgeErrors,
  type Cursor,
  type ErrorGroup,
  type ErrorQuery,
  type ErrorStatus,
  type LogStore,
  type Scope,
  type Verdict,
} from '@console-mcp/core';
import { hoursAgo } from '../fields.js';
import { plural } from '../render/text.js';
import { checkByStart } from './readiness.js';
import { checkByRequest } from './repeated-requests.js';
import { restOf } from './scope.js';
import { findServerError } from './server-errors.js';

const REQUESTS_CHECKED = 20;

/** The period of a question that names none. */
export function lastHour(): Pick<ErrorQuery, 'since' | 'orRecorded'> {
  return { since: hoursAgo(1), orRecorded: true };
}

/** The errors of a period with their statuses, the most pressing first. */
export async function judge(
  store: LogStore,
  query: ErrorQuery,
): Promise<{ verdicts: Verdict[]; cursor: Cursor }> {
  const facts = await store.errorFacts(query);
  const verdicts = judgeErrors(facts).filter(({ error }) => error.part === (query.part ?? error.part));
  return { verdicts, cursor: facts.cursor };
}

export function stands({ status }: { status: ErrorStatus }): boolean {
  return status !== 'not_seen';
}

export async function toGroups(store: LogStore, verdicts: readonly Verdict[]): Promise<ErrorGroup[]> {
  const details = await store.describeErrors(verdicts.map(({ error }) => error));
  const open = verdicts.filter(
    ({ status, checked, error }) => status === 'not_seen' && !checked && error.kind === 'runtime',
  );
  const proofs = new Map<Verdict, Partial<Verdict> | undefined>();
  for (const verdict of open.slice(0, REQUESTS_CHECKED))
    proofs.set(verdict, (await checkByStart(store, verdict)) ?? (await checkByRequest(store, verdict)));
  const causes = new Map<Verdict, ErrorGroup['server_error']>();
  for (const verdict of verdicts.slice(0, REQUESTS_CHECKED))
    causes.set(verdict, await findServerError(store, verdict));
  return verdicts.map((verdict, index) => {
    const { error, status, checked, note, fatal, latest, hosts } = { ...verdict, ...proofs.get(verdict) };
    const { fingerprint, part, message, file } = error;
    return {
      ...{ fingerprint, status, checked, note, fatal },
      // What a live run broke on before the period is listed with all its occurrences.
      count: error.count || error.total,
      process_name: latest.name,
      process_id: error.runId,
      part,
      project: latest.project,
      root: latest.root,
      ...(hosts && { host: latest.host, hosts }),
      first_seen: new Date(error.first.time).toISOString(),
      last_seen: new Date(error.last.time).toISOString(),
      ...{ message, file, log_id: error.logId },
      ...details[index]!,
      ...(causes.get(verdict) && { server_error: causes.get(verdict) }),
    };
  });
}

export interface Elsewhere {
  /** The errors that still occur outside the workspace, and how many processes have them. */
  elsewhere?: { errors: number; processes: number };
}

export async function failingElsewhere(store: LogStore, scope: Scope): Promise<Elsewhere> {
  const rest = restOf(scope);
  const failing = rest ? (await judge(store, { ...rest, ...lastHour() })).verdicts.filter(stands) : [];
  const processes = new Set(failing.map(({ latest }) => latest.id)).size;
  return processes > 0 ? { elsewhere: { errors: failing.length, processes } } : {};
}

export function renderElsewhere({ elsewhere }: Elsewhere): string[] {
  if (!elsewhere) return [];
  const processes = plural(elsewhere.processes, 'process', 'processes');
  return [`Elsewhere: ${plural(elsewhere.errors, 'error')} in ${processes} (project "*" shows all)`];
}
