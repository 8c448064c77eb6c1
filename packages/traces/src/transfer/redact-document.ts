import { redact, type TraceDocument } from '@console-mcp/core';
import { isDocument, setField, type Document } from '../query/evaluate/values.js';
import { isPrivateName } from '../record/private-names.js';
import { nameOfField, nameOfItem } from '../record/journal/value-names.js';

/** Ids must stay as they are to keep the tree, though a random one may look like a token. */
const IDS = new Set(['_id', 'rawId', 'parentId', 'children', 'id', 'action']);
/** The fields of `rawTrace` that say where its `value` lives. */
const VALUE_NAMES = ['variableName', 'property', 'source'];

/** Redacts, in place, secrets by their form and by the name of their field, variable, parameter or function. */
export function redactDocument(document: TraceDocument): TraceDocument {
  const { rawTrace } = document;
  const { paramNames, functionName } = rawTrace;
  for (const fields of [document, rawTrace] as Document[]) {
    for (const name of Object.keys(fields)) {
      if (fields[name] !== rawTrace && !IDS.has(name))
        setField(fields, name, redactField(name, fields[name]));
    }
  }
  const isSecret = (name: unknown) =>
    typeof name === 'string' && isPrivateName(/[\w$-]+(?=['"\]]*$)/.exec(name.slice(-200))?.[0] ?? '');
  if (VALUE_NAMES.some((field) => isSecret(rawTrace[field]))) rawTrace.value = hide(rawTrace.value);
  // `getToken` returns a secret; `checkPassword` does not.
  if (typeof rawTrace.result === 'string' && isSecret(functionName)) rawTrace.result = hide(rawTrace.result);
  if (Array.isArray(paramNames) && Array.isArray(rawTrace.params)) {
    // In `['password', 'user']` the second is a name too, and not the first one's value.
    rawTrace.paramNames = paramNames.map(redactValue);
    const restName = paramNames.find((name) => String(name).startsWith('...'));
    rawTrace.params = rawTrace.params.map((value, at) =>
      isSecret(paramNames[at] ?? restName) ? hide(value) : value,
    );
  }
  return document;
}

function redactField(name: string, value: unknown): unknown {
  return isPrivateName(name) ? hide(value) : redactValue(value);
}

function redactValue(value: unknown): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value))
    return value.map((item, at) => redactField(nameOfItem(value[at - 1], value.length), item));
  if (!isDocument(value)) return value;
  const result: Document = {};
  for (const name of Object.keys(value))
    setField(result, redact(name), redactField(nameOfField(value, name, Reflect.get), value[name]));
  return result;
}

/** That a secret was absent is no secret, and is often the bug. */
function hide(value: unknown): unknown {
  return value == null || value === '' || value === '[undefined]' || typeof value === 'boolean'
    ? value
    : '[REDACTED]';
}
