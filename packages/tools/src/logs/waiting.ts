import { setTimeout as sleep } from 'node:timers/promises';
import { belongTogether } from '@console-mcp/core';
import type {
  Change,
  ChangeQuery,
  Changes,
  Cursor,
  Entry,
  LogStore,
  Run,
  Scope,
  Verdict,
} from '@console-mcp/core';
import { judge, lastHour, stillOccurs } from './error-report.js';
import { cursorAtStart, latestRun } from './scope.js';

const POLL_MS = 25;
/** The rest of a trace, and the exit that often follows it, get this long to arrive. */
const ERROR_SETTLE_MS = 40;
const REBUILD_SETTLE_MS = 300;
/** A restarted program may yet crash, and another watcher may yet notice the same edit. */
const RESTART_SETTLE_MS = 1000;
/** A rebuild that is open this long is taken to have ended with a line that we do not recognise. */
const LONGEST_REBUILD_MS = 120_000;

/** A watcher that has not begun this long after an edit does not watch that file. */
const WATCHER_REACTION_MS = 1500;

export interface WaitRequest {
  scope: Scope;
  /** A `literal` query. */
  pattern?: string;
  /** Without it, the pattern is also looked for in the latest build. */
  cursor?: Cursor;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface WaitResult {
  outcome: 'matched' | 'error' | 'exited' | 'rebuilt' | 'timeout';
  /** Waiting again from here misses nothing. */
  cursor: Cursor;
  /** The run of the event, or else the latest. Null if none has started. */
  run: Run | null;
  entries: Entry[];
  /** Those that occurred during the wait or, once `rebuilt`, all that still occur. */
  errors: Verdict[];
  /** Those that the rebuild or the run no longer has. */
  gone: Verdict[];
  rebuilds: Changes['rebuilds']['changed'];
}

const NOTHING = { entries: [], errors: [], gone: [], rebuilds: [] };

/** Gives the earliest match, error or exit or, with no pattern, the end of the rebuilds. */
export async function waitForEvent(store: LogStore, request: WaitRequest): Promise<WaitResult> {
  const { scope, pattern, signal } = request;
  const deadline = performance.now() + request.timeoutMs;
  const after = request.cursor ?? (await store.cursorNow(scope));
  const query: ChangeQuery = {
    ...scope,
    pattern,
    signal,
    after,
    linesAfter: request.cursor ?? 'latest build',
  };
  const latest =
    request.cursor === undefined && scope.process !== undefined && (await latestRun(store, scope));
  if (latest && latest.status !== 'running') return alreadyEnded(store, query, latest);

  let seen: { revision: string; changes: Changes } | undefined;
  for (;;) {
    const isLast = performance.now() >= deadline;
    const revision = await store.revision();
    if (revision !== seen?.revision || isLast) seen = { revision, changes: await store.changes(query) };
    const { events, rebuilds, cursor } = seen.changes;
    if (events[0]?.kind === 'error' && !events.some(({ kind }) => kind === 'exit')) {
      await sleep(ERROR_SETTLE_MS);
      seen.changes = await store.changes(query);
    }
    if (seen.changes.events.some(({ kind }) => kind === 'error')) {
      // The event may be no new error, such as "Found 2 errors." about those before the cursor.
      const { verdicts } = await judge(store, { ...scope, ...lastHour(), cursor: after });
      const isReported = verdicts.some((verdict) => stillOccurs(verdict) && verdict.isAfterCursor);
      if (!isReported) seen.changes.events = seen.changes.events.filter(({ kind }) => kind !== 'error');
    }
    if (seen.changes.events.length > 0) return resultOf(store, scope, after, seen.changes.events);
    if (pattern === undefined && haveSettled(rebuilds, isLast)) {
      const { verdicts } = await judge(store, { ...scope, ...lastHour(), cursor: after });
      const run = await latestRun(store, { runId: rebuilds.changed[0]!.runId });
      const errors = verdicts.filter((verdict) => stillOccurs(verdict) && verdict.own.status === 'running');
      const gone = verdicts.filter(
        (one) => hasGone(one) && rebuilds.changed.some(({ runId }) => runId === one.latest.id),
      );
      return { ...NOTHING, outcome: 'rebuilt', cursor, run, errors, gone, rebuilds: rebuilds.changed };
    }
    if (isLast) {
      const run = await latestRun(store, scope);
      return { ...NOTHING, outcome: 'timeout', cursor, run, rebuilds: rebuilds.changed };
    }
    query.linesAfter = cursor;
    await sleep(POLL_MS, undefined, { signal });
  }
}

/** Gives the rebuilds of live runs since an edit, once they have settled or the deadline has come. `alsoEarlier` waits for any that is under way. */
export async function waitForRebuilds(
  store: LogStore,
  scope: Scope,
  editedAt: number,
  deadline: number,
  alsoEarlier = false,
): Promise<WaitResult['rebuilds']> {
  const query = { ...scope, after: await cursorAtStart(store, scope) };
  let seen: { revision: string; rebuilds: Changes['rebuilds']; isLive: boolean } | undefined;
  for (; ; await sleep(POLL_MS)) {
    const revision = await store.revision();
    if (revision !== seen?.revision) {
      const { changed, watchers } = (await store.changes(query)).rebuilds;
      const { total } = await store.listRuns({ ...scope, activeOnly: true, limit: 0 });
      seen = {
        revision,
        isLive: total > 0,
        rebuilds: {
          changed: changed.filter(({ time, end }) => time >= editedAt || (alsoEarlier && !end)),
          watchers,
        },
      };
    }
    const { changed } = seen.rebuilds;
    const isOver =
      changed.length > 0 ? haveSettled(seen.rebuilds, false) : Date.now() - editedAt > WATCHER_REACTION_MS;
    if (isOver || !seen.isLive || Date.now() >= deadline) return changed;
  }
}

function haveSettled({ changed, watchers }: Changes['rebuilds'], isLast: boolean): boolean {
  const now = Date.now();
  const ends = changed.flatMap(({ end }) => end?.time ?? []);
  if (ends.length === 0 || changed.some(({ end, time }) => !end && now - time < LONGEST_REBUILD_MS))
    return false;
  const rebuilt = new Set(changed.map(({ runId, part, tool }) => `${runId} ${part} ${tool}`));
  const mayGoOn = rebuilt.size < watchers || changed.some(({ tool }) => tool === null);
  return isLast || now - Math.max(...ends) >= (mayGoOn ? RESTART_SETTLE_MS : REBUILD_SETTLE_MS);
}

async function alreadyEnded(store: LogStore, query: ChangeQuery, run: Run): Promise<WaitResult> {
  const own = { runId: run.id, part: query.part };
  const { verdicts, cursor } = await judge(store, own);
  const { events } = await store.changes({ ...query, ...own, after: cursor });
  const entries = events.find((event) => event.kind === 'match')?.entries ?? [];
  // The same command may have run since, under another name.
  const gone = (await errorsGoneFrom(store, run, own.part)).filter(({ latest }) => latest.id >= run.id);
  const errors = verdicts.filter(
    (one) =>
      stillOccurs(one) &&
      !gone.some(({ error }) => error.runIds.includes(run.id) && error.fingerprint === one.error.fingerprint),
  );
  return { ...NOTHING, outcome: 'exited', cursor, run, entries, errors, gone };
}

async function resultOf(store: LogStore, scope: Scope, after: Cursor, events: Change[]): Promise<WaitResult> {
  const first = events[0]!;
  const since = (where: Scope) => judge(store, { ...where, part: scope.part, cursor: after });
  if (first.kind === 'exit') {
    const { run } = first;
    const errors = (await since({ runId: run.id })).verdicts.filter(stillOccurs);
    const gone = (await errorsGoneFrom(store, run, scope.part)).filter(({ latest }) => latest.id === run.id);
    return { ...NOTHING, outcome: 'exited', cursor: first.after, run, errors, gone };
  }
  if (first.kind === 'match') {
    // The cursor passes an error that begins on the matching line, so this is the reply that must show it.
    const isError = events.some(({ kind, order }) => kind === 'error' && order === first.order);
    const errors = isError ? (await since(scope)).verdicts : [];
    const run = await latestRun(store, { runId: first.entries[0]!.process_id });
    return {
      ...NOTHING,
      outcome: 'matched',
      cursor: first.after,
      run,
      entries: first.entries.slice(0, 1),
      errors,
    };
  }
  // This reply covers the errors and any exit so far. A later match is left for the next wait.
  const { verdicts: errors, cursor } = await since(scope);
  const match = events.find((event) => event.kind === 'match');
  const run = errors[0]?.latest ?? (await latestRun(store, scope));
  return {
    ...NOTHING,
    outcome: 'error',
    cursor: match?.before ?? cursor,
    run,
    entries: match?.entries.slice(0, 1) ?? [],
    errors,
  };
}

/** The errors that have lately gone from a run's process. */
async function errorsGoneFrom(store: LogStore, run: Run, part: string | undefined): Promise<Verdict[]> {
  const { verdicts } = await judge(store, { host: run.host, process: run.name, part, ...lastHour() });
  return verdicts.filter(
    (one) =>
      hasGone(one) &&
      one.latest.root === run.root &&
      (one.latest.cwd === run.cwd || belongTogether(one.latest, run)),
  );
}

function hasGone({ status, stale }: Verdict): boolean {
  return status === 'not_seen' && !stale;
}
