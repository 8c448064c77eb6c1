export type Json = Record<string, unknown>;

const MAX_JSON_CHARS = 256_000;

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

/** Takes what stands between a JSON string's quotes. Undefined if it has an invalid escape. */
export function decodeString(inside: string): string | undefined {
  if (!inside.includes('\\')) return inside;
  try {
    return JSON.parse(`"${inside}"`) as string;
  } catch {
    return undefined;
  }
}
