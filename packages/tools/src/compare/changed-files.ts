import type { LogStore, Run } from '@console-mcp/core';
import { compareCheckoutStates } from '@console-mcp/git-context';
import type { ToolContext } from '../tool.js';
import { workspaceRoots } from '../workspace.js';

/** Those that differed at the starts of two runs. Where the state of either is unknown, only their commits are compared. */
export async function filesChangedBetween(sides: [LogStore, Run][], context: ToolContext): Promise<string[]> {
  // Another machine's commits may be in this one's checkout.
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
