import { statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { readSaveTimes } from '@console-mcp/git-context';
import type { ShellLine } from './shell/read-line.js';

const GIT_MS = 500;
/** The clock of files ticks coarsely. */
const SLACK_MS = 20;

export type Command = Pick<ShellLine, 'edits' | 'paths' | 'mayRequest'> & {
  startTime: number;
  hearsPrompts: boolean;
};

/** What a command has changed in the workspace: the files that it names or that git lists, saved since its start. */
export async function findShellEdit(
  { edits, paths, startTime, hearsPrompts }: Command,
  roots: readonly string[],
): Promise<{ time: number; files: string[]; hearsPrompts: boolean } | undefined> {
  if (edits === 'no') return undefined;
  const listed = await Promise.all(
    roots.map(async (root) => {
      const changes = root.endsWith(sep) ? null : await readSaveTimes(root, { timeoutMs: GIT_MS });
      return changes?.files.map(({ path }) => join(root, path)) ?? [];
    }),
  );
  const inside = paths.filter((path) => roots.some((root) => path.startsWith(join(root, sep))));
  const saved = [...new Set([...inside, ...listed.flat()])]
    .map((file) => ({ file, time: savedAt(file) }))
    .filter(({ file, time }) => time >= startTime - SLACK_MS && !/\.(?:log|out)$/.test(file));
  if (saved.length > 0)
    return {
      time: Math.floor(Math.min(...saved.map(({ time }) => time))),
      files: saved.map(({ file }) => file),
      hearsPrompts,
    };
  // A file that was deleted, or put back as it was committed, has left no trace.
  return edits === 'yes' && inside.length > 0 ? { time: startTime, files: [], hearsPrompts } : undefined;
}

function savedAt(file: string): number {
  try {
    const stats = statSync(file);
    return stats.isFile() ? stats.mtimeMs : 0;
  } catch {
    return 0;
  }
}
