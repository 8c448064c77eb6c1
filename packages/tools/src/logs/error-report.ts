import {
  judgeErrors,
  belongTogether,
  ranTheSame,
  readRepeats,
  REPEATS,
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
import { findPassesInCutRuns } from '../proof/cut-runs.js';
import { Edits } from '../proof/edits.js';
import { prove } from '../proof/prove.js';
import { plural } from '../render/text.js';
import { withTodaysFingerprints } from './earlier-releases.js';
import { describeGuess } from './explanation.js';
import { outsideWorkspace } from './scope.js';
import { findServerErrorBehind } from './server-errors.js';

/** `prove` reads lines and files, so it runs for only this many remaining errors, and as many that have gone. */
const ERRORS_PROVED = 20;
const NOT_PROVED = { checked: false, note: 'too many errors to weigh in one reply; name a process' };
const FAILURES_COMPARED = 10;
const REPEAT_LINES_READ = 200;
const HOUR_MS = 3_600_000;

/** The default period. */
export function lastHour(): Pick<ErrorQuery, 'since' | 'orRecorded'> {
  return { since: Date.now() - HOUR_MS, orRecorded: true };
}

/** The errors of a period with their statuses, the most pressing first. `setAside` is what a reply only counts. */
export async function judge(
  store: LogStore,
  query: ErrorQuery,
): Promise<{ verdicts: Verdict[]; setAside: Verdict[]; cursor: Cursor; earlier: Map<string, number> }> {
  const facts = withTodaysFingerprints(await store.errorFacts(query));
  const [passing, repeats] = [await lastPassingRuns(store, facts), await repeatsIn(store, facts)];
  const options = { passing, repeats, all: true, now: Date.now() };
  const isAskedFor = ({ error, names }: Verdict) =>
    error.part === (query.part ?? error.part) &&
    (query.process === undefined || names.includes(query.process));
  const byFacts = judgeErrors(facts, options).filter(isAskedFor);
  const hasPassed = await findPassesInCutRuns(store, byFacts);
  const all = hasPassed ? judgeErrors(facts, { ...options, hasPassed }).filter(isAskedFor) : byFacts;
  const verdicts = all.filter(({ error }) => !error.setAside);
  const earlier = new Map(Object.entries(facts.earlier ?? {}));
  return { verdicts, setAside: all.slice(verdicts.length), cursor: facts.cursor, earlier };
}

async function repeatsIn(store: LogStore, { histories }: ErrorFacts): Promise<JudgeOptions['repeats']> {
  const tails = histories
    .filter(({ run }) => run.parts.some(({ name }) => name === REPEATS))
    .map(({ run }) => store.tail({ host: run.host, runId: run.id, part: REPEATS, lines: REPEAT_LINES_READ }));
  return (await Promise.all(tails)).flatMap(({ entries }) => readRepeats(entries));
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
  const completedRuns = new Map<string, Run[]>();
  const printed = new Map<number, Set<string>>();
  for (const { run } of histories.filter(({ run }) => failed.has(run.id)).slice(-FAILURES_COMPARED)) {
    const { host, name, root, project } = run;
    const scope = {
      host,
      process: name,
      ...(root === null ? { project: project ?? undefined } : { roots: [root] }),
    };
    const key = JSON.stringify(scope);
    if (!completedRuns.has(key))
      completedRuns.set(
        key,
        (await store.listRuns({ ...scope, status: 'completed', limit: FAILURES_COMPARED })).runs,
      );
    const candidates = [
      ...completedRuns.get(key)!.filter((other) => belongTogether(run, other)),
      ...histories
        .map((one) => one.run)
        .filter((other) => other.status === 'completed' && other.host === host && ranTheSame(run, other)),
    ];
    const runId = Math.max(0, ...candidates.map(({ id }) => id).filter((id) => id < run.id));
    if (runId === 0) continue;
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

export function stillOccurs({ status }: { status: ErrorStatus }): boolean {
  return status !== 'not_seen';
}

export async function toGroups(store: LogStore, verdicts: readonly Verdict[]): Promise<ErrorGroup[]> {
  const details = await store.describeErrors(verdicts.map(({ error }) => error));
  const edits = new Edits(store);
  const proofs: Pick<Verdict, 'checked' | 'note'>[] = [];
  const left = { standing: ERRORS_PROVED, gone: ERRORS_PROVED };
  for (const [at, verdict] of verdicts.entries()) {
    const isProved = left[stillOccurs(verdict) ? 'standing' : 'gone']-- > 0;
    const isFinal = !verdict.checked || verdict.error.kind === 'build';
    proofs.push(
      isProved ? await prove(store, edits, verdict, details[at]!.text) : isFinal ? verdict : NOT_PROVED,
    );
  }
  const causes = new Map<Verdict, ErrorGroup['server_error']>();
  for (const verdict of verdicts.slice(0, ERRORS_PROVED))
    causes.set(verdict, await findServerErrorBehind(store, verdict));
  const contexts = await Promise.all(verdicts.map((verdict) => describeGuess(store, verdict)));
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
      ...(latest.id !== error.runId && { latest_run_id: latest.id }),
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
  const rest = outsideWorkspace(scope);
  const failing = rest ? (await judge(store, { ...rest, ...lastHour() })).verdicts.filter(stillOccurs) : [];
  const processes = new Set(failing.map(({ latest }) => latest.id)).size;
  return processes > 0 ? { elsewhere: { errors: failing.length, processes } } : {};
}

export function renderElsewhere({ elsewhere }: Elsewhere): string[] {
  if (!elsewhere) return [];
  const processes = plural(elsewhere.processes, 'process', 'processes');
  return [`Elsewhere: ${plural(elsewhere.errors, 'error')} in ${processes} (project "*" shows all)`];
}
