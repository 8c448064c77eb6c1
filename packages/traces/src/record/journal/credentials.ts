import type { IncomingMessage } from 'node:http';

const MIN_LENGTH = 8;
const MAX_KEPT = 2000;
/** So much of a body is searched for values with a secret's name. */
export const BODY_BYTES_READ = 64 * 1024;
/** Hiding these would blank out names and routes, as with the cookie `next=/orders/new`. */
const ORDINARY = /^(?:undefined|password|localhost|(?:\/[a-z-]+)+\/?)$/;
const IN_JSON = /"([^"\\]{1,60})"\s*:\s*"((?:[^"\\]|\\.)*)"/g;
const IN_MULTIPART = /\bname="([^"]{1,60})"\r\n\r\n(.{8,})/g;
const IN_FORM = /(?:^|&)([^&=]{1,60})=([^&]{8,})/g;

/** The secrets that came with the latest requests. A program passes them on under any name, or inside other text. */
export class Credentials {
  /** The one that came longest ago is first. */
  readonly #all = new Set<string>();
  readonly #byStart = new Map<number, Set<string>>();

  constructor(private readonly isSecretName: (name: string) => boolean) {}

  addHead({ headers, url = '' }: IncomingMessage): void {
    for (const name in headers) {
      const value = headers[name];
      if (typeof value !== 'string' || value.length < MIN_LENGTH) continue;
      if (name === 'cookie') {
        for (const cookie of value.split(';'))
          this.#addEncoded(cookie.replace(/^[^=]*=\s*"?|"?\s*$/g, ''), decodeURIComponent);
      } else if (this.isSecretName(name)) {
        this.#add(value);
        if (name.endsWith('authorization')) this.#add(value.replace(/^\S+ +/, ''));
      }
    }
    const mark = url.indexOf('?');
    if (mark >= 0 && url.length - mark > MIN_LENGTH + 2) this.#addForm(url.slice(mark + 1));
  }

  addBody(text: string): void {
    if (text.startsWith('--'))
      for (const [, name, value] of text.matchAll(IN_MULTIPART))
        if (this.isSecretName(name!)) this.#add(value!);
    if (!/^\s*[[{]/.test(text)) return this.#addForm(text);
    for (let pair; (pair = IN_JSON.exec(text));)
      if (pair[2]!.length >= MIN_LENGTH && this.isSecretName(pair[1]!))
        this.#addEncoded(pair[2]!, (value) => JSON.parse(`"${value}"`) as string);
  }

  /** Gives the text up to `end`, with `mark` for each credential that begins there. */
  hide(text: string, end: number, mark: string): string {
    let shown = '';
    let from = 0;
    const last = this.#all.size > 0 ? Math.min(end, text.length - MIN_LENGTH) : -1;
    for (let at = 0; at <= last; at++) {
      const candidates = this.#byStart.get(startOf(text, at));
      if (!candidates) continue;
      for (const secret of candidates) {
        if (at + secret.length <= from || !text.startsWith(secret, at)) continue;
        if (at >= from) shown += text.slice(from, at) + mark;
        from = at + secret.length;
      }
    }
    return shown + text.slice(from, end);
  }

  #addForm(text: string): void {
    for (let pair; (pair = IN_FORM.exec(text));)
      if (this.isSecretName(pair[1]!.replace(/%5[BD]/gi, ' ')))
        this.#addEncoded(pair[2]!, (value) => decodeURIComponent(value.replaceAll('+', ' ')));
  }

  #addEncoded(value: string, decode: (value: string) => string): void {
    this.#add(value);
    try {
      if (/[%+\\]/.test(value)) this.#add(decode(value));
    } catch {
      // The program cannot decode it either.
    }
  }

  #add(secret: string): void {
    if (secret.length < MIN_LENGTH || ORDINARY.test(secret)) return;
    const isKnown = this.#all.delete(secret);
    this.#all.add(secret);
    if (isKnown) return;
    const start = startOf(secret, 0);
    this.#byStart.set(start, (this.#byStart.get(start) ?? new Set<string>()).add(secret));
    if (this.#all.size > MAX_KEPT) this.#forget(this.#all.values().next().value!);
  }

  #forget(secret: string): void {
    this.#all.delete(secret);
    const start = startOf(secret, 0);
    const alike = this.#byStart.get(start)!;
    alike.delete(secret);
    if (alike.size === 0) this.#byStart.delete(start);
  }
}

/** Four characters as a small integer, which is much quicker to look up than a string. */
function startOf(text: string, at: number): number {
  const pair = (text.charCodeAt(at) << 7) ^ text.charCodeAt(at + 1);
  return (pair << 14) ^ (text.charCodeAt(at + 2) << 7) ^ text.charCodeAt(at + 3);
}
