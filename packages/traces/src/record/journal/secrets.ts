import { redact } from '@console-mcp/core';
import { isPrivateName } from '../private-names.js';
import { Credentials } from './credentials.js';
import { OVERLAP } from './limits.js';

export const MARK = '[REDACTED]';
export const REDACTED = JSON.stringify(MARK);

/** Shorter values are too likely to occur by chance to be followed. */
export const MIN_FOLLOWED = 6;
const MAX_FOLLOWED = 1000;
/** So many of the latest secrets are also looked for inside longer strings. */
const MAX_SOUGHT = 16;
const MAX_CACHED = 5000;
const MAX_CACHED_CHARS = 200;

/** Makes the JSON of strings, redacted and cut. A value once seen under a secret's name is hidden under any other. */
export class Secrets {
  readonly credentials: Credentials = new Credentials((name) => this.isName(name));
  readonly #followed = new Set<string>();
  readonly #sought: string[] = [];
  readonly #cache = new Map<string, string>();
  readonly #names = new Map<string, boolean>();

  constructor(
    readonly on: boolean,
    private readonly onFound: (value: unknown) => void,
  ) {}

  isName(name: string): boolean {
    if (!this.on || name.length > MAX_CACHED_CHARS) return false;
    let verdict = this.#names.get(name);
    if (verdict === undefined) {
      if (this.#names.size >= MAX_CACHED) this.#names.clear();
      this.#names.set(name, (verdict = isPrivateName(name)));
    }
    return verdict;
  }

  /** Takes a value that has a secret's name. False if it may be shown: that a token is missing is worth knowing. */
  conceal(value: unknown): boolean {
    if (
      !this.on ||
      value == null ||
      value === '' ||
      typeof value === 'boolean' ||
      typeof value === 'function'
    ) {
      return false;
    }
    if (typeof value === 'string' && value.length >= MIN_FOLLOWED && !this.#followed.has(value))
      this.#follow(value);
    this.onFound(value);
    return true;
  }

  /** `limit` is at least `MAX_CACHED_CHARS`. */
  text(text: string, limit: number): string {
    let shown = this.credentials.hide(text, limit + OVERLAP, MARK);
    if (text.length >= MIN_FOLLOWED && this.#followed.size > 0) {
      if (this.#followed.has(text)) return REDACTED;
      for (const secret of this.#sought) if (shown.includes(secret)) shown = shown.replaceAll(secret, MARK);
    }
    const small = text.length <= MAX_CACHED_CHARS;
    const known = small ? this.#cache.get(shown) : undefined;
    if (known !== undefined) return known;

    let clean = this.on ? redact(shown) : shown;
    if (!small && (clean.length > limit || text.length > limit + OVERLAP)) {
      clean = `${clean.slice(0, limit)}… [${text.length} characters]`;
    }
    const json = JSON.stringify(clean.toWellFormed());
    if (small) {
      if (this.#cache.size >= MAX_CACHED) this.#cache.clear();
      this.#cache.set(shown, json);
    }
    return json;
  }

  #follow(secret: string): void {
    if (this.#followed.size >= MAX_FOLLOWED)
      this.#followed.delete(this.#followed.values().next().value ?? '');
    this.#followed.add(secret);
    if (this.#sought.unshift(secret) > MAX_SOUGHT) this.#sought.pop();
  }
}
