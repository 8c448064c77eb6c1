import { attemptsBefore, failureOf, type Attempt, type Verdict } from '@console-mcp/core';
import type { Edits } from './edits.js';

/** An error that has come and gone by itself must stay away so often after an edit. */
const PASSES_NEEDED = 3;

/** Installing a package changes only files that git ignores. */
const MISSING_PACKAGE = /Cannot find (?:module|package)|No module named/;

/** Says so if an error has both occurred and not occurred in one state of the checkout. `passes` seem to prove it fixed. */
export async function describeFlakiness(
  edits: Edits,
  { error, timeline }: Verdict,
  passes: readonly Attempt[],
): Promise<string | undefined> {
  const failure = failureOf(error, timeline);
  const all = [...attemptsBefore(error, timeline), ...passes.map((pass) => ({ ...pass, failed: false }))];
  if (all.every(({ failed }) => failed) || MISSING_PACKAGE.test(error.message)) return undefined;
  const alike: typeof all = [];
  for (const one of all) {
    const [from, to] = one.position < failure.position ? [one, failure] : [failure, one];
    const isFailure = one.position === failure.position;
    const edited = isFailure
      ? []
      : ((await edits.between(from, to, all)) ?? (await edits.savedSince(from, all)));
    if (edited?.length === 0) alike.push(one);
  }
  const failed = alike.filter((one) => one.failed).length;
  const sinceEdit = passes.filter((pass) => !alike.some(({ position }) => position === pass.position)).length;
  if (failed === alike.length || sinceEdit >= PASSES_NEEDED) return undefined;
  const since = sinceEdit > 0 ? `; ${sinceEdit} of ${PASSES_NEEDED} passes needed since the edit` : '';
  return `flaky: it failed in ${failed} of ${alike.length} runs with no change in the checkout${since}`;
}
