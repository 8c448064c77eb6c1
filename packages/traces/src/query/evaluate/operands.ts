import { InputError } from '@console-mcp/core';
import { isDocument, show, type Document } from './values.js';

// Each gives its value back, or says what the operator needed instead.

export function array(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(name, 'an array', value);
}

export function object(name: string, value: unknown): Document {
  return isDocument(value) ? value : refuse(name, 'an object', value);
}

export function text(name: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(name, 'a string', value);
}

export function number(name: string, value: unknown): number {
  return typeof value === 'number' ? value : refuse(name, 'a number', value);
}

export function integer(name: string, value: unknown, min = -Infinity): number {
  if (Number.isInteger(value) && (value as number) >= min) return value as number;
  return refuse(name, min === -Infinity ? 'a whole number' : `a whole number of ${min} or more`, value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  const advice = value === undefined ? ' Where a field may be missing, use $ifNull or $match first.' : '';
  throw new InputError(`${name} needs ${expected}; got ${show(value)}.${advice}`);
}

/** For what MongoDB can do, and this engine could only get wrong. */
export function refuseHere(name: string, what: string): never {
  throw new InputError(`${name} is refused for ${what}. That needs a MongoDB of your own.`);
}
