import type { LogStore, Run } from '@console-mcp/core';
import { compareCheckoutStates } from '@console-mcp/git-context';
import type { AnyHostContext } from '../tool.js';
import { workspaceRoots } from '../workspace.js';

/** The files that differed when two runs started. If either's state is unknown, only the commits are compared. */
export async function filesChangedBetween(
  sides: [LogStore, Run][],
  context: AnyHostContext,
): Promise<string[]> {
  // For runs of other machines, try this machine's checkout, which may have their commits too.
  const root =
    sides.findLast(([, { host }]) => host === undefined)?.[1].root ?? (await workspaceRoots(context))?.[0];
  const states = await Promise.all(
    sides.map(([store, run]) => store.checkoutAt(run.id, Date.parse(run.start_time))),
  );
  const [before, after] = sides.map(([, { commit }], at) =>
    states.every(Boolean) ? states[at]! : { commit, files: [] },
  );
  const changed = root ? await compareCheckoutStates(root, before!, after!, { env: context.env }) : null;
  return changed?.map(({ path }) => path) ?? [];
}
