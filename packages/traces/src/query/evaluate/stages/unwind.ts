import { refuse } from '../operands.js';
import { parsePath, withValueAt } from '../paths.js';
import { checkKeys } from '../signatures.js';
import { getField, isDocument, type Document } from '../values.js';
import { streaming, type Stage } from './stage.js';

export function compileUnwind(specification: unknown): Stage {
  const options = typeof specification === 'string' ? { path: specification } : specification;
  checkKeys('$unwind', options, ['path', 'includeArrayIndex?', 'preserveNullAndEmptyArrays?']);
  const {
    path: reference,
    includeArrayIndex,
    preserveNullAndEmptyArrays: preserve = false,
  } = options as Document;
  if (typeof reference !== 'string' || !reference.startsWith('$')) {
    refuse('$unwind', 'a path that starts with $, such as "$children"', reference);
  }
  if (typeof preserve !== 'boolean') refuse('preserveNullAndEmptyArrays', 'true or false', preserve);
  const path = parsePath(reference.slice(1));
  const indexPath = includeArrayIndex === undefined ? undefined : parsePath(includeArrayIndex);
  const indexed = (document: Document, index: number | null) =>
    indexPath ? withValueAt(document, indexPath, index) : document;

  return streaming((document, next) => {
    // This path does not descend into arrays.
    const value = path.reduce<unknown>(
      (at, name) => (isDocument(at) ? getField(at, name) : undefined),
      document,
    );
    if (!Array.isArray(value)) return (value == null && !preserve) || next.push(indexed(document, null));
    if (value.length === 0 && preserve)
      return next.push(indexed(withValueAt(document, path, undefined), null));
    return value.every((item, index) => next.push(indexed(withValueAt(document, path, item), index)));
  });
}
