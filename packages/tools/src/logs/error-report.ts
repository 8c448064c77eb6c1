import {
  judgeErrors,
  type Cursor,
  type ErrorFacts,
  type ErrorGroup,
  type ErrorQuery,
  type ErrorStatus,
  type JudgeOptions,
  type LogStore,
  type Run,
  type Scope,
  type Verdict,
} from '@console-mcp/core';
import { hoursAgo } from '../fields.js';
import { Edits } from '../proof/edits.js';
import { prove } from '../proof/prove.js';
import { plural } from '../render/text.js';
import { withTodaysFingerprints } from './earlier-releases.js';
import { inContext } from './explanation.js';
import { restOf } from './scope.js';
import { findServerError } from './server-errors.js';

/** Lines and files are read for so many errors of a reply. */
const ERRORS_PROVED = 20;
const NOT_READ = { checked: false, note: 'too many errors to weigh in one reply; name a process' };
const FAILURES_COMPARED = 10;

/** The period of a question that names none. */
export function lastHour(): Pick<ErrorQuery, 'since' | 'orRecorded'> {
  return { since: hoursAgo(1), orRecorded: true };
}

/** The errors of a period with their statuses, the most pressing first. `setAside` is what a reply only counts. */
export async function judge(
  store: LogStore,
  query: ErrorQuery,
): Promise<{ verdicts: Verdict[]; setAside: Verdict[]; cursor: Cursor; earlier: Map<string, number> }> {
  const facts = withTodaysFingerprints(await store.errorFacts(query));
  const passing = await lastPassingRuns(store, facts);
  const all = judgeErrors(facts, { passing, all: true, now: Date.now() }).filter(
    ({ error }) => error.part === (query.part ?? error.part),
  );
  const verdicts = all.filter(({ error }) => !error.setAside);
  const earlier = new Map(Object.entries(facts.earlier ?? {}));
  return { verdicts, setAside: all.slice(verdicts.length), cursor: facts.cursor, earlier };
}

/** For each of the latest failed runs: the fingerprints of what its process printed when it last passed. */
async function lastPassingRuns(
  store: LogStore,
  { sightings, histories }: ErrorFacts,
): Promise<JudgeOptions['passing']> {
  const failed = new Set(
    sightings.flatMap(({ runId, traits, count }) => (traits?.role === 'exit' && count > 0 ? runId : [])),
  );
  const passing = new Map<number, Set<string>>();
  const passed = new Map<string, Run[]>();
  const printed = new Map<number, Set<string>>();
  for (const { run } of histories.filter(({ run }) => failed.has(run.id)).slice(-FAILURES_COMPARED)) {
    const { host, name, root, project } = run;
    const scope = {
      host,
      process: name,
      ...(root === null ? { project: project ?? undefined } : { roots: [root] }),
    };
    const key = JSON.stringify(scope);
    if (!passed.has(key))
      passed.set(
        key,
        (await store.listRuns({ ...scope, status: 'completed', limit: FAILURES_COMPARED })).runs,
      );
    const runId = passed.get(key)!.find(({ id }) => id < run.id)?.id;
    if (runId === undefined) continue;
    if (!printed.has(runId)) {
      const facts = await store.errorFacts({ host, runId, allHints: true });
      printed.set(
        runId,
        new Set(facts.sightings.flatMap((one) => (one.runId === runId ? one.fingerprint : []))),
      );
    }
    passing.set(run.id, printed.get(runId)!);
  }
  return passing;
}

export function stands({ status }: { status: ErrorStatus }): boolean {
  return status !== 'not_seen';
}

export async function toGroups(store: LogStore, verdicts: readonly Verdict[]): Promise<ErrorGroup[]> {
  const details = await store.describeErrors(verdicts.map(({ error }) => error));
  const edits = new Edits(store);
  const proofs: Pick<Verdict, 'checked' | 'note'>[] = [];
  const left = { standing: ERRORS_PROVED, gone: ERRORS_PROVED };
  for (const [at, verdict] of verdicts.entries()) {
    const isProved = left[stands(verdict) ? 'standing' : 'gone']-- > 0;
    const isFinal = !verdict.checked || verdict.error.kind === 'build';
    proofs.push(
      isProved ? await prove(store, edits, verdict, details[at]!.text) : isFinal ? verdict : NOT_READ,
    );
  }
  const causes = new Map<Verdict, ErrorGroup['server_error']>();
  for (const verdict of verdicts.slice(0, ERRORS_PROVED))
    causes.set(verdict, await findServerError(store, verdict));
  const contexts = await Promise.all(verdicts.map((verdict) => inContext(store, verdict)));
  return verdicts.map((verdict, index) => {
    const { error, status, fatal, latest, hosts } = verdict;
    const { checked, note } = proofs[index]!;
    const { fingerprint, fingerprints, part, message, messages, file, files, line, setAside } = error;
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
      ...{ message, file, line, log_id: error.logId },
      ...details[index]!,
      ...(messages && { messages }),
      ...(fingerprints.length > 1 && { fingerprints }),
      ...(files && { files }),
      ...(error.inPassingRun && { in_passing_run: true }),
      ...(setAside && { set_aside: setAside }),
      ...contexts[index],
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
