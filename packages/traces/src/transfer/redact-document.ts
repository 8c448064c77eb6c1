import { isSecretName, redact, type TraceDocument } from '@console-mcp/core';
import { isDocument, setField, type Document } from '../query/evaluate/values.js';

/** Ids must stay as they are to keep the tree, though a random one may look like a token. */
const IDS = new Set(['_id', 'rawId', 'parentId', 'children', 'id', 'action']);
/** The fields of `rawTrace` that say where its `value` lives. */
const VALUE_NAMES = ['variableName', 'property', 'source'];

/** Redacts, in place, secrets by their form and by the name of their field, variable or property. */
export function redactDocument(document: TraceDocument): TraceDocument {
  const { rawTrace } = document;
  for (const fields of [document, rawTrace] as Document[]) {
    for (const name of Object.keys(fields)) {
      if (fields[name] !== rawTrace && !IDS.has(name))
        setField(fields, name, redactField(name, fields[name]));
    }
  }
  const isSecret = (name: unknown) =>
    typeof name === 'string' && isSecretName(/[\w$-]+(?=['"\]]*$)/.exec(name.slice(-200))?.[0] ?? '');
  if (VALUE_NAMES.some((field) => isSecret(rawTrace[field]))) rawTrace.value = hide(rawTrace.value);
  return document;
}

function redactField(name: string, value: unknown): unknown {
  return isSecretName(name) ? hide(value) : redactValue(value);
}

function redactValue(value: unknown): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return value.map(redactValue);
  if (!isDocument(value)) return value;
  const result: Document = {};
  // In `{ name: 'DB_PASSWORD', value }`, the value goes by the name beside it.
  const label = [value.name, value.Name, value.key, value.Key].find((name) => typeof name === 'string');
  for (const name of Object.keys(value)) {
    const meaning = name === 'value' || name === 'Value' ? (label ?? name) : name;
    setField(result, redact(name), redactField(meaning, value[name]));
  }
  return result;
}

/** That a secret was absent is no secret, and is often the bug. */
function hide(value: unknown): unknown {
  return value == null || value === '' || value === '[undefined]' || typeof value === 'boolean'
    ? value
    : '[REDACTED]';
}
