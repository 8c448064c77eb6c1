import * as z from 'zod';
import { defineTool } from '../tool.js';
import { ask, limit, TRACE_TOOL } from './reply.js';

export const tracesAggregate = defineTool({
  ...TRACE_TOOL,
  description:
    'MongoDB pipeline over "traces", as in traces_mongodb_find. ' +
    'Most-called: [{"$sortByCount":"$rawTrace.functionName"}].',
  input: { pipeline: z.string().describe('JSON array'), limit },
  run: (input, context) =>
    ask(context, input.pipeline, (queries, bounds) =>
      queries.aggregate({ ...input, ...bounds }, context.signal),
    ),
});
