import type { ErrorEvent } from '../types.js';

/** Raised whenever the same error would get another fingerprint. */
export const FINGERPRINT_VERSION = 1;

/** Twelve hex digits that are the same for every occurrence of one problem. */
export function fingerprintError(error: Pick<ErrorEvent, 'message' | 'text' | 'file'>): string {
  return hash(`${error.message.replace(/\w*\d\w*/g, '#')}\n${error.file?.split('/').pop() ?? ''}`);
}

/** Two lanes of multiply-and-mix, 24 bits from each. It need not resist an attacker. */
function hash(text: string): string {
  let a = 0x811c9dc5;
  let b = 0x2545f491;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    a = Math.imul(a ^ unit, 0x01000193);
    b = Math.imul(b ^ unit, 0x5bd1e995);
    b ^= b >>> 15;
  }
  const hex = (lane: number) =>
    (Math.imul(lane ^ (lane >>> 16), 0x45d9f3b) >>> 8).toString(16).padStart(6, '0');
  return hex(a) + hex(b);
}
