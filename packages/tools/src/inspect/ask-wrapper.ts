import { InputError, type Run } from '@console-mcp/core';
import { requestInspect } from '@console-mcp/storage';
import type { InspectAnswer, InspectRequest } from '@console-mcp/traces';
import { inline } from '../render/text.js';

/** How long to wait for an answer, on top of the request's own duration. */
const ANSWER_MS = 5000;
const FAILURES = {
  denied: 'only the owner of the log folder may look inside it',
  silent: 'its wrapper does not answer. It may be stopped by Ctrl-Z',
  gone: 'it has ended, or its wrapper cannot be reached. Start it with console-logger --trace --stay',
};

export async function askWrapper(
  dir: string,
  { pid, start_time, name }: Run,
  request: InspectRequest,
  graceMs: number = ANSWER_MS,
): Promise<Exclude<InspectAnswer, { fault: string }>> {
  const address = { pid: pid ?? 0, startTime: Date.parse(start_time) };
  const reply = await requestInspect<InspectAnswer>(dir, address, request, request.ms + graceMs);
  const answer = 'answer' in reply ? reply.answer : { fault: FAILURES[reply.failure] };
  if ('fault' in answer) throw new InputError(`Cannot inspect ${inline(name)}: ${answer.fault}.`);
  return answer;
}
