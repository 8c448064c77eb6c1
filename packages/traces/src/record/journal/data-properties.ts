import { types } from 'node:util';

/** Stands for a value that only a getter or a proxy trap could give. */
export const UNKNOWN = Symbol('unknown');

export const { isProxy } = types;

/** Reads a property, own or inherited, without running any of the program's code. */
export function readData(target: unknown, key: PropertyKey): unknown {
  if (target == null) return UNKNOWN;
  for (let object: object | null = Object(target); object; object = Object.getPrototypeOf(object)) {
    if (isProxy(object)) return UNKNOWN;
    const descriptor = Object.getOwnPropertyDescriptor(object, key);
    if (descriptor) return 'value' in descriptor ? descriptor.value : UNKNOWN;
  }
  return undefined;
}

export function readString(target: unknown, key: string): string | undefined {
  const value = readData(target, key);
  return typeof value === 'string' ? value : undefined;
}
