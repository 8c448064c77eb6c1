import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_BODY_BYTES, type FailedRequest } from '../../inspect/protocol.js';
import { AFTER_RESPONSE_MS } from '../protocol.js';
import type { Span } from './span.js';

/** A request counts so many kinds of statement and outgoing call. */
const MAX_COUNTED = 100;

/** An incoming HTTP request, with what it takes to send it again. None of that is written to the spool. */
export class Request {
  span: Span | undefined = undefined;
  /** Until it ends. */
  response: ServerResponse | undefined = undefined;
  /** On the clock of `performance.now()`. */
  endedAt = Infinity;
  /** The words of its first error, once it has had one. */
  cause: string | undefined = undefined;
  hasPrinted = false;
  /** Its statements and outgoing calls by name, of which a hot one writes only some. */
  counts: Map<string, { name: string; count: number; duration: number }> | undefined = undefined;
  /** Undefined once it has been given up. */
  body: Buffer[] | undefined = [];
  receivedBytes = 0;
  /** NaN for a body that comes in chunks, until its last. */
  expectedBytes: number;
  readonly #head: Pick<FailedRequest, 'method' | 'url' | 'headers' | 'port' | 'isTls' | 'time'>;

  constructor(
    readonly id: string,
    { method = '', url = '', rawHeaders, headers, socket }: IncomingMessage,
    port: number,
  ) {
    this.expectedBytes = headers['transfer-encoding'] ? NaN : Number(headers['content-length'] ?? 0);
    this.#head = { method, url, headers: rawHeaders, port, isTls: 'encrypted' in socket, time: Date.now() };
  }

  get isOpen(): boolean {
    return this.endedAt === Infinity;
  }

  /** What still runs on its behalf is background work by now. */
  isOver(now: number): boolean {
    return now - this.endedAt > AFTER_RESPONSE_MS;
  }

  count({ name = '', duration = 0 }: Span): void {
    const counts = (this.counts ??= new Map());
    if (!counts.has(name) && counts.size < MAX_COUNTED) counts.set(name, { name, count: 0, duration: 0 });
    const counted = counts.get(name);
    if (!counted) return;
    counted.count++;
    counted.duration += duration;
  }

  /** Gives the number of bytes that it keeps. They are copied, since the program may change them. */
  receive(chunk: Buffer): number {
    const kept = this.body ? chunk.subarray(0, Math.max(0, MAX_BODY_BYTES - this.receivedBytes)) : undefined;
    this.receivedBytes += chunk.length;
    if (kept?.length) this.body!.push(Buffer.from(kept));
    return kept?.length ?? 0;
  }

  toFailed(): FailedRequest {
    const body = Buffer.concat(this.body ?? []);
    return {
      ...this.#head,
      id: this.id,
      route: this.span?.name ?? '',
      cause: this.cause ?? '',
      body: body.toString('base64'),
      isWhole: body.length === this.expectedBytes,
    };
  }
}
