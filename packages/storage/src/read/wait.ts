import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry, ErrorGroup, Run } from '@console-mcp/core';
import { and, gt } from 'drizzle-orm';
import { runs } from '../schema/runs.js';
import { createMatcher, type Matcher } from '../search/matcher.js';
import type { Access, Session } from './access.js';
import { errorsIn } from './errors.js';
import { firstErrorAfter } from './occurrences.js';
import { buildStart, inScope, latestRun, selectRuns, toRun, type RunRow, type Scope } from './runs.js';
import { partialLines, takeLines } from './scan.js';
import { checkPosition } from './tail.js';

const POLL_MS = 25;
/** A writer that dies changes nothing in the database, so every so many polls look regardless. */
const POLLS_PER_LOOK = 8;
/** The rest of a trace, and the exit that often follows it, get this long to arrive. */
const SETTLE_MS = 80;
const MAX_MATCHES = 20;

export interface WaitQuery {
  process: string;
  project?: string;
  /** A `literal` query. */
  pattern?: string;
  /** A position. Without it, the pattern is also looked for in the latest run's latest build. */
  after?: number;
  timeoutMs: number;
  /** Ends the wait at once, as a timeout. */
  signal?: AbortSignal;
}

export interface WaitResult {
  outcome: 'matched' | 'error' | 'exited' | 'timeout';
  /** The lines that matched. */
  entries: Entry[];
  errors: ErrorGroup[];
  /** The run that exited, or else the latest. Null if the process has never started. */
  run: Run | null;
  /** Waiting again from here misses nothing. */
  position: number;
}

interface Watch {
  scope: Scope;
  matcher: Matcher | undefined;
  /** Errors and exits count after this position. */
  after: number;
  /** Lines count after this one, which advances as they are read. */
  linesAfter: number;
  boundary: number | undefined;
}

export async function waitForEvent(access: Access, query: WaitQuery): Promise<WaitResult> {
  const deadline = performance.now() + query.timeoutMs;
  const scope = { process: query.process, project: query.project };
  const matcher = query.pattern === undefined ? undefined : createMatcher(query.pattern, 'literal');
  const start = access.read((session) => {
    const position = checkPosition(session, query.after);
    const run = query.after === undefined ? latestRun(session, scope) : undefined;
    const after = query.after ?? position;
    const watch = { scope, matcher, after, linesAfter: run ? buildStart(run) : after, boundary: query.after };
    return run && run.status !== 'running' ? alreadyEnded(session, watch, run) : watch;
  });
  if ('outcome' in start) return start;

  let version: unknown;
  for (let poll = 0; ; poll++) {
    const last = performance.now() >= deadline || query.signal?.aborted === true;
    const result = access.read((session) => {
      const previous = version;
      version = session.connection.statement('PRAGMA data_version').pluck().get();
      return last || version !== previous || poll % POLLS_PER_LOOK === 0 ? look(session, start) : undefined;
    });
    if (result?.outcome === 'error' && result.run?.status === 'running') {
      await sleep(SETTLE_MS);
      return access.read((session) => look(session, start));
    }
    if (result && (last || result.outcome !== 'timeout')) return result;
    await sleep(POLL_MS);
  }
}

function alreadyEnded(session: Session, { matcher }: Watch, run: RunRow): WaitResult {
  const scan = { runId: run.id, after: buildStart(run), matcher, order: 'oldest' } as const;
  const { errors, position } = errorsIn(session, { runId: run.id }, { after: buildStart(run) }, {});
  const entries = matcher ? takeLines(session, scan, MAX_MATCHES) : [];
  return { outcome: 'exited', entries, errors, run: toRun(run), position };
}

/** The earliest event so far, or `timeout` if there is none. */
function look(session: Session, watch: Watch): WaitResult {
  const { scope, matcher, after } = watch;
  const head = checkPosition(session, after);
  const latest = latestRun(session, scope);
  const [match] = matcher
    ? takeLines(session, { ...scope, matcher, after: watch.linesAfter, order: 'oldest' }, 1)
    : [];
  if (!match) watch.linesAfter = head;
  const partial =
    matcher && latest?.status === 'running' ? partialLines(session, { runId: latest.id }, matcher) : [];
  const ended =
    firstExitAfter(session, scope, after) ??
    (latest?.endPosition === null && latest.status === 'lost' ? latest : undefined);

  // Of events at one position, the first here wins.
  const [first] = (
    [
      { outcome: 'matched', at: match?.id ?? (partial.length > 0 ? head + 1 : undefined) },
      { outcome: 'exited', at: ended && (ended.endPosition ?? head + 1) },
      { outcome: 'error', at: firstErrorAfter(session, scope, after) },
    ] as const
  )
    .flatMap(({ outcome, at }) => (at === undefined ? [] : [{ outcome, at }]))
    .sort((a, b) => a.at - b.at);

  const run = first?.outcome === 'exited' ? ended : latest;
  const result = { entries: [], errors: [], run: run ? toRun(run) : null };
  if (!first) return { ...result, outcome: 'timeout', position: head };
  if (first.outcome === 'matched') {
    const position = Math.max(after, Math.min(first.at, head));
    return { ...result, outcome: 'matched', entries: match ? [match] : partial, position };
  }
  const exited = first.outcome === 'exited';
  const { errors } = errorsIn(
    session,
    exited ? { runId: ended!.id } : scope,
    { after },
    { boundary: watch.boundary },
  );
  if (exited) return { ...result, outcome: 'exited', errors, position: Math.min(first.at, head) };
  // This reply covers the errors and any exit so far. A later match is left for the next wait.
  return {
    ...result,
    outcome: 'error',
    errors,
    entries: match ? [match] : [],
    position: match ? match.id - 1 : head,
  };
}

function firstExitAfter(session: Session, scope: Scope, after: number): RunRow | undefined {
  const ended = selectRuns(session, and(inScope(scope), gt(runs.endPosition, after)));
  return ended.sort((a, b) => a.endPosition! - b.endPosition!)[0];
}
