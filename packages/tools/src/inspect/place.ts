import { readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, type Run } from '@console-mcp/core';
import { inline } from '../render/text.js';

const MAX_SOURCE_BYTES = 10 << 20;

interface Place {
  file: string;
  line: number;
  /** The file was saved after the run last started or reloaded. */
  isEdited: boolean;
}

/** Finds `src/cart.ts:31` from a run's folder, its root or the workspace. A column is ignored. */
export function resolvePlace(
  at: string,
  { cwd, root, start_time, rebuild_time }: Run,
  workspace: string,
): Place {
  const [, path, number] = /^(.+?):(\d+)(?::\d+)?$/.exec(at.trim()) ?? [];
  const line = Number(number);
  if (!path || line < 1)
    throw new InputError(`Bad at: ${JSON.stringify(inline(at))}. It takes FILE:LINE, as in src/cart.ts:31.`);
  const found = [cwd, root, workspace]
    .flatMap((folder) => (folder === null ? [] : resolve(folder, path)))
    .map((file) => ({ file, stats: statSync(file, { throwIfNoEntry: false }) }))
    .find(({ stats }) => stats?.isFile());
  if (!found)
    throw new InputError(`There is no file ${JSON.stringify(inline(path))} in ${inline(cwd ?? workspace)}.`);
  const lines =
    found.stats!.size > MAX_SOURCE_BYTES
      ? Infinity
      : readFileSync(found.file, 'utf8').trimEnd().split('\n').length;
  if (line > lines) throw new InputError(`${inline(path)} has only ${lines} lines.`);
  const isEdited = found.stats!.mtimeMs > Date.parse(rebuild_time ?? start_time);
  return { file: realpathSync(found.file), line, isEdited };
}
