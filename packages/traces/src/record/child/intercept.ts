export type Method = (...args: unknown[]) => unknown;

const { defineProperty, get } = Reflect;
const { Proxy } = globalThis;

/** Puts `around` in a method's place, under the method's own name and length. Stack traces leave its frame out. */
export function intercept(
  owner: object,
  name: string,
  around: (theirs: Method, self: unknown, args: unknown[]) => unknown,
): void {
  const theirs: unknown = get(owner, name);
  if (typeof theirs !== 'function') return;
  const value = new Proxy(theirs as Method, { apply: around });
  defineProperty(owner, name, { value, writable: true, configurable: true });
}
