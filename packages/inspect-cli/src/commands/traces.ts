import { InputError } from '@console-mcp/core';
import type { ToolData } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import { requireTraceScope } from '../arguments/trace-scope.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { traceLine } from '../output/traces.js';
import { counted } from '../output/amounts.js';
import { foundStatus } from '../status.js';

export const traces: Command = {
  name: 'traces',
  also: ['trace'],
  summary: "Query what console-logger --trace recorded, in MongoDB's language",
  usage: ['[find] [FILTER] [options]', '[aggregate] PIPELINE [options]'],
  operands: { most: 2, complete: ['find', 'aggregate'] },
  tool: 'traces_mongodb_find',
  flags: {
    query: { describe: 'A filter, in place of the operand', value: 'JSON', also: ['filter', 'find'] },
    pipeline: { describe: 'A pipeline, in place of the operand', value: 'JSON', also: ['aggregate'] },
    projection: { describe: 'The fields to give', value: 'JSON' },
    sort: { describe: 'The order', value: 'JSON' },
    process: flags.process,
    'run-id': flags.runId,
    function: { describe: 'Only this function', value: 'NAME', also: ['function-name'] },
    action: { describe: 'Only this action, such as functionCall', value: 'NAME' },
    threw: { describe: 'Only calls that threw', also: ['errors'] },
  },
  examples: [
    ['traces -p api --threw', 'Which calls threw, with what arguments?'],
    [`traces '{"rawTrace.duration":{"$gt":100}}'`, 'Calls slower than 100 ms'],
    [`traces '[{"$sortByCount":"$rawTrace.functionName"}]'`, 'The most-called functions'],
  ],
  status: '0 found; 1 no document',
  async run(input, context) {
    const { out } = context;
    const data = await query(input, context).catch(async (error: Error) => {
      if (input.has('json')) await out.json({ success: false, error: error.message });
      throw error;
    });
    if (input.has('json')) {
      await out.json(data);
    } else {
      await out.lines(
        data.documents.map((document) => traceLine(document, out.colors, !input.has('projection'))),
      );
      if (data.count === 0 || data.note) out.note(data.note ?? 'No document matches.');
      if (data.has_more)
        out.note(
          `The first ${counted(data.count, 'document')}. ${data.truncation ?? 'Raise --limit, or narrow the query'}.`,
        );
    }
    return foundStatus(data.count);
  },
};

async function query(input: Input, context: CommandContext): Promise<ToolData<'traces_mongodb_find'>> {
  const words = [...input.operands];
  const verb = ['find', 'aggregate'].includes(words[0] ?? '') ? words.shift() : undefined;
  const [text, extra] = words;
  if (extra !== undefined)
    throw new InputError(
      `${JSON.stringify(extra)} is one argument too many. Put single quotes around the JSON.`,
    );
  const shortcuts = shortcutFilter(input);
  // A MongoDB holds processes that the store has never heard of.
  if (!context.env.CONSOLE_TRACE_MONGODB_URL?.trim()) {
    await context.wholeStore();
    await requireTraceScope({ process: input.text('process'), runId: input.integer('run-id', 1) }, context);
  }
  const isPipeline = verb ? verb === 'aggregate' : input.has('pipeline') || text?.trimStart().startsWith('[');
  if (isPipeline) {
    input.refuse(['query', 'projection', 'sort'], 'a pipeline');
    const stages = input.either('pipeline', text);
    const pipeline = shortcuts && stages ? [{ $match: shortcuts }, ...[readJson(stages)].flat()] : stages;
    return context.call('traces_mongodb_aggregate', { pipeline, limit: input.text('limit') });
  }
  input.refuse(['pipeline'], 'find');
  const filter = input.either('query', text);
  const joined = shortcuts && filter ? { $and: [shortcuts, readJson(filter)] } : (shortcuts ?? filter);
  return context.call('traces_mongodb_find', { ...input.toolArguments(), query: joined });
}

function shortcutFilter(input: Input): object | undefined {
  const conditions = Object.entries({
    process_name: input.text('process'),
    process_id: input.integer('run-id', 1),
    'rawTrace.functionName': input.text('function'),
    'rawTrace.action': input.text('action'),
    'rawTrace.error': input.has('threw') ? { $exists: true } : undefined,
  }).filter(([, value]) => value !== undefined);
  return conditions.length > 0 ? Object.fromEntries(conditions) : undefined;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `The query is not JSON (${(error as Error).message}). Keys and text need double quotes.`,
    );
  }
}
