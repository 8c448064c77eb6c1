import { setTimeout as sleep } from 'node:timers/promises';
import { BROWSER, SERVER_IS_UP, type Entry, type LogStore, type Run } from '@console-mcp/core';
import { judge, lastHour, stillOccurs } from './error-report.js';
import { cursorAtStart, latestRun } from './scope.js';
import { waitForEvent, type WaitRequest, type WaitResult } from './waiting.js';

const SLICE_MS = 200;
/** A program may still crash just after it has said that it is up. */
const AFTER_MATCH_MS = 300;
const QUIET_MS = { ready: 1000, unsure: 4000 };
/** If the last run had an error this soon after its start, wait as long for it again. Likewise for the page to load. */
const START_UP_MS = 10_000;
/** An error later than this after "listening" was caused by a request, so a restart does not wait for it. */
const AFTER_READY_MS = 1000;
const FIRST_LINES = 500;

/** Waits for what becomes of a run that has just been started, and judges its process's errors by it. */
export async function waitForStart(
  store: LogStore,
  { run, replacedId, ...request }: WaitRequest & { run: Run; replacedId?: number },
): Promise<WaitResult> {
  const { pattern, signal, scope } = request;
  const deadline = performance.now() + request.timeoutMs;
  const own = { runId: run.id };
  const cursor = await cursorAtStart(store, own);
  const judgeNow = () => judge(store, { ...scope, ...lastHour() });
  const { runs } = await store.listRuns({ ...scope, runId: replacedId, limit: 2 });
  const previous = runs.find(({ id }) => id < run.id);
  const wasReady = previous?.status === 'stopped' ? await findReady(store, previous) : undefined;
  const requestsFrom = wasReady ? Date.parse(wasReady.timestamp) + AFTER_READY_MS : Infinity;
  const delays = (await judgeNow()).verdicts
    .filter(({ own, error }) => own.id === previous?.id && error.last.time < requestsFrom)
    .map(({ error }) => error.last.time - Date.parse(previous!.start_time));
  const notBefore =
    Date.parse(run.start_time) + 1.5 * Math.max(0, ...delays.filter((ms) => ms < START_UP_MS));

  let result: WaitResult;
  for (;;) {
    const left = deadline - performance.now();
    const timeoutMs = pattern === undefined ? Math.min(left, SLICE_MS) : left;
    result = await waitForEvent(store, { scope: own, pattern, cursor, timeoutMs, signal });
    const isBuilt = result.outcome === 'rebuilt';
    if (!isBuilt && (result.outcome !== 'timeout' || pattern !== undefined)) break;
    const awaitsPage =
      previous?.parts.some(({ name }) => name === BROWSER) &&
      !result.rebuilds.some(({ part }) => part === BROWSER) &&
      Date.now() < Date.parse(run.start_time) + START_UP_MS;
    const isUp =
      !awaitsPage &&
      Date.now() >= notBefore &&
      result.rebuilds.every(({ end }) => end) &&
      (await hasSettled(store, run, previous, isBuilt));
    result = { ...result, outcome: isUp ? 'rebuilt' : 'timeout' };
    if (isUp || left <= SLICE_MS) break;
    if (isBuilt) await sleep(SLICE_MS, undefined, { signal });
  }
  if (result.outcome === 'matched' || result.outcome === 'error')
    await sleep(AFTER_MATCH_MS, undefined, { signal });

  const { verdicts, cursor: after } = await judgeNow();
  const latest = (await latestRun(store, own)) ?? run;
  const errors = verdicts.filter(stillOccurs);
  const hasFailed =
    result.outcome === 'matched' && errors.some((verdict) => verdict.own.id === run.id && verdict.fatal);
  return {
    ...result,
    outcome:
      hasFailed || (result.outcome === 'error' && latest.status !== 'running') ? 'exited' : result.outcome,
    cursor: after,
    run: latest,
    errors,
    gone: verdicts.filter(
      (verdict) => !stillOccurs(verdict) && (verdict.own.id === previous?.id || !verdict.stale),
    ),
  };
}

/** Whether the start is over. A command that exited by itself last time is waited for, unless it says that it is up. */
async function hasSettled(
  store: LogStore,
  run: Run,
  previous: Run | undefined,
  isBuilt: boolean,
): Promise<boolean> {
  const { entries } = await store.tail({ runId: run.id, lines: 1 });
  const sinceMs = (time = run.start_time): number => Date.now() - Date.parse(time);
  const ready = await findReady(store, run);
  if (ready || isBuilt) return sinceMs(ready?.timestamp) >= QUIET_MS.ready;
  const isChatty = sinceMs() >= START_UP_MS && entries.length > 0;
  return (
    previous?.status === 'stopped' && (isChatty || sinceMs(entries.at(-1)?.timestamp) >= QUIET_MS.unsure)
  );
}

/** The line among a run's first in which it says that it is up. */
async function findReady(store: LogStore, { id: runId }: Run): Promise<Entry | undefined> {
  const after = await cursorAtStart(store, { runId });
  const { entries } = await store.tail({ runId, after, lines: FIRST_LINES });
  return entries.find(({ level, message }) => level !== 'error' && SERVER_IS_UP.test(message));
}
