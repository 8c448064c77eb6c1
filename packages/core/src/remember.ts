const MAX_TEXTS = 1000;
const MAX_CHARS = 400;
const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/g;
const KEEPS_DIGITS = /[\d⁰¹²³⁴-⁹]/;

/** For a text that is kept: a part of a line would keep alive all that was read with it. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

/** A pure function that is run once for each of the short texts that it has lately been given. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_CHARS) return work(text);
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= MAX_TEXTS) results.clear();
    const copy = copyOf(text);
    const result = work(copy);
    results.set(copy, result);
    return result;
  };
}

/** The same for a function that masks numbers. Texts that differ only in those share a result, unless it keeps a digit. */
export function rememberedMask(mask: (text: string) => string): (text: string) => string {
  const exactly = remembered(mask);
  const byShape = remembered((shape) => {
    const masked = mask(shape);
    return KEEPS_DIGITS.test(masked) ? null : masked;
  });
  return (text) => {
    if (text.length > MAX_CHARS) return mask(text);
    const shape = text.replace(UUID, '00000000-0000-0000-0000-000000000000').replace(/[1-9]/g, '0');
    return byShape(shape) ?? exactly(text);
  };
}
