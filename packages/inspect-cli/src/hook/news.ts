import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isOwnRebuild, type ErrorGroup, type Verdict } from '@console-mcp/core';
import { openStore } from '@console-mcp/storage';
import { judgeStore, toGroupsWithCalls, waitForRebuilds } from '@console-mcp/tools';
import { Memory } from './memory.js';
import type { News } from './message.js';
import { findShellEdit, type Command } from './shell-edit.js';
import { nameOf, seenBefore, toNews } from './verdict-news.js';

const HOUR_MS = 3_600_000;
const JUDGING_MS = 500;
/** What a request made a server print is stored this long before the deadline, some 350 ms after the response. */
const LOGGING_MS = 1900;
/** More than a message has room for. */
const DESCRIBED = 8;
const ORDER: readonly News['kind'][] = ['broke', 'requested', 'new', 'fixed', 'unchecked', 'standing'];

export interface Look {
  dir: string;
  roots: string[];
  conversation: string;
  /** A run that ended before this is old news. */
  since: number;
  edit?: { time: number; files: string[]; hearsPrompts: boolean };
  /** A shell command has run, which may have edited files or made requests. */
  command?: Command;
  /** The end of the wait for rebuilds, in epoch milliseconds. The hook gives up a little over `JUDGING_MS` later. */
  deadline: number;
}

type Rebuilds = Awaited<ReturnType<typeof waitForRebuilds>>;

/** Waits for what an edit set off, and gives the changes that this conversation has not been told, the worst first. */
export async function findNews({
  dir,
  roots,
  conversation,
  since,
  command,
  deadline,
  ...look
}: Look): Promise<News[]> {
  const memory = new Memory(dir, conversation);
  const store = openStore({ dir, readOnly: true });
  const edit = command ? await findShellEdit(command, roots) : look.edit;
  if (edit) memory.noteEdit(edit.time, true);
  const rebuilds = edit ? await waitForRebuilds(store, { roots }, edit.time, deadline) : [];
  if (command?.mayRequest) await sleep(deadline - LOGGING_MS - Date.now());
  const lookedAt = Date.now();
  const period = { since: Math.min(since, Date.now() - HOUR_MS), orRecorded: true };
  const changes = (await judgeStore(store, { roots, ...period })).verdicts
    .filter(
      ({ latest }) =>
        latest.root !== null && (latest.end_time === null || Date.parse(latest.end_time) >= since),
    )
    // The runs that a command is, or has started, speak for themselves in its output.
    .filter(
      ({ latest }) =>
        !command ||
        Date.parse(latest.start_time) < command.startTime ||
        (latest.pid !== null && latest.status === 'running'),
    )
    .filter((verdict) =>
      command && !edit ? wasRequested(verdict, command, memory) : mayBeNews(verdict, rebuilds, edit, memory),
    );
  const groups = await toGroupsWithCalls({ store }, changes.slice(0, DESCRIBED), true);
  const summaries = groups.map((group) => seenBefore(store, group));
  store.close();
  // What cannot be told in time must not count as told.
  if (Date.now() > deadline + JUDGING_MS) return [];
  if (edit || !command) memory.note('looked', lookedAt);

  const news = changes.flatMap((verdict, index): News | [] => {
    const group = groups[index];
    if (command && !edit)
      return memory.add(nameOf(verdict)) ? toNews('requested', verdict, group, summaries[index]) : [];
    const isGone = verdict.status === 'not_seen';
    const kind = isGone
      ? tellGone(verdict, group, memory)
      : tellError(verdict, group, rebuilds, edit, memory);
    return kind ? toNews(kind, verdict, group, isGone ? undefined : summaries[index]) : [];
  });
  return ORDER.flatMap((kind) => news.filter((one) => one.kind === kind));
}

function wasRequested(verdict: Verdict, { mayRequest, startTime }: Command, memory: Memory): boolean {
  const { error, status } = verdict;
  const isFresh = status !== 'not_seen' && error.kind === 'runtime' && error.last.time >= startTime;
  return mayRequest && isFresh && !memory.has(nameOf(verdict));
}

function mayBeNews(verdict: Verdict, rebuilds: Rebuilds, edit: Look['edit'], memory: Memory): boolean {
  const { error, status, since, own } = verdict;
  const name = nameOf(verdict);
  // An error that it never heard of is news only if this edit made it go.
  if (status === 'not_seen')
    return (
      memory.has(name) || memory.has(`${name}-open`) || rebuilds.some(({ position }) => position === since)
    );
  if (memory.has(name)) return false;
  if (!edit || error.last.time >= edit.time) return true;
  // What came before an edit is no news of it, and waits for the next prompt. If no prompt reports it, it is reported here as standing.
  const mayBeMended =
    error.kind === 'test' || rebuilds.length > 0 || edit.files.some((file) => isIn(file, error.file));
  return (memory.lookedAt === undefined || !edit.hearsPrompts) && own.status === 'running' && !mayBeMended;
}

function tellGone(verdict: Verdict, group: ErrorGroup | undefined, memory: Memory): News['kind'] | undefined {
  const name = nameOf(verdict);
  if (!group) return undefined;
  memory.remove(name);
  // One that is not checked stays open, so that its proof is told too.
  if (group.checked) memory.remove(`${name}-open`);
  else memory.add(`${name}-open`);
  const kind = group.checked ? 'fixed' : 'unchecked';
  return memory.add(`${name}-${verdict.since}-${kind}`) ? kind : undefined;
}

function tellError(
  verdict: Verdict,
  group: ErrorGroup | undefined,
  rebuilds: Rebuilds,
  edit: Look['edit'],
  memory: Memory,
): News['kind'] | undefined {
  const { error, fatal } = verdict;
  const { lookedAt } = memory;
  const wasUnchecked = memory.remove(`${nameOf(verdict)}-open`);
  if (!memory.add(nameOf(verdict))) return undefined;
  if (!edit || error.last.time < edit.time) return edit || lookedAt === undefined ? 'standing' : 'new';
  // A request may meet an old bug at any time. A compiler, a test or a start would have met it before.
  const showsAtOnce = error.kind !== 'runtime' || fatal;
  // Had it stood at the last look, it would have been told then. So one that began before has come back.
  const isBack = showsAtOnce && !wasUnchecked && lookedAt !== undefined && error.first.time <= lookedAt;
  if (error.first.time < edit.time && !isBack) return 'standing';
  const rebuild = rebuilds.findLast(
    (one) => one.runId === error.runId && one.position < error.last.position && isOwnRebuild(one, error),
  );
  const followsRebuild = rebuild && (error.kind !== 'runtime' || rebuild.reached?.up !== 'said');
  const isThroughFile = edit.files.some((file) => isIn(file, error.file) || isIn(file, group?.text));
  if (group?.note?.includes('flaky')) return 'new';
  return isThroughFile || (showsAtOnce && followsRebuild) ? 'broke' : 'new';
}

/** Whether a text names a file, by its whole path or by an end of it. */
function isIn(file: string, text: string | null | undefined): boolean {
  const words = text?.split(/[\s:()"',]+/).filter((word) => word.endsWith(basename(file))) ?? [];
  const path = file.replaceAll('\\', '/');
  return words.some((word) => path.endsWith(`/${word.replaceAll('\\', '/').replace(/^\.?\/+/, '')}`));
}
