import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type Entry, type Run } from '@console-mcp/core';
import { StoreError, type Store, type Tail } from '@console-mcp/storage';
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

/** Gives what happens after a position, for ever, across restarts. */
export async function* follow(store: Store, selection: Selection, from: number): AsyncGenerator<News> {
  const { names, ...filter } = selection;
  const scope = { ...filter, process: names.length === 1 ? names[0] : undefined };
  const isChosen = (name: string) => names.length === 0 || names.includes(name);
  const hold = names.length === 1 ? 0 : HOLD_MS;
  const readRuns = () =>
    [false, true]
      .flatMap((activeOnly) => store.listRuns({ ...scope, activeOnly, limit: RUNS_WATCHED }).runs)
      .filter(({ name }) => isChosen(name));
  const watcher = new RunWatcher(readRuns());
  let position = from;
  let held: Held[] = [];
  for (;;) {
    let runs: Run[], page: Tail;
    try {
      // In this order, a run that is seen to have ended has no lines left to come.
      runs = readRuns();
      page = store.tail({ ...scope, after: position, lines: PAGE_LINES });
    } catch (error) {
      // A position is refused once the database has been deleted or replaced.
      if (error instanceof InputError && position > 0) position = 0;
      else if (!(error instanceof StoreError && error.code === 'busy')) throw error;
      await sleep(POLL_MS);
      continue;
    }
    position = page.position;
    const now = performance.now();
    const chosen = page.entries.filter(({ process_name }) => isChosen(process_name));
    const arrived = chosen
      .filter(({ id }) => id !== null)
      .map((entry) => ({ ...entry, entry, due: now + hold }));
    held = hold > 0 ? mergeByTime([...held, ...arrived]) : arrived;
    const ready = Math.max(held.findLastIndex(({ due }) => due <= now) + 1, held.length - MOST_HELD);
    const entries = held.splice(0, ready).map(({ entry }) => entry);
    const isAllShown = (run: Run) => !page.hasMore && !held.some(({ process_id }) => process_id === run.id);
    const isLive = ({ process_id }: Entry) =>
      runs.some(({ id, status }) => id === process_id && status === 'running');
    yield {
      ...watcher.changes(runs, isAllShown, (runId) => store.listRuns({ runId }).runs),
      entries,
      unfinished: chosen.findLast((entry) => entry.partial && isLive(entry)),
    };
    if (!page.hasMore) await sleep(POLL_MS);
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

  changes(
    runs: readonly Run[],
    isAllShown: (run: Run) => boolean,
    lookUp: (id: number) => Run[],
  ): Pick<News, 'started' | 'ended'> {
    const byId = new Map(runs.map((run) => [run.id, run]));
    const started = [...byId.values()].filter(({ id }) => id > this.#newest).sort((a, b) => a.id - b.id);
    this.#newest = Math.max(0, ...byId.keys());
    for (const { id } of started) this.#live.add(id);
    const ended = [...this.#live]
      .flatMap((id) => byId.get(id) ?? lookUp(id))
      .filter((run) => run.status !== 'running' && isAllShown(run));
    for (const { id } of ended) this.#live.delete(id);
    return { started, ended };
  }
}
