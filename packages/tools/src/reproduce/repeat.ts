import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, REPEATS, type Cursor, type LogStore, type Run } from '@console-mcp/core';
import type { RepeatOrder, RepeatOutcome } from '@console-mcp/core';
import { readSaveTimes } from '@console-mcp/git-context';
import { requestInspect, type Store } from '@console-mcp/storage';
import { cursorAtStart, latestRun } from '../logs/scope.js';
import { waitForEvent, waitForRebuilds, type WaitResult } from '../logs/waiting.js';
import { readLogged } from '../proof/pairing.js';
import { inline } from '../render/text.js';

const POLL_MS = 25;
const GIT_MS = 700;
/** Outside git, an edit is taken to have come this long before the call. */
const UNSEEN_EDIT_MS = 1000;
const STARTUP_LINES = 60;
/** How long to wait for the wrapper's answer, on top of the repeat's own timeout. */
const ANSWER_MS = 5000;
const STORED_MS = 5000;
/** After a failed request, how long to wait for the server to log its error. */
const ERROR_MS = 1000;
const FAILURES = {
  denied: 'only the owner of the log folder may ask its wrapper',
  silent: 'its wrapper does not answer. It may be stopped by Ctrl-Z',
  gone: 'its wrapper has gone, or is of an earlier release',
};

/** Waits for a rebuild that is under way, or that the latest edit is about to set off. */
export async function awaitRebuild(
  store: LogStore,
  { id, root }: Run,
  deadline: number,
): Promise<WaitResult['rebuilds']> {
  const saved = root === null ? null : await readSaveTimes(root, { timeoutMs: GIT_MS });
  // An edit that undoes all changes leaves no file for git to list.
  const times = [Date.now() - UNSEEN_EDIT_MS, ...(saved?.files ?? []).map(({ time }) => time ?? 0)];
  const editedAt = Math.min(
    Date.now(),
    times.reduce((a, b) => Math.max(a, b)),
  );
  return waitForRebuilds(store, { runId: id }, editedAt, deadline, true);
}

/** Asks a run's wrapper to repeat a request or page load, and waits until the result is stored. */
export async function repeatIn(
  store: Store,
  run: Run,
  order: Omit<RepeatOrder, 'type' | 'startupLines'>,
  { part, cursor }: { part: string | undefined; cursor: Cursor },
): Promise<RepeatOutcome> {
  const address = { pid: run.pid ?? 0, startTime: Date.parse(run.start_time) };
  const request: RepeatOrder = {
    type: 'repeat',
    ...order,
    startupLines: await startupLinesOf(store, run, part),
  };
  const reply = await requestInspect<RepeatOutcome | { fault: string }>(
    store.dir,
    address,
    request,
    order.timeoutMs + ANSWER_MS,
  );
  const hasEnded = async () => (await latestRun(store, { runId: run.id }))?.status !== 'running';
  const answer = 'answer' in reply ? reply.answer : { fault: FAILURES[reply.failure] };
  if ('fault' in answer) {
    if (!(await hasEnded())) throw new InputError(`Cannot ask ${inline(run.name)}: ${answer.fault}.`);
    return { state: 'stuck', what: 'its cause', why: 'the command ended meanwhile', lines: [] };
  }
  if (answer.state === 'needs_confirm' || answer.state === 'refused') return answer;

  const scope = { runId: run.id };
  for (const end = Date.now() + STORED_MS; Date.now() < end; await sleep(POLL_MS)) {
    const { entries } = await store.tail({ ...scope, part: REPEATS, after: cursor });
    if (entries.length > 1 || (await hasEnded())) break;
  }
  // No line has a NUL, so only an error or an exit ends this wait early.
  if (answer.state === 'stuck' || (answer.status ?? 0) >= 500)
    await waitForEvent(store, { scope, cursor, pattern: '\0', timeoutMs: ERROR_MS });
  return answer;
}

/** A server's first lines, and those after its latest restart. The wrapper looks for its address in them. */
async function startupLinesOf(
  store: LogStore,
  { id: runId }: Run,
  part: string | undefined,
): Promise<string[]> {
  const after = await cursorAtStart(store, { runId });
  const { changed } = (await store.changes({ runId, after })).rebuilds;
  const restart = changed.findLast((one) => one.tool === null && (one.part ?? part) === part);
  const pages = await Promise.all(
    [...new Set([restart?.position, undefined])].map((position) =>
      store.search({ runId, part, after: position, order: 'oldest', limit: STARTUP_LINES }),
    ),
  );
  return pages
    .flatMap(({ entries }) => entries)
    .filter(
      ({ source, message }) => source !== 'browser' && source !== REPEATS && !readLogged(message).request,
    )
    .map(({ message }) => message);
}
