import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { EXPIRED } from './page.js';

/** A site can point its own name at 127.0.0.1, but cannot send these. Any port passes, for tunnels. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    ...['script', 'style', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    // With no policy allowed, the browser refuses to turn any string into markup.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join('; '),
  // The address holds the token.
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
};

/** Lets through only a request that names this machine and carries the token. */
export function guard(token: string): MiddlewareHandler {
  const expected = digest(token);
  const isToken = (given: string | undefined) => timingSafeEqual(digest(given ?? ''), expected);
  return async (http, next) => {
    for (const [name, value] of Object.entries(HEADERS)) http.header(name, value);
    const { req } = http;
    if (!LOOPBACK_HOST.test(req.header('Host') ?? '')) {
      return http.json({ error: 'The Host header must be 127.0.0.1 or localhost.' }, 403);
    }
    const bearer = /^Bearer +(\S+)$/i.exec(req.header('Authorization') ?? '')?.[1];
    // No link or form can send the header, so none can change anything.
    const isAction = req.method === 'POST' && req.path.startsWith('/api/');
    if (!isToken(bearer) && (isAction || !isToken(req.query('token')))) {
      const error =
        'The token is missing or wrong. Open the address that console-mcp ui printed, or send its token as Authorization: Bearer.';
      const challenge = { 'WWW-Authenticate': 'Bearer' };
      return req.path === '/' ? http.html(EXPIRED, 401, challenge) : http.json({ error }, 401, challenge);
    }
    return next();
  };
}

/** Digests have one length, so the comparison takes the same time for any guess. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
