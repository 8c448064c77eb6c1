import * as z from 'zod';
import { defineTool } from '../tool.js';
import { ask, limit, TRACE_TOOL } from './reply.js';

export const tracesFind = defineTool({
  ...TRACE_TOOL,
  description:
    'MongoDB find on `console-logger --trace` steps: {rawId, parentId, process_name, ' +
    'rawTrace: {action: "functionCall", functionName, file, line, timestamp, duration (ms), params[], result | error {message}}}. ' +
    '--trace-all adds variableName, value.',
  input: {
    query: z.string().optional().describe('JSON'),
    limit,
    projection: z.string().optional().describe('JSON'),
    sort: z.string().optional().describe('JSON'),
  },
  run: (input, context) =>
    ask(context, input.query, (queries, bounds) => queries.find({ ...input, ...bounds }, context.signal)),
});
