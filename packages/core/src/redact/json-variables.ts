import { Buffer } from 'node:buffer';
import { isSecretName } from './names.js';

const MAX_DEPTH = 20;
/** How `{"` and `{` with a line break begin in Base64. */
const BASE64_OBJECT = /^e(?:yJ|w[o0])[\w+/-]+=*$/;
/** Hosts, buckets and the like often have random names in a cloud, and are no secrets. */
const RESOURCE_NAME = /host|server|domain|bucket|project|account$/i;

type Variable = [name: string, value: string];

/** The strings and numbers in a variable that holds JSON, each under its own key and under that with the outer name. */
export function variablesInJson(name: string, value: string): Variable[] {
  const json = BASE64_OBJECT.test(value) ? Buffer.from(value, 'base64').toString() : value;
  if (!/^\s*[[{]/.test(json)) return [];
  try {
    return variablesIn(JSON.parse(json), [name], 0);
  } catch {
    return [];
  }
}

function variablesIn(data: unknown, names: string[], depth: number): Variable[] {
  if (typeof data === 'string' || typeof data === 'number') return names.map((name) => [name, String(data)]);
  if (typeof data !== 'object' || data === null || depth > MAX_DEPTH) return [];
  if (Array.isArray(data)) return data.flatMap((item) => variablesIn(item, names, depth + 1));
  const fields = data as Record<string, unknown>;
  // Not all of `CREDENTIALS` is secret. A name such as `secret github` counts only if its value looks random.
  const outer = names.some(isSecretName) ? 'secret' : names[0];
  // In `{"name": "DB_PASSWORD", "value": "…"}`, the value goes by the name beside it.
  const label = fields.name ?? fields.Name ?? fields.key ?? fields.Key;
  return Object.entries(fields).flatMap(([key, item]) => {
    const name = /^value$/i.test(key) && typeof label === 'string' ? label : key;
    return variablesIn(item, RESOURCE_NAME.test(name) ? [name] : [name, `${outer} ${name}`], depth + 1);
  });
}
