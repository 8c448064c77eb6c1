import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry, ErrorGroup, Run } from '@console-mcp/core';
import { and, gt } from 'drizzle-orm';
import { runs } from '../schema/runs.js';
import { createMatcher, type Matcher } from '../search/matcher.js';
import { scanPolitely } from '../search/search.js';
import type { Access, Session } from './access.js';
import { checkPosition, readWithCursor, replyWithCursor } from './cursor.js';
import { errorsIn } from './errors.js';
import { firstErrorAfter } from './occurrences.js';
import { buildStart, inScope, latestRun, selectRuns, toRun, type RunRow, type Scope } from './runs.js';
import { partialLines, takeLines, type FinalEntry, type Scan } from './scan.js';
import { noteLosses, wasToldBy } from './told-losses.js';

const POLL_MS = 25;
/** A writer that dies changes nothing in the database, so every so many polls look regardless. */
const POLLS_PER_LOOK = 8;
/** The rest of a trace, and the exit that often follows it, get this long to arrive. */
const SETTLE_MS = 40;
const MAX_MATCHES = 20;
const nothing = () => ({ entries: [], errors: [], totalErrors: 0 });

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
  /** The first 20 groups. */
  errors: ErrorGroup[];
  totalErrors: number;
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
  const { signal } = query;
  const { head, run } = readWithCursor(access, scope, (session) => ({
    head: checkPosition(session, query.after),
    run: query.after === undefined ? latestRun(session, scope) : undefined,
  }));
  if (run && run.status !== 'running') return alreadyEnded(access, run, matcher, signal);

  const after = query.after ?? head;
  const watch = { scope, matcher, after, linesAfter: run ? buildStart(run) : after, boundary: query.after };
  if (matcher) {
    const stored = { ...scope, matcher, after: watch.linesAfter, before: head + 1 };
    const [match] = await firstLines(access, stored, 1, signal);
    if (signal?.aborted) return { ...nothing(), outcome: 'timeout', run: null, position: after };
    watch.linesAfter = match ? match.id - 1 : head;
  }

  const lookNow = () => readWithCursor(access, scope, (session) => look(session, watch));
  let version: unknown;
  for (let poll = 0; ; poll++) {
    const last = performance.now() >= deadline || signal?.aborted === true;
    const previous = version;
    version = access.read(({ connection }) => connection.statement('PRAGMA data_version').pluck().get());
    let result = last || version !== previous || poll % POLLS_PER_LOOK === 0 ? lookNow() : undefined;
    if (result?.outcome === 'error' && result.run?.status === 'running') {
      await sleep(SETTLE_MS);
      result = lookNow();
    }
    if (result && (last || result.outcome !== 'timeout')) return result;
    await sleep(POLL_MS);
  }
}

async function alreadyEnded(
  access: Access,
  run: RunRow,
  matcher: Matcher | undefined,
  signal: AbortSignal | undefined,
): Promise<WaitResult> {
  const [runId, after] = [run.id, buildStart(run)];
  const { errors, total, position } = replyWithCursor(access, { runId }, (session) =>
    errorsIn(session, { runId }, { after }, {}),
  );
  const entries = matcher ? await firstLines(access, { runId, after, matcher }, MAX_MATCHES, signal) : [];
  return { outcome: 'exited', entries, errors, totalErrors: total, run: toRun(run), position };
}

/** What is stored already may be millions of lines, so other calls are served while it is read. */
async function firstLines(
  access: Access,
  scan: Omit<Scan, 'order'>,
  count: number,
  signal: AbortSignal | undefined,
): Promise<FinalEntry[]> {
  const lines: FinalEntry[] = [];
  for await (const { entries } of scanPolitely(access, { ...scan, order: 'oldest' })) {
    if (lines.push(...entries) >= count || signal?.aborted) break;
  }
  return lines.slice(0, count);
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
  const unrecorded = latest?.endPosition === null && latest.status === 'lost' ? [latest] : [];
  const ended = [...exitsAfter(session, scope, after), ...unrecorded].find(
    (run) => !wasToldBy(session, run, after),
  );
  const errorAt = firstErrorAfter(session, scope, after);

  // Of events at one position, the first here wins.
  const [first] = (
    [
      { outcome: 'matched', at: match?.id ?? (partial.length > 0 ? head + 1 : undefined) },
      { outcome: 'exited', at: ended && (ended.endPosition ?? head + 1) },
      { outcome: 'error', at: errorAt },
    ] as const
  )
    .flatMap(({ outcome, at }) => (at === undefined ? [] : [{ outcome, at }]))
    .sort((a, b) => a.at - b.at);

  const run = first?.outcome === 'exited' ? ended : latest;
  const result = { ...nothing(), run: run ? toRun(run) : null };
  const errorsOf = (where: Scope) => {
    const { errors, total } = errorsIn(session, where, { after }, watch);
    return { errors, totalErrors: total };
  };
  if (!first) return { ...result, outcome: 'timeout', position: head };
  if (first.outcome === 'matched') {
    const position = Math.max(after, Math.min(first.at, head));
    // The cursor passes an error that begins on the matching line, so this is the reply that must show it.
    const errors = errorAt === first.at ? errorsOf(scope) : {};
    return { ...result, outcome: 'matched', entries: match ? [match] : partial, ...errors, position };
  }
  if (first.outcome === 'exited') {
    const position = Math.min(first.at, head);
    noteLosses(session, { runId: ended!.id }, position);
    return { ...result, outcome: 'exited', ...errorsOf({ runId: ended!.id }), position };
  }
  // This reply covers the errors and any exit so far. A later match is left for the next wait.
  noteLosses(session, scope, head);
  return {
    ...result,
    outcome: 'error',
    ...errorsOf(scope),
    entries: match ? [match] : [],
    position: match ? match.id - 1 : head,
  };
}

function exitsAfter(session: Session, scope: Scope, after: number): RunRow[] {
  const ended = selectRuns(session, and(inScope(scope), gt(runs.endPosition, after)));
  return ended.sort((a, b) => a.endPosition! - b.endPosition!);
}
