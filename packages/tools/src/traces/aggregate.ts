import * as z from 'zod';
import { defineTool } from '../tool.js';
import { ask, limit, TRACE_TOOL } from './reply.js';

export const tracesAggregate = defineTool({
  ...TRACE_TOOL,
  description:
    'Run a read-only MongoDB pipeline over the documents of traces_mongodb_find. ' +
    'Put $match first. ' +
    'Most-called: [{"$match":{"rawTrace.action":"functionCall"}},{"$sortByCount":"$rawTrace.functionName"}]. ' +
    'Join children: {"$lookup":{"from":"traces","localField":"rawId","foreignField":"parentId","as":"steps"}}.',
  input: { pipeline: z.string().describe('JSON array of stages'), limit },
  run: (input, context) =>
    ask(context, input.pipeline, (queries, bounds) =>
      queries.aggregate({ ...input, ...bounds }, context.signal),
    ),
});
