import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '@console-mcp/core';
import { readFilesBetween, readGitContext } from '@console-mcp/git-context';
import type { ToolContext } from '../tool.js';
import { workspaceRoots } from '../workspace.js';

/** Those that differ between the runs' commits, and the uncommitted ones that were last saved between their starts. */
export async function filesChangedBetween(base: Run, run: Run, context: ToolContext): Promise<string[]> {
  const { env } = context;
  const { commit } = run;
  // Another machine's commits may be in this one's checkout.
  const root =
    [run, base].find(({ host }) => host === undefined)?.root ?? (await workspaceRoots(context))?.[0] ?? null;
  if (root === null || commit === null) return [];
  const committed =
    base.commit && base.commit !== commit ? await readFilesBetween(root, base.commit, commit, { env }) : [];
  if ((run.host ?? base.host) !== undefined) return committed;
  const [from, to] = [base, run].map(({ start_time }) => Date.parse(start_time)).sort((a, b) => a - b) as [
    number,
    number,
  ];
  const saved = (await readGitContext(root, { env })).changedFiles.filter((file) => {
    const time = statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return time > from && time < to;
  });
  return [...new Set([...committed, ...saved])];
}
