import { array, object, refuse, text } from '../operands.js';
import { getField, isDocument, setField, type Document } from '../values.js';
import { named, singleOrNull, type Operator } from './forms.js';
import { folding } from './numbers.js';

export const OBJECTS: Record<string, Operator> = {
  $mergeObjects: folding('$mergeObjects'),
  $getField: named(({ field, input }) => {
    if (isDocument(input)) return getField(input, text('$getField', field));
    return input === null ? null : undefined;
  }),
  $setField: named(({ field, input, value }) => withField(input, field, value)),
  $unsetField: named(({ field, input }) => withField(input, field, undefined)),
  $objectToArray: singleOrNull((value) =>
    Object.entries(object('$objectToArray', value)).map(([k, v]) => ({ k, v })),
  ),
  $arrayToObject: singleOrNull((pairs) =>
    Object.fromEntries(
      array('$arrayToObject', pairs).map((pair) => {
        const entry = isDocument(pair) ? [pair.k, pair.v] : pair;
        const fits = Array.isArray(entry) && entry.length === 2 && entry[1] !== undefined;
        return fits ? [text('$arrayToObject', entry[0]), entry[1]] : refuse('$arrayToObject', 'pairs', pair);
      }),
    ),
  ),
};

function withField(input: unknown, field: unknown, value: unknown): Document | null {
  if (input == null) return null;
  const copy = { ...object('$setField', input) };
  setField(copy, text('$setField', field), value);
  return copy;
}
