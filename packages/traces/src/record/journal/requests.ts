import type { IncomingMessage, ServerResponse } from 'node:http';
import { performance } from 'node:perf_hooks';
import { stripVTControlCharacters } from 'node:util';
import { MAX_HELD_BYTES, type FailedRequest } from '../../inspect/protocol.js';
import { rounded } from './call-records.js';
import { BODY_BYTES_READ } from './credentials.js';
import { headlineOf, isError, stackOf } from './errors.js';
import { MAX_STACK_CHARS, OVERLAP } from './limits.js';
import type { Operations } from './operations.js';
import type { Records } from './records.js';
import { Request } from './request.js';
import type { Span } from './span.js';
import type { Spans } from './spans.js';

/** So many failures of each route are kept with their calls. Later ones are kept without, as far as the run's share goes. */
const FAILURES_IN_FULL = 100;
/** A request of a hot route is kept if it took this much longer than any before. */
const SLOWER = 1.1;
const REPEATS_WRITTEN = 3;
const CAUSE_CHARS = 300;
/** Output with one of these may be read as an error, but not `GET /error`. `"level":50` is pino's, and `⨯` from Next.js. */
const COMPLAINT =
  /(?<![/_])(?:error\b(?!"?: ?null)|\berr\b|exception|fail|fatal|panic|critical|unhandled|cannot|could not|unable|refused|timed out)|"level":[56]0|⨯|^ +at .*:\d+\)?$/im;

export type Ending = 'finished' | 'aborted' | 'crashed';

const now = performance.now.bind(performance);

/** Follows the requests that a thread serves, and sees to it that those that failed are written and held. */
export class Requests {
  /** Sends a failed request to the wrapper. */
  onFailed: (request: FailedRequest) => void = () => {};
  /** The requests whose bodies are kept, the oldest first, with their sizes. */
  readonly #bodies = new Map<Request, number>();
  #bodyBytes = 0;
  #count = 0;
  #keptBare = 0;

  constructor(
    private readonly records: Records,
    private readonly spans: Spans,
    private readonly operations: Operations,
  ) {}

  get hasBegun(): boolean {
    return this.#count > 0;
  }

  begin(message: IncomingMessage, response: ServerResponse, port: number): Request {
    const request = new Request(`${this.records.journalId}-${++this.#count}`, message, port);
    const { method = '', url = '' } = message;
    const { secrets } = this.records;
    if (secrets.on) secrets.credentials.addHead(message);
    request.response = response;
    request.span = this.operations.http(
      method,
      '',
      url,
      { parent: undefined },
      `,"requestId":"${request.id}"`,
    );
    if (request.span) this.spans.begin(request.span, now());
    return request;
  }

  /** Takes the next bytes of a body, or its end. */
  receive(request: Request, chunk: Buffer | undefined): void {
    if (!chunk) {
      if (request.expectedBytes !== request.receivedBytes) this.#followSecretsIn(request);
      request.expectedBytes = request.receivedBytes;
      // It may have failed before all of its body had come.
      if (request.cause !== undefined) this.onFailed(request.toFailed());
      return;
    }
    const bytes = request.receive(chunk);
    if (request.expectedBytes === request.receivedBytes) this.#followSecretsIn(request);
    if (bytes > 0) this.#bodies.set(request, (this.#bodies.get(request) ?? 0) + bytes);
    this.#bodyBytes += bytes;
    for (const [oldest, size] of this.#bodies) {
      if (this.#bodyBytes <= MAX_HELD_BYTES && !oldest.isOver(now())) break;
      this.#bodies.delete(oldest);
      this.#bodyBytes -= size;
      oldest.body = undefined;
    }
  }

  end(request: Request, ending: Ending): void {
    const { response, span } = request;
    if (!response) return;
    request.response = undefined;
    request.endedAt = now();
    const status = response.headersSent ? Number(response.statusCode) : 0;
    const hasFailed = ending !== 'finished' || status >= 500 || request.hasPrinted;
    if (ending === 'crashed' && request.cause !== undefined) this.onFailed(request.toFailed());
    if (hasFailed) this.hold(request, `${ending} ${status}`);
    if (!span) return;
    const fields =
      (status > 0 ? `,"status":${status}` : '') +
      (ending === 'finished' ? '' : `,"${ending}":true`) +
      (hasFailed ? ',"failed":true' : '') +
      (request.counts ? this.#repeatsOf(request) : '');
    this.spans.end(span, false, fields.slice(1), request.endedAt);
    const totals = span.site.totals!;
    if (hasFailed) this.#keep(span, request, ++totals.failures <= FAILURES_IN_FULL);
    else if (!span.permanent && span.duration! > SLOWER * totals.slowest) {
      totals.slowest = span.duration!;
      this.spans.keep(span);
    }
  }

  /** Has the wrapper hold a request in which something went wrong. */
  hold(request: Request, error: unknown): void {
    if (request.cause !== undefined || request.isOver(now())) return;
    request.cause = causeOf(
      isError(error) ? headlineOf(error).message : typeof error === 'string' ? error : '',
    );
    this.onFailed(request.toFailed());
  }

  /** Notes output that may be an error, which ties that error in the log to its request, or to none. */
  notePrinted(output: unknown, request: Request | undefined, parent: Span | undefined): void {
    const whole = isError(output) ? stackOf(output) : output;
    if (typeof whole !== 'string') return;
    const text = stripVTControlCharacters(whole.slice(0, MAX_STACK_CHARS + OVERLAP));
    if (!COMPLAINT.test(text)) return;
    if (request) {
      request.hasPrinted = true;
      this.hold(request, text);
    }
    const span = this.operations.begin('printedError', causeOf(text), { parent }, () => {
      const id = request ? `,"requestId":"${request.id}"` : '';
      return `"functionName":"(printed)","text":${this.records.secrets.text(text, MAX_STACK_CHARS)}${id}`;
    });
    if (!span) return;
    this.spans.begin(span, now());
    this.spans.end(span, false, '', span.start);
    if (request) this.#keep(span, request, false);
  }

  #followSecretsIn({ body, receivedBytes }: Request): void {
    const { secrets } = this.records;
    if (body && secrets.on)
      secrets.credentials.addBody(Buffer.concat(body, Math.min(receivedBytes, BODY_BYTES_READ)).toString());
  }

  #keep(span: Span, request: Request, inFull: boolean): void {
    if (span.permanent || !(inFull || this.#keptBare++ < this.operations.share)) return;
    if (!inFull && request.span) {
      request.span.children = undefined;
      if (span !== request.span) span.parent = request.span;
    }
    this.spans.keep(span);
  }

  #repeatsOf({ counts }: Request): string {
    const repeats = [...counts!.values()]
      .filter(({ count }) => count > 1)
      .sort((a, b) => b.duration - a.duration)
      .slice(0, REPEATS_WRITTEN)
      .map((one) => ({ ...one, duration: rounded(one.duration) }));
    return repeats.length > 0 ? `,"repeated":${this.records.snapshots.of(repeats)}` : '';
  }
}

/** The same for messages that differ only in their numbers and ids. */
function causeOf(message: string): string {
  return message.slice(0, CAUSE_CHARS).replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '#' : word));
}
