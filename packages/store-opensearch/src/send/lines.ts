import { LEVELS, readFields, shapeOfLine, toNumber, type Neighbours } from '@console-mcp/core';
import { SEPARATOR, toSortable, type LineDocument } from '../documents.js';
import { foldedCopies } from '../folding.js';

const MAX_FIELDS = 100;
export const MAX_VALUE_CHARS = 500;

/** A line with what the engine needs to filter and count by field and pattern. */
export function withFields(line: LineDocument, neighbours?: Neighbours): object {
  const { fields, message } = readFields(line.message, neighbours);
  // A request that Rails has only started is counted on the line that completes it.
  if (!fields.has('status') && line.message.includes('Started '))
    for (const name of ['method', 'path', 'route']) fields.delete(name);
  const [names, pairs, terms, numbers]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const [name, value] of fields) {
    if (name.length > MAX_VALUE_CHARS) continue;
    if (names.push(name) > MAX_FIELDS) break;
    const [text, number] = [String(value).slice(0, MAX_VALUE_CHARS).toWellFormed(), toNumber(value)];
    if (value !== null) pairs.push(name + SEPARATOR + text);
    terms.push(name + SEPARATOR + text.toLowerCase());
    if (!Number.isNaN(number)) numbers.push(name + SEPARATOR + toSortable(number));
  }
  terms.push(...foldedCopies(line.message));
  const shape = shapeOfLine(line.message, message).slice(0, MAX_VALUE_CHARS).toWellFormed();
  return { ...line, rank: LEVELS.indexOf(line.level), shape, names, pairs, terms, numbers };
}
