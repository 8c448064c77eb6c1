import type { TraceFields } from '@console-mcp/storage';
import { stageOf } from '../evaluate/pipeline.js';
import { isDocument, type Document } from '../evaluate/values.js';

/**
 * The fields of a stored trace on which the result of these stages may depend. Naming too many
 * only costs time. `isOutput` says that whatever passes the last stage is used whole.
 */
export function fieldsUsedBy(stages: readonly Document[], isOutput: boolean): TraceFields {
  const names = new Set<string>();
  const isReplaced = collect(stages, names);
  return names.has(WHOLE) || (isOutput && !isReplaced) ? 'all' : names;
}

const WHOLE = '';

/** True if some stage replaces the documents with others, made only of what it names. */
function collect(stages: readonly Document[], names: Set<string>): boolean {
  for (const [name, specification] of stages.map(stageOf)) {
    if (name === '$facet') {
      return Object.values(specification as Record<string, Document[]>)
        .map((facet) => collect(facet, names))
        .every(Boolean);
    }
    collectNames(specification, names);
    if (name === '$group' || name === '$count' || name === '$sortByCount') return true;
    if (name === '$project' && Object.entries(Object(specification)).some(keepsField)) return true;
  }
  return false;
}

function keepsField([key, rule]: [string, unknown]): boolean {
  if (isDocument(rule))
    return Object.entries(rule).some((entry) => entry[0].startsWith('$') || keepsField(entry));
  return key !== '_id' && rule !== 0 && rule !== false;
}

/** Takes every key and string for a path. */
function collectNames(value: unknown, names: Set<string>): void {
  if (typeof value === 'string') addPath(value, names);
  else if (Array.isArray(value)) for (const item of value) collectNames(item, names);
  else if (isDocument(value)) {
    for (const [key, inner] of Object.entries(value)) {
      // With no input it reads the whole document, by a name that may be computed.
      if (key === '$getField') names.add(WHOLE);
      addPath(key, names);
      collectNames(inner, names);
    }
  }
}

function addPath(text: string, names: Set<string>): void {
  const [first = '', second] = text.replace(/^\$\$(ROOT|CURRENT)(\.|$)|^\$/, '').split('.');
  const name = first === 'rawTrace' ? second : first;
  if (name === undefined || /^\$\$(ROOT|CURRENT)$/.test(text)) names.add(WHOLE);
  else if (name !== '') names.add(name);
}
