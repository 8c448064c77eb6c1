import { extname, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError, type Level } from '@console-mcp/core';
import { gapsIn } from '@console-mcp/tools';
import { exportTraces, exportTracesToMongo, type TraceSelection } from '@console-mcp/traces';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import { readMode } from '../arguments/query.js';
import { requireTraceScope } from '../arguments/trace-scope.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { counted, digits } from '../output/amounts.js';
import { replaceFile } from '../replace-file.js';
import { OK } from '../status.js';
import { encoderOf, FORMATS, toJsonLines, type Format } from '../transfer/formats.js';

const ONLY_FOR_LOGS = ['query', 'mode', 'regex', 'literal', 'level', 'part', 'prefix', 'bom', 'limit'];
const TRACES_AT_ONCE = 200;

/** Pieces of the output, each with the number of records in it. */
type Pieces = AsyncIterable<[text: string, records: number]>;

export const exportCommand: Command = {
  name: 'export',
  summary: 'Write logs, oldest first, or summaries or traces',
  usage: ['[PROCESS] [options]', '--summaries [options]', '--traces [PROCESS] [--mongodb URL] [options]'],
  operands: { most: 1, complete: 'process' },
  flags: {
    format: {
      describe: 'For logs (default: by the ending of --output, else text)',
      value: 'NAME',
      short: 'f',
      choices: FORMATS,
    },
    output: {
      describe: 'Write this file, whole or not at all, instead of stdout',
      value: 'FILE',
      short: 'o',
      also: ['out', 'file'],
      complete: 'file',
    },
    query: {
      describe: 'Only lines that match, as in search',
      value: 'TEXT',
      short: 'e',
      also: ['search', 'grep', 'pattern'],
    },
    mode: flags.mode,
    regex: flags.regex,
    literal: flags.literal,
    process: flags.process,
    part: flags.part,
    project: flags.project,
    'run-id': flags.runId,
    level: flags.level,
    since: flags.since,
    until: flags.until,
    limit: { describe: 'Only the first so many lines', value: 'N', short: 'n', also: ['lines'] },
    prefix: {
      describe: 'Begin each line of text with its time, process and level',
      short: 't',
      also: ['timestamps'],
    },
    bom: { describe: 'Begin with a byte order mark, by which Excel knows UTF-8' },
    summaries: { describe: 'Summaries and their error links, for import --summaries' },
    tags: flags.tags,
    match: flags.match,
    traces: { describe: 'Trace documents, for import --traces' },
    mongodb: {
      describe: 'Copy the traces into this MongoDB instead',
      value: 'URL',
      also: ['mongodb-url', 'mongo'],
    },
    json: { ...flags.json, describe: 'The same as --format jsonl' },
  },
  examples: [
    ['export api > api.log', 'All that api printed'],
    ['export --level error --since 1d -o errors.csv', 'For a spreadsheet'],
    ['export --summaries --project shop > team.jsonl', 'Share what was learned'],
  ],
  status: '0 written, even if empty',
  async run(input, context) {
    const { out } = context;
    const kind = input.oneOf('summaries', 'traces');
    if (kind !== 'summaries') input.refuse(['tags', 'match'], kind ?? 'logs');
    if (kind !== 'traces') input.refuse(['mongodb'], `${kind ?? 'logs'}; it goes with --traces`);
    if (kind) input.refuse(ONLY_FOR_LOGS, kind);
    if (kind && input.text('format') !== 'jsonl')
      input.refuse(['format'], `${kind}, which are always JSON Lines`);
    await context.wholeStore();
    if (input.has('mongodb')) return copyToMongo(input, context);

    const pieces = { logs: logPieces, summaries: summaryPieces, traces: tracePieces }[kind ?? 'logs'](
      input,
      context,
    );
    const file = input.text('output') === '-' ? undefined : input.text('output');
    let total = 0;
    async function* texts(): AsyncGenerator<string> {
      for await (const [text, records] of pieces) {
        context.signal?.throwIfAborted();
        total += records;
        yield text;
      }
    }
    if (file === undefined) {
      for await (const text of texts()) {
        await out.write(text);
        if (out.closed) break;
      }
      if (total === 0) out.note(`No ${kind ?? 'lines'} to export.`);
    } else {
      context.trapSignals();
      await replaceFile(resolve(context.cwd, file), texts());
      out.note(`Wrote ${counted(total, kind ? 'record' : 'line')} to ${file}.`);
    }
    return OK;
  },
};

async function* logPieces(input: Input, context: CommandContext): Pieces {
  const process = input.either('process', input.operands[0]);
  const scope = await context.scope({
    process,
    // An export that names nothing is a copy of the store, and must not lack a line.
    project: input.text('project') ?? (process === undefined ? '*' : undefined),
    part: input.text('part'),
    run_id: input.integer('run-id', 1),
  });
  context.tell(await gapsIn(context.store, scope));
  const format = formatOf(input);
  if (format !== 'text') input.refuse(['prefix'], format);
  const { heading, encode } = encoderOf(format, input.has('prefix'));
  const filters = { ...scope, ...input.period(), level: input.text('level') as Level | undefined };
  const batches = context.store.streamLines({
    ...filters,
    query: input.text('query'),
    mode: readMode(input),
    signal: context.signal,
  });
  let room = input.integer('limit', 1) ?? Infinity;
  // The heading waits for the first read, which is what finds a bad query.
  let opening = (input.has('bom') ? '\ufeff' : '') + heading;
  for await (const batch of batches) {
    const entries = batch.slice(0, room);
    yield [opening + encode(entries), entries.length];
    opening = '';
    if ((room -= entries.length) === 0) break;
  }
  yield [opening, 0];
}

function formatOf(input: Input): Format {
  if (input.oneOf('format', 'json')) return (input.text('format') as Format | undefined) ?? 'jsonl';
  const ending = extname(input.text('output') ?? '').toLowerCase();
  return ending === '.csv' ? 'csv' : ['.jsonl', '.ndjson', '.json'].includes(ending) ? 'jsonl' : 'text';
}

async function* summaryPieces(input: Input, { store }: CommandContext): Pieces {
  input.refuse(['process', 'run-id'], 'summaries');
  const [operand] = input.operands;
  if (operand !== undefined)
    throw new InputError(
      `${JSON.stringify(operand)} is one argument too many. To write a file, use: --output FILE`,
    );
  for (const record of store.summaries.export(input.summaryFilter())) yield [toJsonLines([record]), 1];
}

async function* tracePieces(input: Input, context: CommandContext): Pieces {
  const batch: object[] = [];
  for (const document of exportTraces(context.store.traces, await traceSelection(input, context))) {
    if (batch.push(document) < TRACES_AT_ONCE) continue;
    yield [toJsonLines(batch.splice(0)), TRACES_AT_ONCE];
    await setImmediate();
  }
  yield [toJsonLines(batch), batch.length];
}

/** Imported traces name processes and runs that this store never had, so a name counts if either knows it. */
async function traceSelection(input: Input, context: CommandContext): Promise<TraceSelection> {
  input.refuse(['project'], 'traces');
  const scope = { process: input.either('process', input.operands[0]), runId: input.integer('run-id', 1) };
  await requireTraceScope(scope, context);
  return { ...scope, ...input.period() };
}

async function copyToMongo(input: Input, context: CommandContext): Promise<number> {
  const { out, store } = context;
  input.refuse(['output'], '--mongodb');
  const selection = await traceSelection(input, context);
  out.status('Copying traces…');
  const counts = await exportTracesToMongo(store.traces, input.text('mongodb')!, selection);
  const text = `Added ${counted(counts.added, 'trace document')}; updated ${digits(counts.updated)}; skipped ${digits(counts.skipped)} already there.`;
  await context.result(counts, text);
  return OK;
}
