import { readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { isImportedOrPiped, type Attempt, type LogStore, type Run } from '@console-mcp/core';
import { compareCheckoutStates, readCheckoutState, readSaveTimes } from '@console-mcp/git-context';

/** A file that differs between two states of a checkout, from its root, with when it was saved. */
export interface Edit {
  path: string;
  time: number | null;
}

/** A reply does not wait longer for git. */
const GIT_MS = 700;
const MAX_SETTINGS_BYTES = 1 << 20;
const SETTINGS =
  /(?:^|\/)(?:conftest\.py|[^/]*(?:config|rc\b|ignore|workspace)[^/]*|package\.json|[^/]*\.(?:toml|ini|cfg))$/;
const CHOOSES_FILES =
  /(?:exclude|ignore|include|test_?(?:Match|Regex|paths)|norecursedirs|python_files)[^]{0,300}/gi;
export const SOURCE: RegExp =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|scala|swift|php|exs?|cs|[ch](?:c|pp)?|sh|toml|ya?ml)$/;
const BUILT = /(?:^|\/)(?:coverage|htmlcov|dist|build|out|target)\//;
/** File times are coarse, and a test runner writes its reports after it prints its totals. */
const SLACK_MS = { before: 10, after: 200 };

/** Reads what was edited between a process's attempts, and since. It caches git's answers, so use one for each reply. */
export class Edits {
  private readonly present = new Map<string, ReturnType<typeof readCheckoutState>>();
  private readonly saved = new Map<string, ReturnType<typeof readSaveTimes>>();
  private readonly compared = new Map<string, Edit[] | undefined>();

  constructor(private readonly store: LogStore) {}

  /** Undefined where either state is unknown. What one of the attempts `around` wrote, such as a report, is no edit. */
  async between(
    from: Attempt,
    to: Attempt | 'now',
    around: readonly Attempt[] = [],
  ): Promise<Edit[] | undefined> {
    const key = [from, to].map((one) => (one === 'now' ? one : `${one.history.run.id} ${one.time}`)).join();
    if (!this.compared.has(key)) this.compared.set(key, await this.compare(from, to));
    const edits = this.compared.get(key);
    const attempts = [from, ...around, ...(to === 'now' ? [] : [to])];
    return edits?.filter((edit) => !attempts.some((attempt) => isOutputOf(attempt, edit)));
  }

  /** For a run with no recorded state: the files that have been saved since it began, and differ now. */
  async savedSince(
    { history: { run }, time: start }: Attempt,
    around: readonly Attempt[],
  ): Promise<Edit[] | undefined> {
    const { root, commit, host } = run;
    if (root === null || commit === null || host !== undefined || isImportedOrPiped(run)) return undefined;
    if (!this.saved.has(root)) this.saved.set(root, readSaveTimes(root, { timeoutMs: GIT_MS }));
    const state = await this.saved.get(root);
    if (state?.commit !== commit) return undefined;
    return state.files.filter(
      (edit) => (edit.time ?? Infinity) > start && !around.some((one) => isOutputOf(one, edit)),
    );
  }

  private async compare(from: Attempt, to: Attempt | 'now'): Promise<Edit[] | undefined> {
    const { root, host } = from.history.run;
    if (root === null || (host !== undefined && to === 'now')) return undefined;
    const stateAt = ({ history, time }: Attempt) => this.store.checkoutAt(history.run.id, time);
    const before = await stateAt(from);
    const after = before && (await (to === 'now' ? this.stateNow(root) : stateAt(to)));
    return (after && (await compareCheckoutStates(root, before, after, { timeoutMs: GIT_MS }))) ?? undefined;
  }

  private stateNow(root: string): ReturnType<typeof readCheckoutState> {
    if (!this.present.has(root)) this.present.set(root, readCheckoutState(root, { timeoutMs: GIT_MS }));
    return this.present.get(root)!;
  }
}

/** Finds a file that a run has named: its absolute path, its path from the root, and when it was saved if it exists. */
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

/** From edited config files, the passages such as `exclude: […]` that choose which files a tool takes. */
export function fileChoicesIn({ root, host }: Run, edits: readonly Edit[]): string[] {
  return edits.flatMap(({ path }) => {
    const file = SETTINGS.test(path) && host === undefined && resolve(root!, path);
    const stats = file && statSync(file, { throwIfNoEntry: false });
    if (!stats || !stats.isFile() || stats.size > MAX_SETTINGS_BYTES) return [];
    const text = readFileSync(file, 'utf8');
    return path.endsWith('ignore') ? text : (text.match(CHOOSES_FILES) ?? []);
  });
}

function isOutputOf({ history: { run }, build, time: start }: Attempt, { path, time }: Edit): boolean {
  if (time === null || (SOURCE.test(path) && !BUILT.test(path))) return false;
  const isWholeRun = run.end_time !== null && run.status !== 'stopped' && (build?.first ?? true);
  const end = isWholeRun ? Date.parse(run.end_time!) : (build?.end?.time ?? start) + SLACK_MS.after;
  return time >= start - (build?.first === false ? 0 : SLACK_MS.before) && time <= end;
}
