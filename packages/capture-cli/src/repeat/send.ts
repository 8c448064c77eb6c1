import { once } from 'node:events';
import { request as requestHttp, type IncomingMessage } from 'node:http';
import { request as requestHttps } from 'node:https';
import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { isSafeMethod } from '@console-mcp/core';
import type { HeldRequest } from '@console-mcp/traces';
import type { Target } from './choose-port.js';

export type Request = Pick<HeldRequest, 'method' | 'url' | 'headers' | 'body'>;

export interface Response {
  status?: number;
  headers: IncomingMessage['headers'];
  /** Its beginning, decoded. */
  body: Buffer;
  /** Why it did not come, or not whole. */
  fault?: string;
}

const KEPT_BYTES = 64 * 1024;
/** Hop-by-hop headers, and those by which a cache could answer in place of the code that failed. */
const NOT_REPEATED =
  /^(?:connection|keep-alive|transfer-encoding|content-length|expect|upgrade|te|trailer|if-none-match|if-modified-since|:.*)$/i;
const NO_SUCH_ADDRESS = ['EADDRNOTAVAIL', 'ENETUNREACH', 'EAFNOSUPPORT'];

/** Sends one request to a loopback port, through no proxy, and follows no redirect. */
export async function send(given: Request, target: Target, signal: AbortSignal): Promise<Response> {
  const { method, url: path, body } = given;
  const [host, ...otherHosts] = target.hosts;
  const pairs = pairsOf(given.headers).filter(([name]) => !NOT_REPEATED.test(name));
  if (!pairs.some(([name]) => /^host$/i.test(name))) pairs.push(['Host', `localhost:${target.port}`]);
  if (body.length > 0 || !isSafeMethod(method)) pairs.push(['Content-Length', `${body.length}`]);
  const headers = [...pairs.flat(), 'Connection', 'close'];
  // A development server's certificate is its own, and the port is known to be ours.
  const options = { host, port: target.port, method, path, headers, signal, rejectUnauthorized: false };
  let response: IncomingMessage | undefined;
  let [kept, fault] = [Buffer.alloc(0), undefined as string | undefined];
  try {
    const request = (target.isTls ? requestHttps : requestHttp)({ ...options, agent: false } as object);
    [response] = (await once(request.on('error', () => {}).end(body), 'response')) as [IncomingMessage];
    for await (const piece of response as AsyncIterable<Buffer>) {
      if (kept.length < KEPT_BYTES) kept = Buffer.concat([kept, piece]);
      // It has no end to wait for.
      if (response.headers['content-type']?.startsWith('text/event-stream')) break;
    }
  } catch (error) {
    const { code = 'an error' } = error as NodeJS.ErrnoException;
    if (NO_SUCH_ADDRESS.includes(code) && otherHosts.length > 0)
      return send(given, { ...target, hosts: otherHosts }, signal);
    if (signal.aborted) fault = response ? 'its response did not end in time' : 'it was not answered in time';
    else fault = `${response ? 'its response' : 'the connection'} broke off (${code})`;
  }
  const { statusCode: status, headers: received = {} } = response ?? {};
  return { status, headers: received, body: decode(kept, received['content-encoding']), fault };
}

export function pairsOf(rawHeaders: readonly string[]): [name: string, value: string][] {
  return rawHeaders.flatMap((name, at) => (at % 2 === 0 ? [[name, rawHeaders[at + 1]!]] : []));
}

function decode(start: Buffer, encoding = 'identity'): Buffer {
  if (encoding === 'identity') return start;
  const maxOutputLength = 1000 * KEPT_BYTES;
  try {
    return encoding === 'br'
      ? brotliDecompressSync(start, { finishFlush: constants.BROTLI_OPERATION_FLUSH, maxOutputLength })
      : unzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength });
  } catch {
    // It is then shown as what is not text.
    return start;
  }
}
