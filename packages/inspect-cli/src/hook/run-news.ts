import { stripVTControlCharacters } from 'node:util';
import type { ErrorGroup, Run, Verdict } from '@console-mcp/core';
import { findRoot, hasActivity, openStore, type Store } from '@console-mcp/storage';
import { judgeStore, toErrorGroups } from '@console-mcp/tools';
import type { Host } from '../host.js';
import { Memory } from './memory.js';
import type { News } from './message.js';
import { nameOf, seenBefore, toNews } from './verdict-news.js';
import { storeRun } from './record.js';
import type { ShellOutcome } from './shell-results.js';
import type { Recordable } from './shell/read-line.js';

const HOUR_MS = 3_600_000;
/** A wrapper within the command has ended no longer ago than this. */
const JUST_NOW_MS = 3000;
const DESCRIBED = 8;
const NOT_RUN = /skipped|did not run/;
const ORDER: readonly News['kind'][] = ['skipped', 'cause', 'seen', 'flaky', 'earlier'];

export interface RanCommand {
  dir: string;
  env: Host['env'];
  conversation: string;
  cwd: string;
  startTime: number;
  endTime: number;
  /** Undefined for one that ran under `console-logger`. */
  recordable: Recordable | undefined;
  outcome: ShellOutcome;
}

/** Stores a command that the agent ran, and gives what its output could not tell. */
export async function recordCommand(ran: RanCommand): Promise<News[]> {
  const { dir, recordable, outcome, endTime } = ran;
  const roots = [findRoot(recordable?.cwd ?? ran.cwd)];
  const memory = new Memory(dir, ran.conversation);
  const store = openStore({ dir, readOnly: true });
  try {
    const hasOthers = hasActivity(dir, roots, endTime - JUST_NOW_MS, 'wrapped');
    let run = hasOthers ? await findWrapped(store, roots, ran) : undefined;
    const result = !run && recordable ? await storeRun(recordable, outcome, ran) : `run ${run?.id}`;
    // Judging takes as long as storing, and would find nothing to add to what the last run was told.
    const isNew = memory.noteOutcome(`${result} ${memory.timeOf('edited')}`);
    if (!isNew && outcome.shown === undefined) return [];
    const since = Math.min(ran.startTime, endTime - HOUR_MS);
    if (!(run ?? recordable) || !hasActivity(dir, roots, since, 'troubled')) return [];
    run ??= (await store.listRuns({ roots, limit: 10 })).runs.find(
      ({ end_time }) => Date.parse(end_time ?? '') === endTime,
    );
    if (!run) return [];
    const { verdicts } = await judgeStore(store, { roots, process: run.name, since });
    return await tell(store, memory, run, verdicts, ran.outcome);
  } finally {
    store.close();
  }
}

/** The run of a wrapper that the command was, or that one of its scripts started. Its last line is in the output. */
async function findWrapped(
  store: Store,
  roots: string[],
  { recordable, outcome, endTime }: RanCommand,
): Promise<Run | undefined> {
  const own = recordable?.commands.map(({ words }) => words.join(' '));
  const output = stripVTControlCharacters(outcome.output);
  for (const run of (await store.listRuns({ roots, limit: 10 })).runs) {
    const hasJustEnded = run.pid !== null && Date.parse(run.end_time ?? '') >= endTime - JUST_NOW_MS;
    if (!hasJustEnded || own?.includes(run.command)) continue;
    const { entries } = await store.tail({ runId: run.id, lines: 10 });
    const lines = entries
      .map(({ message }) => message.trim())
      .filter((line) => line && !line.includes('[REDACTED'));
    const isShown = lines.length > 0 && lines.every((line) => output.includes(line));
    if (!recordable || isShown || /^[>$] .*console-logger/m.test(output)) return run;
  }
  return undefined;
}

async function tell(
  store: Store,
  memory: Memory,
  run: Run,
  all: readonly Verdict[],
  outcome: ShellOutcome,
): Promise<News[]> {
  const standing = all.filter(({ status, own }) => status !== 'not_seen' && own.id === run.id);
  const gone = all.filter(({ attempts }) => attempts.at(-1)?.history.run.id === run.id);
  // The agent has read all this in the output, so it is no news at its next edit or prompt.
  for (const verdict of standing) memory.add(nameOf(verdict));
  for (const name of gone.map(nameOf)) for (const told of [name, `${name}-open`]) memory.remove(told);

  const justGone = gone.filter(({ attempts }) => attempts[0]!.history.run.id === run.id);
  const verdicts = [...standing.slice(0, DESCRIBED), ...justGone.slice(0, DESCRIBED)];
  const groups = await toErrorGroups(store, verdicts);
  const news = verdicts.flatMap((verdict, at) => {
    const group = groups[at]!;
    const summary = verdict.status === 'not_seen' ? undefined : seenBefore(store, group);
    const kinds: (News['kind'] | false)[] = [
      verdict.status === 'not_seen' && !group.checked && NOT_RUN.test(group.note ?? '') && 'skipped',
      verdict === standing[0] && wasCutAway(group, outcome) && 'cause',
      summary !== undefined && 'seen',
      /flaky: /.test(group.note ?? '') && !wasEditedBetween(verdict, memory) && 'flaky',
      wasThereBefore(verdict, memory) && 'earlier',
    ];
    // What is about this run's output is told each time. The rest is told once.
    const isNews = (kind: News['kind']) =>
      kind === 'cause' || kind === 'skipped' || memory.add(`told-${nameOf(verdict)}-${kind}`);
    return kinds.flatMap((kind) =>
      kind && isNews(kind) ? toNews(kind, verdict, group, kind === 'seen' ? summary : undefined) : [],
    );
  });
  return ORDER.flatMap((kind) => news.filter((one) => one.kind === kind));
}

function wasCutAway({ message }: ErrorGroup, { shown }: ShellOutcome): boolean {
  const squeezed = (text: string) => text.replace(/\s+/g, ' ');
  // A headline may join a test's name to its error, which is then the last part.
  const end =
    squeezed(message)
      .split(/: |\[REDACTED\]|…/)
      .findLast((part) => part.length > 10) ?? message;
  return shown !== undefined && !squeezed(stripVTControlCharacters(shown)).includes(end.slice(0, 60).trim());
}

/** git does not see a change to `.env` or to a service, but the hook may have. */
function wasEditedBetween({ own, status, timeline }: Verdict, memory: Memory): boolean {
  const isPass = (run: Run) => run.status === 'completed' && run.command === own.command;
  const earlier = status === 'not_seen' ? own : timeline.histories.map(({ run }) => run).findLast(isPass);
  return (memory.timeOf('last-edited') ?? 0) > Date.parse(earlier?.end_time ?? own.start_time);
}

/** It failed in the last run before anything was edited in this conversation, and in every run since. */
function wasThereBefore({ error, own, status, timeline }: Verdict, memory: Memory): boolean {
  const [untouchedUntil, editedAt] = [memory.timeOf('may-have-edited'), memory.timeOf('edited')];
  if (status === 'not_seen' || untouchedUntil === undefined || editedAt === undefined) return false;
  const runs = timeline.histories
    .map(({ run }) => run)
    .filter(
      (run) =>
        run.cwd === own.cwd &&
        run.id < own.id &&
        (run.command === own.command || error.runIds.includes(run.id)),
    );
  const last = runs.findLastIndex(({ end_time }) => Date.parse(end_time ?? '') <= untouchedUntil);
  return last >= 0 && runs.slice(last).every(({ id }) => error.runIds.includes(id));
}
