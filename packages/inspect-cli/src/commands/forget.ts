import { createInterface } from 'node:readline/promises';
import { text as readAll } from 'node:stream/consumers';
import { InputError } from '@console-mcp/core';
import { readLogFile } from '@console-mcp/ingest';
import { scrubberOf } from '@console-mcp/storage';
import { clusterOf, hasCluster } from '@console-mcp/tools';
import type { Command } from '../command.js';
import type { Host } from '../host.js';
import { counted } from '../output/amounts.js';
import { OK } from '../status.js';
import { limited } from '../transfer/source.js';

const UNFINISHED = 1;
const MAX_BYTES = 1 << 16;

export const forget: Command = {
  name: 'forget',
  summary: 'Remove a text, such as a leaked secret, from all that is stored',
  usage: ['[options] < FILE'],
  operands: { most: Infinity },
  flags: { json: { describe: 'Print JSON' } },
  examples: [['forget', 'Type or paste the text, which is not shown']],
  status: '0 removed; 1 a running wrapper or the cluster could not be reached',
  async run(input, context) {
    const { out, host } = context;
    if (input.operands.length > 0)
      throw new InputError(
        'Give the text on stdin. As an argument it would stay in the history of your shell.',
      );
    const piped = limited(host.stdin, MAX_BYTES, 'The text to forget is over 64 kB. Give the secret alone.');
    const text = await (host.stdin.isTTY ? ask(host) : readAll(readLogFile(piped, 'stdin')));
    const store = await context.wholeStore();
    out.status('Rewriting the store…');
    const data = await store.forget(text);
    const places = [
      counted(data.lines, 'line'),
      counted(data.errors, 'error'),
      counted(data.traces, 'trace'),
      counted(data.summaries, 'summary', 'summaries'),
    ];
    await context.result(
      data,
      `Removed from ${places.join(', ')} and the details of ${counted(data.runs, 'run')}.`,
    );
    for (const { name, pid } of data.unreached)
      out.note(
        `The wrapper of ${name ?? `process ${pid}`} could not be reached, and may store the text again. Stop it, or resume it if it is suspended, and run forget again.`,
      );
    const status = data.unreached.length > 0 ? UNFINISHED : OK;
    if (!hasCluster(context)) return status;
    out.status('Rewriting the cluster…');
    const { spellings, scrub } = scrubberOf(text);
    try {
      const count = await (await clusterOf(context)).forget(spellings, scrub);
      out.note(`Removed from ${counted(count, 'document')} in the cluster.`);
      return status;
    } catch (error) {
      // To try later by itself, the store would have to keep the text.
      out.note(`The cluster may still hold the text, so run forget again. ${(error as Error).message}`);
      return UNFINISHED;
    }
  },
};

/** With no output stream, readline echoes nothing. */
async function ask({ stdin, stderr }: Host): Promise<string> {
  const reader = createInterface({ input: stdin, terminal: true });
  stderr.write('Text to forget: ');
  const lines: string[] = [];
  // The lines of a paste arrive together.
  reader.on('line', (line) => lines.push(line) === 1 && setTimeout(() => reader.close(), 100));
  await new Promise((resolve) => reader.once('close', resolve));
  stderr.write('\n');
  return [...lines, ...(lines.length > 0 ? [reader.line] : [])].join('\n');
}
