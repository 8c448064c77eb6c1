import { buildStarts, summariseRebuilds } from '@console-mcp/core';
import type { Change, ChangeQuery, Changes, Entry, Scope } from '@console-mcp/core';
import { and, gt } from 'drizzle-orm';
import { runs } from '../schema/runs.js';
import { createMatcher, type Matcher } from '../search/matcher.js';
import { scanPolitely } from '../search/search.js';
import type { Access, Session } from './access.js';
import { readBoundaries } from './boundaries.js';
import { checkPosition, cursorAt, positionOf, readWithCursor } from './cursor.js';
import { firstErrorAfter } from './occurrences.js';
import { inScope, latestRun, liveRuns, selectRuns, toRun, type RunRow } from './runs.js';
import { partialLines, takeLines, type FinalEntry, type Scan } from './scan.js';
import { noteLosses, wasReportedBy } from './reported-losses.js';

const MAX_MATCHES = 20;

interface Watch {
  scope: Scope;
  matcher: Matcher | undefined;
  /** Errors, exits and rebuilds count after this position. */
  after: number;
  /** Up to here the lines have been read, and these have matched. */
  read: number;
  matches: FinalEntry[];
}

export async function readChanges(access: Access, query: ChangeQuery): Promise<Changes> {
  const { pattern, signal, linesAfter = query.after, after: cursor, ...scope } = query;
  const matcher = pattern === undefined ? undefined : createMatcher(pattern, 'literal');
  const after = positionOf(cursor);
  const read = access.read((session) => checkPosition(session, after));
  let matches: FinalEntry[] = [];
  if (matcher && linesAfter === 'latest build') {
    matches = await matchLatestBuilds(access, { ...scope, matcher, before: read + 1 }, signal);
  } else if (matcher) {
    const scan = { ...scope, matcher, after: positionOf(linesAfter), before: read + 1 };
    matches = await firstLines(access, scan, 1, signal);
  }
  signal?.throwIfAborted();
  return readWithCursor(access, scope, (session) => look(session, { scope, matcher, after, read, matches }));
}

/** What each part of the current runs has printed since its latest rebuild. */
async function matchLatestBuilds(
  access: Access,
  scan: Omit<Scan, 'order'>,
  signal: AbortSignal | undefined,
): Promise<FinalEntry[]> {
  const builds = access.read((session) => readBoundaries(session, currentRuns(session, scan)));
  const matches: FinalEntry[] = [];
  for (const [runId, boundaries] of builds) {
    const startOf = buildStarts(boundaries);
    const isCurrent = ({ id, part }: FinalEntry) => id > startOf(part);
    matches.push(...(await firstLines(access, { ...scan, runId }, MAX_MATCHES, signal, isCurrent)));
  }
  return matches.sort((a, b) => a.id - b.id);
}

/** What is stored already may be millions of lines, so other calls are served while it is read. */
async function firstLines(
  access: Access,
  scan: Omit<Scan, 'order'>,
  count: number,
  signal: AbortSignal | undefined,
  passes: (entry: FinalEntry) => boolean = () => true,
): Promise<FinalEntry[]> {
  const lines: FinalEntry[] = [];
  for await (const { entries } of scanPolitely(access, { ...scan, order: 'oldest' }, signal)) {
    if (lines.push(...entries.filter(passes)) >= count) break;
  }
  return lines.slice(0, count);
}

function currentRuns(session: Session, scope: Scope): RunRow[] {
  if ((scope.process ?? scope.runId) === undefined) return liveRuns(session, scope);
  const latest = latestRun(session, scope);
  return latest ? [latest] : [];
}

function look(session: Session, { scope, matcher, after, read, matches }: Watch): Changes {
  const head = checkPosition(session, after);
  const live = liveRuns(session, scope);
  const events: Change[] = [];
  // What has no position yet comes after all that has one.
  const at = (order: number) => ({
    order,
    before: cursorAt(Math.min(order - 1, head)),
    after: cursorAt(Math.max(after, Math.min(order, head))),
  });

  if (matcher) {
    const final =
      matches.length > 0
        ? matches
        : takeLines(session, { ...scope, matcher, after: read, order: 'oldest' }, 1);
    const prompts = (run: RunRow) =>
      partialLines(session, { ...scope, runId: run.id, redrawn: false, matcher });
    const entries: Entry[] = final.length > 0 ? final : live.flatMap(prompts);
    if (entries.length > 0) events.push({ kind: 'match', entries, ...at(entries[0]!.id ?? head + 1) });
  }
  const ended = exitsAfter(session, scope, after).find((run) => !wasReportedBy(session, run, after));
  if (ended) {
    noteLosses(session, { runId: ended.id }, Math.min(ended.endPosition ?? head, head));
    events.push({ kind: 'exit', run: toRun(ended), ...at(ended.endPosition ?? head + 1) });
  }
  const error = firstErrorAfter(session, scope, after);
  if (error !== undefined) events.push({ kind: 'error', ...at(error) });

  const histories = Array.from(readBoundaries(session, live), ([runId, boundaries]) => ({
    runId,
    boundaries,
    after,
  }));
  const rebuilds = summariseRebuilds(histories, scope.part);
  return { cursor: cursorAt(head), events: events.sort((a, b) => a.order - b.order), rebuilds };
}

/** A run that is lost has no position for its end until that is recorded. */
function exitsAfter(session: Session, scope: Scope, after: number): RunRow[] {
  const ended = selectRuns(session, and(inScope(scope), gt(runs.endPosition, after)));
  const latest = latestRun(session, scope);
  const unrecorded = latest?.endPosition === null && latest.status === 'lost' ? [latest] : [];
  return [...ended.sort((a, b) => a.endPosition! - b.endPosition!), ...unrecorded];
}
