// How much is recorded, in Node.js and in Python alike.

export const MAX_STRING_CHARS = 500;
export const MAX_NAME_CHARS = 200;
export const MAX_STACK_CHARS = 4000;
export const MAX_DEPTH = 4;
export const MAX_ENTRIES = 30;
/** Once a value's JSON is this long, what remains of it is only counted. */
export const MAX_VALUE_CHARS = 2000;
/** Redaction reads this far past the cut, so as not to see only half of a token. */
export const OVERLAP = 500;

/** So many of a hot function's latest calls are kept. */
export const LATEST = 5;
/** An ordinary call keeps this many of its calls of hot functions. */
export const CREDIT = 5;
/** A result is unusual until the function has given this many of its kind. */
export const UNUSUAL_UNTIL = 50;
const HOT_AFTER = 3000;
const NEVER_HOT_BELOW = 100;

/** A run of very large values stops before its cap on records: at this many bytes for each. */
export const BYTES_PER_RECORD = 1000;
const MIN_BYTES = 100_000_000;

/** A function is hot after 3,000 calls, or after a tenth of the run's cap if that is fewer. */
export function limitsFor(maxRecords: number): { hotAfter: number; maxThrown: number; maxBytes: number } {
  const maxThrown = Math.max(NEVER_HOT_BELOW, maxRecords / 10);
  const maxBytes = Math.max(MIN_BYTES, maxRecords * BYTES_PER_RECORD);
  return { hotAfter: Math.min(HOT_AFTER, maxThrown), maxThrown, maxBytes };
}
