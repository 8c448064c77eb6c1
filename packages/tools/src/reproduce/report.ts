import { BROWSER, failureOf } from '@console-mcp/core';
import type { ErrorGroup, LogStore, RepeatOutcome, Run, Verdict } from '@console-mcp/core';
import { judge, lastHour, stillOccurs } from '../logs/error-report.js';
import { latestRun } from '../logs/scope.js';
import { toReply, type WaitReply } from '../logs/wait-for-log.js';
import type { WaitResult } from '../logs/waiting.js';
import { Edits, locate, SOURCE } from '../proof/edits.js';
import type { ToolContext } from '../tool.js';
import { withThrowers } from '../traces/calls/with-throwers.js';

const NOT_RELOADED =
  'no reload was seen, so the old code may have run: if nothing watches the files, use restart_process first';

export interface ReproduceReply extends Omit<WaitReply, 'outcome'> {
  /** `error` if any error occurred during the repeat, including the one that was asked about. */
  outcome: WaitReply['outcome'] | 'repeated' | 'not_repeated' | 'needs_confirm';
  repeat: RepeatOutcome;
}

export type Rebuilds = WaitResult['rebuilds'];

interface Findings {
  run: Run;
  repeat: RepeatOutcome;
  /** From just before the repeat. */
  cursor: string | undefined;
  rebuilds: Rebuilds;
  asked?: Verdict;
  /** When the tool was called, in epoch milliseconds. */
  began: number;
}

/** Reports the errors that occurred during a repeat, the one that was asked about, and those that it proved fixed. */
export async function report(context: ToolContext, findings: Findings): Promise<ReproduceReply> {
  const { store } = context;
  const { repeat, rebuilds, asked } = findings;
  const run = (await latestRun(store, { runId: findings.run.id })) ?? findings.run;
  const wasMade = repeat.state === 'done' || repeat.state === 'stuck';
  const place = { roots: run.root === null ? undefined : [run.root] };
  const since = Math.min(lastHour().since!, asked?.error.last.time ?? Infinity);
  const { verdicts, setAside, cursor } = await judge(store, { ...place, ...lastHour(), since });
  const after = wasMade
    ? (await judge(store, { ...place, ...lastHour(), cursor: findings.cursor })).verdicts
    : [];
  const raised = after.filter((one) => stillOccurs(one) && one.isAfterCursor);
  const isAsked = ({ error, own }: Verdict) =>
    own.name === asked?.own.name && error.fingerprints.includes(asked.error.fingerprint);
  const own = raised.some(isAsked) ? [] : [...verdicts, ...setAside].filter(isAsked);
  const blocking = verdicts.filter(
    (one) =>
      repeat.state === 'refused' &&
      stillOccurs(one) &&
      one.own.id === run.id &&
      (one.fatal || one.error.kind === 'build'),
  );
  const errors = [
    ...new Set([...raised.filter(isAsked), ...raised, ...blocking, ...own.filter(stillOccurs)]),
  ];
  const isSettled = ({ repeats, repeated, stale, latest }: Verdict) =>
    asked ? (repeats.at(-1)?.time ?? 0) >= findings.began : !stale && !repeated && latest.id === run.id;
  const settled = verdicts.filter((one) => wasMade && !stillOccurs(one) && isSettled(one));
  const gone = [...new Set([...own.filter((one) => !stillOccurs(one)), ...settled])];
  const result = { outcome: 'rebuilt' as const, cursor, run, entries: [], errors, gone, rebuilds };
  const reply = await toReply(context, { runId: run.id }, result);
  // A page's error that did not come this time may only be slower than the load.
  const isShown = (group: ErrorGroup) =>
    group.checked || (!asked && group.part === BROWSER) || group.fingerprint === asked?.error.fingerprint;
  const made = raised.length > 0 ? 'error' : 'repeated';
  return {
    ...reply,
    outcome: wasMade ? made : repeat.state === 'refused' ? 'not_repeated' : 'needs_confirm',
    repeat,
    errors: await withThrowers(store, reply.errors),
    gone: reply.gone?.filter(isShown),
    ...(raised.some(isAsked) &&
      (await mayBeOldCode(store, raised.find(isAsked)!)) && { notices: [NOT_RELOADED] }),
  };
}

/** Whether a source file has been saved since the program last started or rebuilt. */
async function mayBeOldCode(store: LogStore, { error, own, timeline }: Verdict): Promise<boolean> {
  if (error.part === BROWSER) return false;
  const loadedAt = Date.parse(own.rebuild_time ?? own.start_time);
  const edited = (await new Edits(store).between(failureOf(error, timeline), 'now')) ?? [];
  const files = [...edited, error.file ? locate(own, error.file) : undefined];
  return files.some((file) => file && SOURCE.test(file.path) && (file.time ?? 0) > loadedAt);
}
