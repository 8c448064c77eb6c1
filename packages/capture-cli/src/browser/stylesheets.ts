import { setTimeout as delay } from 'node:timers/promises';
import type { CDPSession, Protocol } from 'puppeteer-core';
import { ANSWER_MS } from './values.js';

// Chromium says nothing when it drops a stylesheet for its type, unless the server has sent `nosniff`.

/** Browsers accept a stylesheet that has no Content-Type. */
export function hasWrongType({ headers, mimeType, status }: Protocol.Network.Response): boolean {
  const hasType = Object.keys(headers).some((name) => name.toLowerCase() === 'content-type');
  return hasType && status !== 204 && mimeType !== 'text/css';
}

/** A page without a doctype takes any type. But HTML is no stylesheet: it is a server's `index.html` for a missing file. */
export async function isRefused(session: CDPSession, mimeType: string): Promise<boolean> {
  if (mimeType === 'text/html') return true;
  const asked = session.send('Runtime.evaluate', { expression: 'document.compatMode' }).catch(() => null);
  const answer = await Promise.race([asked, delay(ANSWER_MS, null)]);
  return answer?.result.value !== 'BackCompat';
}
