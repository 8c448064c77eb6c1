import { exportTraces } from '@console-mcp/traces';
import type { CommandContext } from '../context.js';

/** A wrong name or id must not look like a run that recorded nothing. Imported traces may have no run here. */
export async function requireTraceScope(
  { process, runId }: { process: string | undefined; runId: number | undefined },
  context: CommandContext,
): Promise<void> {
  if (exportTraces(context.store.traces, { process, runId }).next().done)
    await context.scope({ process, run_id: runId, project: '*' });
}
