export type Json = Record<string, unknown>;

const MAX_JSON_CHARS = 256_000;
/** An escaped backslash, a pair of surrogates, or one visible character beyond ASCII. */
const ESCAPE =
  /\\\\|\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\u(?!00[0-9]|d[89a-f]|20[0-2]|206|feff)[\da-f]{4}|\\u20(?:1[\da-f]|2[0-7])/gi;

export function parseObject(text: string): Json | undefined {
  if (text[0] !== '{' || text.length > MAX_JSON_CHARS || !text.trimEnd().endsWith('}')) return undefined;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null;
}

/** The same JSON record with `\u00eb` spelt `ë`, as a search would spell it. */
export function withoutEscapes(line: string): string {
  if (!line.endsWith('}') || !line.includes('\\u')) return line;
  const start = line.indexOf('{"');
  if (start < 0 || !parseObject(line.slice(start))) return line;
  const unescape = (escape: string) => (escape.length === 2 ? escape : (JSON.parse(`"${escape}"`) as string));
  return line.slice(0, start) + line.slice(start).replace(ESCAPE, unescape);
}
