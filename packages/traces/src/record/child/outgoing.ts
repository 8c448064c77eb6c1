import { subscribe } from 'node:diagnostics_channel';
import type { ClientRequest } from 'node:http';
import { context, type Activity } from './context.js';
import { beginOperation, type End } from './operation.js';
import type { Recorder } from './recorder.js';
import { createStamp } from './stamp.js';

/** What the channels of node:http and of undici both publish. */
interface Message {
  request: { method: string; path: string; origin?: string | URL };
  response: { statusCode: number };
  error: unknown;
}

const calls = createStamp<{ end: End; caller: Activity }>();

/**
 * Records the calls of node:http, node:https and fetch, up to the headers of the response. Its body may never be read.
 * Node.js 20 tells of a `ClientRequest` only once it is sent, so the function that this gives must be told of each.
 */
export function watchOutgoingCalls(recorder: Recorder): (request: ClientRequest) => void {
  const begin = (request: Message['request'], address: () => string): End => {
    const end = beginOperation(recorder, (operations, origin) =>
      operations.http(request.method, address(), request.path, origin),
    );
    calls.set(request, { end, caller: context.current });
    return end;
  };
  const answered = (message: unknown): void => {
    const { request, response } = message as Message;
    if (response.statusCode >= 200) calls.get(request)?.end(false, `"status":${+response.statusCode}`);
  };

  subscribe('undici:request:create', (message) => {
    const { request } = message as Message;
    begin(request, () => `${request.origin}`);
  });
  subscribe('undici:request:headers', answered);
  subscribe('undici:request:error', (message) =>
    calls.get((message as Message).request)?.end(true, (message as Message).error),
  );
  subscribe('http.client.response.finish', answered);
  subscribe('http.client.request.error', (message) => {
    const call = calls.get((message as Message).request);
    call?.end(true, (message as Message).error);
    // The event comes from the socket, which belongs to nobody.
    if (call?.caller.request && !context.current.running) context.current = call.caller;
  });
  return (request) => {
    const end = begin(request, () => `${request.protocol}//${request.getHeader('host') ?? request.host}`);
    // One that is upgraded to a WebSocket gets neither a response nor an error.
    request.on('close', () => end(false));
  };
}
