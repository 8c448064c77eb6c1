import * as z from 'zod';
import { InputError } from '../input-error.js';
import type { TraceDocument } from '../types.js';

let schema: z.ZodType | undefined;

function traceDocumentSchema(): z.ZodType {
  // A filter matches an array by its elements, which the index of such a field could not follow.
  const single = z
    .unknown()
    .refine((value) => !Array.isArray(value), 'Invalid input: expected one value, received array')
    .optional();
  return z.object({
    rawId: z.string().min(1),
    parentId: z.string().nullish(),
    children: z.array(z.string()).optional(),
    rawTrace: z.object({
      id: z.string().optional(),
      action: z.string(),
      timestamp: single,
      functionName: single,
      variableName: single,
    }),
    process_name: single,
    process_id: single,
  });
}

/** Checks a document from a user's file. Any other fields may come with it. */
export function checkTraceDocument(value: unknown): asserts value is TraceDocument {
  const issue = (schema ??= traceDocumentSchema()).safeParse(value).error?.issues[0];
  if (issue) throw new InputError([issue.path.join('.'), issue.message].filter(Boolean).join(': '));
}
