import { attemptsBefore, failureOf, type Attempt, type Verdict } from '@console-mcp/core';
import type { Edits } from './edits.js';

/** A flaky error counts as fixed only after this many passes since an edit. */
const PASSES_NEEDED = 3;

/** Installing a package changes only files that git ignores, so the fix would look like flakiness. */
const MISSING_PACKAGE = /Cannot find (?:module|package)|No module named/;

/** A note if the error both occurred and did not with the same files. `passes` are the attempts that seem to fix it. */
export async function describeFlakiness(
  edits: Edits,
  { error, timeline }: Verdict,
  passes: readonly Attempt[],
): Promise<string | undefined> {
  const failure = failureOf(error, timeline);
  const all = [...attemptsBefore(error, timeline), ...passes.map((pass) => ({ ...pass, failed: false }))];
  if (all.every(({ failed }) => failed) || MISSING_PACKAGE.test(error.message)) return undefined;
  const unedited: typeof all = [];
  for (const one of all) {
    const [from, to] = one.position < failure.position ? [one, failure] : [failure, one];
    const isFailure = one.position === failure.position;
    const edited = isFailure
      ? []
      : ((await edits.between(from, to, all)) ?? (await edits.savedSince(from, all)));
    if (edited?.length === 0) unedited.push(one);
  }
  const failed = unedited.filter((one) => one.failed).length;
  const sinceEdit = passes.filter(
    (pass) => !unedited.some(({ position }) => position === pass.position),
  ).length;
  if (failed === unedited.length || sinceEdit >= PASSES_NEEDED) return undefined;
  const since = sinceEdit > 0 ? `; ${sinceEdit} of ${PASSES_NEEDED} passes needed since the edit` : '';
  return `flaky: it failed in ${failed} of ${unedited.length} runs with no change in the checkout${since}`;
}
