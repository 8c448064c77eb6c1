import type { Records } from './records.js';
import { MIN_FOLLOWED, REDACTED } from './secrets.js';

/** A string or a number in JSON. A key is matched with its colon, and so equals no value. */
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*":?|-?\d[\d.e+-]*/g;

/** The secrets that one pattern has taken out of an object, which may have been copied before they had their names. */
export class UnpackedSecrets {
  /** As snapshots show them. */
  readonly #all = new Set<string>();
  /** Those that would not be in another object by chance. */
  readonly #distinct = new Set<string>();

  constructor(values: readonly unknown[], { secrets, snapshots }: Records) {
    // Once it is concealed, a snapshot no longer shows it.
    const shown = Array.from(values, (value) => ({ value, json: snapshots.of(value) }));
    for (const { value, json } of shown) {
      if (!secrets.conceal(value) || json === REDACTED) continue;
      for (const scalar of json.match(SCALAR) ?? []) if (!scalar.endsWith(':')) this.#all.add(scalar);
      if (typeof value === 'string' && value.length >= MIN_FOLLOWED) this.#distinct.add(json);
    }
  }

  /** For a snapshot of the object that was unpacked. */
  hideAll(json: string): string {
    return hide(json, this.#all);
  }

  /** For a snapshot of any other. */
  hideDistinct(json: string): string {
    return hide(json, this.#distinct);
  }
}

function hide(json: string, scalars: ReadonlySet<string>): string {
  for (const scalar of scalars)
    if (json.includes(scalar))
      return json.replace(SCALAR, (found) => (scalars.has(found) ? REDACTED : found));
  return json;
}
