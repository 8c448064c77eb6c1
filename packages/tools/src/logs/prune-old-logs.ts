import * as z from 'zod';
import { plural } from '../render/text.js';
import { defineTool } from '../tool.js';

const TIME_LIMIT_MS = 7000;

export const pruneOldLogs = defineTool({
  toolset: 'logs',
  effect: 'deletes',
  description: 'Delete old logs and traces.',
  input: { max_age_hours: z.number().positive(), dry_run: z.boolean().default(false) },
  async run({ max_age_hours: maxAgeHours, dry_run }, { store }) {
    const { lines, runs, traces, complete } = await store.prune({
      maxAgeHours,
      dryRun: dry_run,
      timeLimitMs: TIME_LIMIT_MS,
    });
    return { deleted_logs: lines, deleted_processes: runs, deleted_traces: traces, dry_run, complete };
  },
  render: ({ deleted_logs, deleted_processes, deleted_traces, dry_run, complete }, { max_age_hours }) =>
    `${dry_run ? 'Dry run: would delete' : 'Deleted'} ${plural(deleted_logs, 'line')}` +
    `${deleted_traces > 0 ? `, ${plural(deleted_traces, 'trace')}` : ''} and ${plural(deleted_processes, 'run')} ` +
    `older than ${max_age_hours}h.${complete ? '' : ' Stopped at the time limit: call again for the rest.'}`,
});
