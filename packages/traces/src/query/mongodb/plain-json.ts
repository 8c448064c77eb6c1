import { isDocument, mapFields } from '../evaluate/values.js';
import type { Driver } from './connection.js';

/** MongoDB needs an `_id`. Those that an export made up start with this, and are left out of replies. */
export const OWN_ID_PREFIX = 'console-mcp:';

/** Turns BSON values into the JSON that a reader expects: an ObjectId as hex, a date as ISO 8601. */
export function toPlainJson(value: unknown, driver: Driver): unknown {
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return value.map((item) => toPlainJson(item, driver));
  if (isDocument(value)) {
    return mapFields(value, (inner, name) =>
      name === '_id' && typeof inner === 'string' && inner.startsWith(OWN_ID_PREFIX)
        ? undefined
        : toPlainJson(inner, driver),
    );
  }
  if (value instanceof Date) return value.toJSON();
  if (value instanceof driver.Timestamp) return { t: value.t, i: value.i };
  // The driver has made numbers of those that fit one. Text keeps every digit of the others.
  if (value instanceof driver.Long || value instanceof driver.ObjectId) return value.toString();
  if (value instanceof driver.Decimal128) {
    const text = value.toString();
    return text.replace(/E.*|\D/g, '').replace(/^0+|0+$/g, '').length <= 15 ? Number(text) : text;
  }
  if (value instanceof driver.Binary) return value.toJSON();
  if (value instanceof driver.BSONRegExp) return `/${value.pattern}/${value.options}`;
  return driver.BSON.EJSON.serialize(value);
}
