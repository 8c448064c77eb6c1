import { MAX_NAME_CHARS, MAX_STRING_CHARS } from './limits.js';
import { REDACTED, type Secrets } from './secrets.js';
import { nameOfField, nameOfItem } from './value-names.js';

/** That a secret is missing is worth knowing. */
const MISSING = new Set<unknown>(['[undefined]', '[not in scope]', '[Getter]']);
const CUT = /… \[\d+ characters\]$/;

/** The redacted JSON of a value that a program has copied already. `name` is what it goes by. */
export function redactJson(value: unknown, secrets: Secrets, name = ''): string {
  if (concealNamed(value, secrets, name)) return REDACTED;
  if (typeof value === 'string') return redactText(value, secrets);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value))
    return `[${value.map((item, at) => redactJson(item, secrets, nameOfItem(value[at - 1], value.length))).join()}]`;
  const fields = Object.entries(value).map(
    ([key, field]) =>
      `${secrets.text(key, MAX_NAME_CHARS)}:${redactJson(field, secrets, nameOfField(value, key, Reflect.get))}`,
  );
  return `{${fields.join()}}`;
}

/** True for a value with a secret's name, which is from now on hidden under any other. */
export function concealNamed(value: unknown, secrets: Secrets, name: string): boolean {
  return name !== '' && secrets.isName(name) && !MISSING.has(value) && secrets.conceal(value);
}

/** A string that was cut before keeps its true length. */
function redactText(text: string, secrets: Secrets): string {
  const json = secrets.text(text, MAX_STRING_CHARS);
  const [cut] = (text.length > MAX_STRING_CHARS && CUT.exec(text)) || [];
  return cut ? json.replace(/…[^…]*"$/, `${cut}"`) : json;
}
