import * as z from 'zod';
import { defineTool } from '../tool.js';
import { ask, limit, TRACE_TOOL } from './reply.js';

export const tracesAggregate = defineTool({
  ...TRACE_TOOL,
  description:
    'Run a read-only MongoDB pipeline over the documents of traces_mongodb_find. ' +
    'Most-called: [{"$sortByCount":"$rawTrace.functionName"}]. Put $match first. A $lookup is from "traces".',
  input: { pipeline: z.string().describe('JSON array of stages'), limit },
  run: (input, context) =>
    ask(context, input.pipeline, (queries, bounds) =>
      queries.aggregate({ ...input, ...bounds }, context.signal),
    ),
});
