import * as z from 'zod';
import { defineTool } from '../tool.js';
import { ask, limit, TRACE_TOOL } from './reply.js';

export const tracesFind = defineTool({
  ...TRACE_TOOL,
  description:
    'Find what a Node.js program did under `console-logger --trace`, by MongoDB filter. ' +
    'Document: {rawId, parentId (caller), children (ids), process_name, process_id (run), ' +
    'rawTrace: {action, timestamp (epoch ms), file, line, ...}}. rawTrace by action: ' +
    'functionCall {functionName, params[], duration (ms), result | error {name, message, stack}}. With --trace-all also: ' +
    'variableDeclaration, variableAssignment, forOfLoop, forInLoop {variableName, value}; forLoop, templateLiteral, dataFlow, argumentFlow.',
  input: {
    query: z.string().optional().describe('JSON filter'),
    limit,
    projection: z.string().optional().describe('JSON'),
    sort: z.string().optional().describe('JSON, e.g. {"rawTrace.timestamp":-1}'),
  },
  run: (input, context) =>
    ask(context, input.query, (queries, bounds) => queries.find({ ...input, ...bounds }, context.signal)),
});
