import { executionAsyncResource } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Request } from '../journal/request.js';
import { context, creators, nextOrder, served, type Activity } from './context.js';
import { watchOutput } from './printing.js';
import type { Recorder } from './recorder.js';
import { createStamp } from './stamp.js';

/** Node's HTTP parser. Its callbacks lie under numbers, which its class names. */
interface Parser {
  constructor: { kOnBody: number; kOnMessageComplete: number };
  incoming: IncomingMessage | null;
  getCurrentBuffer(): Buffer;
  [callback: number]: (this: Parser, chunk?: Buffer) => unknown;
}

interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  socket: Socket & { parser?: Parser | null };
}

/** With pipelining, several requests of one connection are open at once. */
interface Connection {
  port: number;
  open: { request: Request; next: Connection['open'] } | undefined;
}

const { apply } = Reflect;
const connections = createStamp<Connection>();
const tapped = createStamp<true>();
/** That of the latest request with a body. */
let parsing: Parser | undefined;

/** Makes each request to a node:http or node:https server the root of what runs on its behalf. */
export function watchServers(recorder: Recorder): void {
  const { requests } = recorder.journal;

  const connect = (socket: Socket): Connection => {
    const connection: Connection = { port: socket.localPort ?? 0, open: undefined };
    connections.set(socket, connection);
    // Frameworks add so many listeners to a response that one more there could set off Node's warning.
    socket.on('close', () => {
      for (let link = connection.open; link; link = link.next) requests.end(link.request, 'aborted');
    });
    return connection;
  };

  subscribe('http.server.request.start', (message) => {
    const { request: incoming, response, socket } = message as Exchange;
    recorder.guard(() => {
      if (!requests.hasBegun) {
        recorder.journal.introduce();
        watchOutput(recorder);
      }
      const connection = connections.get(socket) ?? connect(socket);
      const request = requests.begin(incoming, response, connection.port);
      const { span } = request;
      const seq = (span?.permanent && span.seq) || -1;
      const activity: Activity = {
        seq,
        kept: undefined,
        running: false,
        order: nextOrder(),
        span,
        test: undefined,
        request,
      };
      let next = connection.open;
      while (next && !next.request.isOpen) next = next.next;
      connection.open = { request, next };
      served.set(incoming, activity);
      // The parser calls back with the body later, and goes on to the connection's next request.
      creators.set(executionAsyncResource(), activity);
      context.current = activity;
      if (request.expectedBytes !== 0 && socket.parser) tapBodies(recorder, (parsing = socket.parser));
    });
  });

  subscribe('http.server.response.finish', (message) => {
    const activity = served.get((message as Exchange).request);
    if (!activity) return;
    recorder.guard(() => requests.end(activity.request!, 'finished'));
    context.current = activity;
  });
}

/** Ends the request in which the process is dying. */
export function noteDeath(recorder: Recorder, request: Request): void {
  const { requests } = recorder.journal;
  recorder.guard(() => {
    // A handler that throws at once does so before the parser has reached a body that came with the headers.
    if (
      request.receivedBytes === 0 &&
      parsing?.incoming &&
      served.get(parsing.incoming)?.request === request
    ) {
      const bytes = parsing.getCurrentBuffer();
      const body = bytes.subarray(bytes.indexOf('\r\n\r\n') + 4);
      if (body.length === request.expectedBytes) requests.receive(request, body);
    }
    requests.end(request, 'crashed');
  });
}

/** A listener on the request would start its stream, and miss a body that Node discards unread. Parsers are reused. */
function tapBodies(recorder: Recorder, parser: Parser): void {
  if (tapped.get(parser)) return;
  tapped.set(parser, true);
  const tap = (slot: number): void => {
    const theirs = parser[slot]!;
    parser[slot] = function (chunk) {
      const request = this.incoming && served.get(this.incoming)?.request;
      if (request) recorder.guard(() => recorder.journal.requests.receive(request, chunk));
      return apply(theirs, this, [chunk]);
    };
  };
  tap(parser.constructor.kOnBody);
  tap(parser.constructor.kOnMessageComplete);
}
