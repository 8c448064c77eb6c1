import { text as readAll } from 'node:stream/consumers';
import { InputError } from '@console-mcp/core';
import { readGitHead } from '@console-mcp/git-context';
import { peek, type LogFile } from '@console-mcp/ingest';
import { patiently } from '@console-mcp/storage';
import { importTraces, type TransferCounts } from '@console-mcp/traces';
import { size } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { shellWord, printable } from '../output/printable.js';
import { counted, digits } from '../output/amounts.js';
import { OK } from '../status.js';
import { importLogs, MAX_NAME_LENGTH } from '../transfer/import-logs.js';
import { limited, openSource } from '../transfer/source.js';

/** They are checked and stored in one go. */
const MAX_SUMMARY_BYTES = 256 * 2 ** 20;
const GIVE_A_FILE = 'Give a file, or - for stdin, as in: console-mcp import build.log';

export const importCommand: Command = {
  name: 'import',
  summary: 'Store log files from elsewhere, or shared summaries or traces',
  usage: ['[--name NAME] FILE…', '--summaries FILE', '--traces FILE'],
  operands: { most: Infinity, complete: 'file' },
  flags: {
    name: {
      describe: "The process name (default: each file's name)",
      value: 'NAME',
      short: 'p',
      also: ['process'],
      complete: 'process',
    },
    project: { ...flags.project, describe: "The project (default: this folder's)" },
    levels: { describe: 'How lines get their level', value: 'RULE', choices: ['auto', 'simple'] },
    'no-redact': { describe: 'Store secrets as they are in the file' },
    summaries: { describe: 'The file was made by export --summaries' },
    traces: { describe: 'The file holds trace documents, one a line' },
    json: { ...flags.json, describe: 'Print what was imported as JSON' },
  },
  examples: [
    ['import --name ci build.log.gz', 'Any common encoding, gzipped or not'],
    ['docker logs -t db 2>&1 | $0 import --name db -', '"-" is stdin'],
    ['import --summaries team.jsonl', 'Adds only those that are new'],
  ],
  async run(input, context) {
    const kind = input.oneOf('summaries', 'traces');
    const isNamed = input.operands.length > 0;
    if (!isNamed && context.host.stdin.isTTY) throw new InputError(GIVE_A_FILE);
    const names = isNamed ? input.operands : ['-'];
    if (context.readOnly) throw new InputError('--read-only does not apply to import. Leave it out.');
    if (kind && names.length > 1)
      throw new InputError(`--${kind} takes one file, and ${names.length} are given. Import each in turn.`);
    if (names.indexOf('-') !== names.lastIndexOf('-'))
      throw new InputError('"-" is given twice. stdin can be read once.');
    const sources = isNamed
      ? names.map((name) => openSource(name, context))
      : [unlessEmpty(openSource('-', context))];
    try {
      await context.wholeStore();
      await (kind ? importRecords(kind, sources[0]!, input, context) : importFiles(sources, input, context));
    } catch (error) {
      if (context.signal?.aborted) context.out.note('Interrupted. Nothing was imported.');
      else if (error instanceof Error && !error.message.includes('Nothing was imported'))
        error.message += '\nNothing was imported.';
      throw error;
    }
    return OK;
  },
};

/** With no file named and nothing piped in, the name was forgotten. */
function unlessEmpty(file: LogFile): LogFile {
  async function* checked(): AsyncGenerator<Buffer> {
    const { sample, all } = await peek(file.read());
    if (sample.length === 0) throw new InputError(GIVE_A_FILE);
    yield* all;
  }
  return { ...file, read: checked };
}

async function importFiles(
  sources: readonly LogFile[],
  input: Input,
  context: CommandContext,
): Promise<void> {
  const { out } = context;
  const name = input.text('name');
  if (name !== undefined && (name.trim() === '' || name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name))) {
    throw new InputError(
      `Bad --name: ${JSON.stringify(name.slice(0, 200))}. It takes 1 to ${MAX_NAME_LENGTH} printable characters.`,
    );
  }
  const options = {
    name,
    project: input.text('project') ?? (await readGitHead(context.workspace)).project,
    levels: input.text('levels') as 'auto' | 'simple' | undefined,
    redact: !input.has('no-redact'),
  };
  const imported = await importLogs(sources, options, context);
  if (input.has('json')) return out.json({ imported });
  await out.lines(
    imported.map(({ file, process_name, process_id, lines, error_groups }) =>
      printable(
        `Imported ${counted(lines, 'line')} from ${file} as ${process_name}, run ${process_id}, with ${counted(error_groups, 'distinct error')}.`,
      ),
    ),
  );
  for (const process of new Set(
    imported.filter((log) => log.error_groups > 0).map((log) => log.process_name),
  )) {
    out.note(
      `See the errors with: console-mcp errors ${process.startsWith('-') ? '-p ' : ''}${shellWord(process)}`,
    );
  }
}

async function importRecords(
  kind: 'summaries' | 'traces',
  source: LogFile,
  input: Input,
  context: CommandContext,
): Promise<void> {
  const { store } = context;
  input.refuse(['name', 'project', 'levels', ...(kind === 'summaries' ? ['no-redact'] : [])], `--${kind}`);
  let counts: TransferCounts;
  if (kind === 'traces') {
    counts = await importTraces(store.traces, source.read(), { redact: !input.has('no-redact') });
  } else {
    const refusal = `${source.label} holds more than ${size(MAX_SUMMARY_BYTES)}. Split it between lines, and import each part.`;
    const text = await readAll(limited(source.read(), MAX_SUMMARY_BYTES, refusal));
    counts = await patiently(() => store.summaries.import(text), context);
  }
  const added =
    kind === 'traces' ? counted(counts.added, 'trace document') : counted(counts.added, 'summary', kind);
  await context.result(counts, `Added ${added}; skipped ${digits(counts.skipped)} already stored.`);
}
