import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type Cursor, type Entry, type LogStore, type Run, type Tail } from '@console-mcp/core';
import { StoreError } from '@console-mcp/storage';
import type { Selection } from './last-lines.js';
import { mergeByTime } from './merge.js';

const POLL_MS = 100;
const PAGE_LINES = 5000;
/** Wrappers store their lines in batches, so another's earlier line may still be on its way. */
const HOLD_MS = 300;
const MOST_HELD = 20_000;
const RUNS_WATCHED = 50;

export interface News {
  started: Run[];
  entries: Entry[];
  ended: Run[];
  /** The newest line that is not final yet, such as a prompt. */
  unfinished: Entry | undefined;
}

type Held = Pick<Entry, 'process_id' | 'timestamp'> & { entry: Entry; due: number };

/** Gives what happens after a cursor, for ever, across restarts. */
export async function* follow(
  store: LogStore,
  { scopes, level }: Selection,
  from: Cursor,
): AsyncGenerator<News> {
  const isOne = scopes.length === 1 && scopes[0]!.process !== undefined;
  const hold = isOne ? 0 : HOLD_MS;
  const readRuns = async () => {
    const queries = scopes.flatMap((scope) => [false, true].map((activeOnly) => ({ ...scope, activeOnly })));
    const pages = await Promise.all(
      queries.map((query) => store.listRuns({ ...query, limit: RUNS_WATCHED })),
    );
    return pages.flatMap(({ runs }) => runs);
  };
  const watcher = new RunWatcher(await readRuns());
  let cursors = scopes.map(() => from);
  let held: Held[] = [];
  for (;;) {
    let runs: Run[], pages: Tail[];
    try {
      // In this order, a run that is seen to have ended has no lines left to come.
      runs = await readRuns();
      pages = await Promise.all(
        scopes.map((scope, index) =>
          store.tail({ ...scope, level, after: cursors[index], lines: PAGE_LINES }),
        ),
      );
    } catch (error) {
      // A cursor is refused once the database has been deleted or replaced.
      if (error instanceof InputError) cursors = cursors.map((cursor) => store.cursorBefore([1], cursor));
      else if (!(error instanceof StoreError && error.code === 'busy')) throw error;
      await sleep(POLL_MS);
      continue;
    }
    cursors = pages.map(({ cursor }) => cursor);
    const hasMore = pages.some((page) => page.hasMore);
    const now = performance.now();
    const chosen = pages.flatMap(({ entries }) => entries);
    const arrived = chosen
      .filter(({ id }) => id !== null)
      .map((entry) => ({ ...entry, entry, due: now + hold }));
    held = hold > 0 ? mergeByTime([...held, ...arrived]) : arrived;
    const ready = Math.max(held.findLastIndex(({ due }) => due <= now) + 1, held.length - MOST_HELD);
    const entries = held.splice(0, ready).map(({ entry }) => entry);
    const isAllShown = (run: Run) => !hasMore && !held.some(({ process_id }) => process_id === run.id);
    const isLive = ({ process_id }: Entry) =>
      runs.some(({ id, status }) => id === process_id && status === 'running');
    yield {
      ...(await watcher.changes(runs, isAllShown, store)),
      entries,
      unfinished: chosen.findLast((entry) => entry.partial && isLive(entry)),
    };
    if (!hasMore) await sleep(POLL_MS);
  }
}

/** Tells each start and each end once. */
class RunWatcher {
  readonly #live: Set<number>;
  #newest: number;

  constructor(runs: readonly Run[]) {
    this.#live = new Set(runs.filter(({ status }) => status === 'running').map(({ id }) => id));
    this.#newest = Math.max(0, ...runs.map(({ id }) => id));
  }

  async changes(
    runs: readonly Run[],
    isAllShown: (run: Run) => boolean,
    store: LogStore,
  ): Promise<Pick<News, 'started' | 'ended'>> {
    const byId = new Map(runs.map((run) => [run.id, run]));
    const started = [...byId.values()].filter(({ id }) => id > this.#newest).sort((a, b) => a.id - b.id);
    this.#newest = Math.max(0, ...byId.keys());
    for (const { id } of started) this.#live.add(id);
    const lookUp = async (runId: number) => byId.get(runId) ?? (await store.listRuns({ runId })).runs;
    const ended = (await Promise.all([...this.#live].map(lookUp)))
      .flat()
      .filter((run) => run.status !== 'running' && isAllShown(run));
    for (const { id } of ended) this.#live.delete(id);
    return { started, ended };
  }
}
