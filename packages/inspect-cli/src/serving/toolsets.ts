import { InputError } from '@console-mcp/core';
import { TOOLSETS, type Toolset } from '@console-mcp/tools';

/** Reads the values of `--toolsets`, each a list with commas. */
export function readToolsets(lists: readonly string[]): Toolset[] {
  const names = lists.flatMap((list) => list.toLowerCase().match(/[^\s,]+/g) ?? ['']);
  const unknown = names.find((name) => name !== 'all' && !TOOLSETS.some((known) => known === name));
  if (unknown === undefined) return TOOLSETS.filter((name) => names.includes(name) || names.includes('all'));
  throw new InputError(
    `No toolset named ${JSON.stringify(unknown)}. --toolsets takes any of ${TOOLSETS.join(', ')}, with commas between.`,
  );
}
