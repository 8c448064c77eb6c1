import { InputError, type Run } from '@console-mcp/core';
import type { AnyHostContext } from '../tool.js';
import { readActivity } from './activity.js';
import { describeBriefly } from './render.js';

/** The wrapper gives up on a process that does not answer after a second, and must be heard after that. */
const GLANCE = { ms: 250, graceMs: 2000 };

/** One line on what a live run of this machine is doing, if its wrapper answers. */
export async function glanceAt(
  { store, remote }: AnyHostContext,
  run: Run | null,
): Promise<string | undefined> {
  if (remote || run?.status !== 'running') return undefined;
  try {
    return describeBriefly(await readActivity(store, run, GLANCE));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
