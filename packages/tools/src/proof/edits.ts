import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Attempt, LogStore, Run } from '@console-mcp/core';
import { compareCheckoutStates, readCheckoutState } from '@console-mcp/git-context';

/** A file that differs between two states of a checkout, from its root, with when it was saved. */
export interface Edit {
  path: string;
  time: number | null;
}

/** A reply does not wait longer for git. */
const GIT_MS = 400;
const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|scala|swift|php|exs?|cs|[ch](?:c|pp)?|sh|toml|ya?ml)$/;
const BUILT = /(?:^|\/)(?:coverage|htmlcov|dist|build|out|target)\//;
/** The clock of files ticks coarsely, and a runner writes its reports after its totals. */
const SLACK_MS = { before: 10, after: 200 };

/** Reads what was edited between the attempts of a process, and since. One serves one reply, and asks git once. */
export class Edits {
  private readonly present = new Map<string, ReturnType<typeof readCheckoutState>>();

  constructor(private readonly store: LogStore) {}

  /** Undefined where either state is unknown. What one of the attempts `around` wrote, such as a report, is no edit. */
  async between(
    from: Attempt,
    to: Attempt | 'now',
    around: readonly Attempt[] = [],
  ): Promise<Edit[] | undefined> {
    const { root, host } = from.history.run;
    const stateAt = ({ history, time }: Attempt) => this.store.checkoutAt(history.run.id, time);
    const before = root !== null && (host === undefined || to !== 'now') && (await stateAt(from));
    const after = before && (await (to === 'now' ? this.stateNow(root) : stateAt(to)));
    const edits = after && (await compareCheckoutStates(root, before, after, { timeoutMs: GIT_MS }));
    const attempts = [from, ...around, ...(to === 'now' ? [] : [to])];
    return edits ? edits.filter((edit) => !attempts.some((attempt) => isOutputOf(attempt, edit))) : undefined;
  }

  private stateNow(root: string): ReturnType<typeof readCheckoutState> {
    if (!this.present.has(root)) this.present.set(root, readCheckoutState(root, { timeoutMs: GIT_MS }));
    return this.present.get(root)!;
  }
}

/** A file that a run has printed: where it is here, its path from the root, and when it was saved if it exists. */
export function locate({ cwd, root, host }: Run, file: string): (Edit & { absolute: string }) | undefined {
  if (cwd === null || host !== undefined) return undefined;
  const absolute = resolve(cwd, file);
  const path = relative(root ?? cwd, absolute).replaceAll('\\', '/');
  try {
    const stats = statSync(absolute);
    return stats.isFile() ? { absolute, path, time: stats.mtimeMs } : undefined;
  } catch {
    return { absolute, path, time: null };
  }
}

function isOutputOf({ history: { run }, build, time: start }: Attempt, { path, time }: Edit): boolean {
  if (time === null || (SOURCE.test(path) && !BUILT.test(path))) return false;
  const isWhole = run.end_time !== null && run.status !== 'stopped' && (build?.first ?? true);
  const end = isWhole ? Date.parse(run.end_time!) : (build?.end?.time ?? start) + SLACK_MS.after;
  return time >= start - SLACK_MS.before && time <= end;
}
