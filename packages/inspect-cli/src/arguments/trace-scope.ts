import { InputError } from '@console-mcp/core';
import { exportTraces } from '@console-mcp/traces';
import type { CommandContext } from '../context.js';

/** A wrong name or id must not look like a run that recorded nothing. Imported traces may have no run here. */
export function requireTraceScope(
  { process, runId }: { process: string | undefined; runId: number | undefined },
  context: CommandContext,
): void {
  const { store } = context;
  if (process !== undefined) {
    const known = store.listNames('process');
    if (!known.includes(process) && exportTraces(store.traces, { process }).next().done) {
      throw new InputError(
        `No process named ${JSON.stringify(process)}. Known: ${known.slice(0, 30).join(', ') || 'none'}.`,
      );
    }
  }
  if (runId !== undefined && exportTraces(store.traces, { process, runId }).next().done) {
    context.requireRun(runId, process);
  }
}
