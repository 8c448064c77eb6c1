import { detach } from './fields/values.js';

const MAX_TEXTS = 1000;
const MAX_CHARS = 400;
const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/g;
const KEEPS_DIGITS = /[\d⁰¹²³⁴-⁹]/;

/** Caches the results of a pure function, for short texts. */
export function memoize<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_CHARS) return work(text);
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= MAX_TEXTS) results.clear();
    const copy = detach(text);
    const result = work(copy);
    results.set(copy, result);
    return result;
  };
}

/** `memoize` for a function that masks numbers: `job 17` and `job 42` share a result, unless that keeps a digit. */
export function memoizeMask(mask: (text: string) => string): (text: string) => string {
  const exactly = memoize(mask);
  const byShape = memoize((shape) => {
    const masked = mask(shape);
    return KEEPS_DIGITS.test(masked) ? null : masked;
  });
  return (text) => {
    if (text.length > MAX_CHARS) return mask(text);
    const shape = text.replace(UUID, '00000000-0000-0000-0000-000000000000').replace(/[1-9]/g, '0');
    return byShape(shape) ?? exactly(text);
  };
}
