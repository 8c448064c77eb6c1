import * as z from 'zod';
import { count, processName, projectName } from '../fields.js';
import { defineTool } from '../tool.js';
import { latestRun, requireRun, resolveScope, type ResolvedScope } from './scope.js';

export const getTerminalLogs = defineTool({
  toolset: 'logs',
  effect: 'reads',
  description: 'A whole run (session) of a process (agent), in 500-line chunks. Prefer search or tail.',
  input: {
    agent_id: processName.optional(),
    process: processName.optional(),
    project: projectName.optional(),
    session_id: z.int().min(1).optional(),
    all_sessions: z.boolean().default(false),
    limit: count(1, 5).describe('Up to 5'),
    offset: z.int().min(0).default(0),
    order: z.enum(['asc', 'desc']).default('asc'),
  },
  async run({ session_id, all_sessions, limit, offset, order, project, ...names }, context) {
    const { store } = context;
    const process = names.agent_id ?? names.process;
    // A name that has no runs gives an empty result, whatever else was asked.
    const isKnown = (await latestRun(store, { process })) !== null;
    const { scope, notices }: ResolvedScope =
      isKnown && session_id === undefined
        ? await resolveScope(context, { process, project })
        : { scope: { process } };
    const latest = await latestRun(store, scope);
    const named = session_id !== undefined && (isKnown || process === undefined);
    const run = named
      ? await requireRun(store, 'session_id', session_id, process)
      : all_sessions
        ? null
        : latest;
    const { total, chunks } = store.pageChunks({ ...scope, runId: run?.id, limit, offset, order });
    const logs = chunks.map(({ id, text, timestamp, process_id, process_name }) => {
      return { id, line: text, timestamp, session_id: process_id, agent_identifier: process_name };
    });
    return { ...paging(total, offset, logs.length), session_id: run?.id ?? null, logs, notices };
  },
  list: {
    noun: 'chunks',
    maxBytes: Infinity,
    whole: true,
    advice: 'go on from next_offset',
    length: ({ logs }) => logs.length,
    cut: (data, { keep }, { offset }) => ({
      ...data,
      ...paging(data.total_chunks, offset, keep),
      logs: data.logs.slice(0, keep),
    }),
  },
});

function paging(total: number, offset: number, returned: number) {
  const has_more = offset + returned < total;
  return {
    total_chunks: total,
    returned_chunks: returned,
    has_more,
    next_offset: has_more ? offset + returned : null,
  };
}
