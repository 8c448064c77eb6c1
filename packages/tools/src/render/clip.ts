/** Shortens a text to about `max` characters, around `focus` if it is found, and says how much is missing. */
export function clip(text: string, max: number, focus?: (text: string) => number): string {
  if (text.length <= max) return text;
  const wanted = Math.min((focus?.(text) ?? 0) - Math.floor(max / 3), text.length - max);
  const start = wanted > 10 ? boundary(text, wanted) : 0;
  const end = boundary(text, start + max);
  const before = start > 0 ? `[${start} chars]…` : '';
  const after = end < text.length ? `…[${text.length - end} chars]` : '';
  const clipped = before + text.slice(start, end) + after;
  return clipped.length < text.length ? clipped : text;
}

/** Keeps both ends, since one language ends a trace with its cause and another begins with it. */
export function clipMiddle(text: string, max: number): string {
  if (text.length <= max + 20) return text;
  const head = boundary(text, Math.floor(max * 0.6));
  const tail = boundary(text, text.length - Math.floor(max * 0.4));
  return `${text.slice(0, head)}…[${tail - head} chars]…${text.slice(tail)}`;
}

/** Steps back from the middle of a surrogate pair. */
function boundary(text: string, index: number): number {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00 ? index - 1 : index;
}

/** Clips every text and list within a JSON value. */
export function shorten<Value>(value: Value, length: number): Value {
  if (length === Infinity) return value;
  if (typeof value === 'string') return clip(value, length) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, shorten(inner, length)]),
    ) as Value;
  }
  const items = value.slice(0, Math.ceil(length / 20)).map((item) => shorten(item, length));
  return (items.length < value.length ? [...items, `… ${value.length - items.length} more`] : items) as Value;
}
