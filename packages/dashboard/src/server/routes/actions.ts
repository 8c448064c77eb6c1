import { InputError } from '@console-mcp/core';
import { patiently } from '@console-mcp/storage';
import { runTool, shareSummaries, type ToolContext } from '@console-mcp/tools';

type Action = (input: Record<string, unknown>, context: ToolContext) => Promise<object>;

/** Every route under /api/v1/ that takes POST. */
export const ACTIONS: Record<string, Action> = {
  restart: ({ process, project, run_id }, context) =>
    runTool('restart_process', { process, project, run_id, timeout_seconds: 0 }, context),

  reproduce: ({ error, process, root, confirm }, context) =>
    runTool(
      'reproduce',
      { error, process, confirm },
      { ...context, roots: typeof root === 'string' ? [root] : undefined },
    ),

  'summaries/edit': async ({ id, title, description, tags }, context) =>
    runTool('create_session_summary', { id: requireId(id), title, description, tags }, context),

  async 'summaries/delete'({ id }, context) {
    const deleted = await patiently(() => context.store.summaries.delete(requireId(id)));
    return { deleted, notes: await shareSummaries(context) };
  },
};

function requireId(id: unknown): number {
  if (Number.isSafeInteger(id)) return id as number;
  throw new InputError("Bad id. It takes a summary's id, as a number.");
}
