import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '@console-mcp/core';
import { readFilesBetween, readGitContext } from '@console-mcp/git-context';
import type { ToolContext } from '../tool.js';

/** Those that differ between the runs' commits, and the uncommitted ones that were last saved between their starts. */
export async function filesChangedBetween(base: Run, run: Run, { env }: ToolContext): Promise<string[]> {
  const { root, commit } = run;
  if (root === null || commit === null) return [];
  const committed =
    base.commit && base.commit !== commit ? await readFilesBetween(root, base.commit, commit, { env }) : [];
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
