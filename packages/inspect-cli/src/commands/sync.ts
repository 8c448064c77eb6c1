import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@console-mcp/core';
import { destinationFromEnv } from '@console-mcp/storage';
import { clusterOf } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import { counted, digits } from '../output/amounts.js';
import { bar } from '../output/bar.js';
import { OK } from '../status.js';

const INCOMPLETE = 1;
const DEFAULT_TIMEOUT = '10s';
const PAUSE_MS = 500;
/** The cluster has said no, and would again. */
const REFUSALS = [401, 403];

export const sync: Command = {
  name: 'sync',
  summary: "Send what is left to the team's OpenSearch",
  usage: ['[options]'],
  flags: {
    all: { describe: 'Also the runs and summaries that were stored with no cluster set', short: 'a' },
    timeout: {
      ...flags.timeout(DEFAULT_TIMEOUT),
      describe: `Give up once nothing has arrived for so long (default ${DEFAULT_TIMEOUT})`,
    },
    json: { describe: 'Print JSON' },
  },
  examples: [['sync', 'The last step of a CI job']],
  status: '0 all has arrived; 1 some has not, was refused, or was dropped before it could be sent',
  async run(input, context) {
    const { out } = context;
    const destination = destinationFromEnv(context.env);
    if (!destination) throw new InputError('There is no cluster to send to. Set CONSOLE_OPENSEARCH_URL.');
    const patienceMs = 1000 * input.timeoutSeconds();
    const { outbox } = await context.wholeStore();
    if (input.has('all')) outbox.addHistory(destination);
    const cluster = await clusterOf(context);
    const sender = cluster.sender(outbox);
    const before = outbox.backlog(destination);
    let [sent, progressAt] = [0, performance.now()];
    sender.onLines = (count) => {
      if (count > 0) [sent, progressAt] = [sent + count, performance.now()];
      const share = Math.min(1, sent / Math.max(1, before.lines));
      out.status(
        `${bar(share).padEnd(16, '░')} ${Math.floor(share * 100)}% of ${counted(before.lines, 'line')}`,
      );
    };

    let fault: string | undefined;
    for (let more = true; more;) {
      try {
        more = await sender.sendRuns(() => true).finally(() => sender.sendSummaries());
        fault = undefined;
      } catch (error) {
        const { message, status = 0 } = error as Error & { status?: number };
        fault = message;
        more = !REFUSALS.includes(status) && performance.now() - progressAt < patienceMs;
        if (more) await sleep(PAUSE_MS);
      }
    }
    if (!fault)
      await sender.expire().catch((error: Error) => out.note(`Old logs were not deleted: ${error.message}`));
    const left = outbox.backlog(destination);
    const complete = fault === undefined && left.lost_lines === 0 && !left.refused;
    if (!fault) outbox.clearLosses(destination);
    if (left.refused) outbox.clearRefusals(destination);
    const told = fault
      ? `Still to send: ${counted(left.lines, 'line')} of ${counted(left.runs, 'run')}, and ${counted(left.summaries, 'summary', 'summaries')}.`
      : `Sent ${counted(sent, 'line')} of ${counted(before.runs, 'run')}, and ${counted(before.summaries, 'summary', 'summaries')}, to ${cluster.address}.`;
    await context.result({ complete, sent_lines: sent, left, fault }, told);
    if (fault) out.note(fault);
    if (left.lost_lines > 0)
      out.note(`Retention dropped ${digits(left.lost_lines)} lines before they could be sent.`);
    if (left.refused)
      out.note(
        `The cluster refused ${counted(left.refused.count, 'document')} for good (${left.refused.reason}).`,
      );
    return complete ? OK : INCOMPLETE;
  },
};
