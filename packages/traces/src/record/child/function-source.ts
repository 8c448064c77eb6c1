import type { Journal } from '../journal/journal.js';

const { apply, defineProperty } = Reflect;

/**
 * Makes `toString` give a function's source without probes. Programs send that text to browsers and workers, where
 * the probes would fail, and parse it for the names of parameters.
 */
export function hideProbesFromToString(
  journal: Journal,
  { prototype }: FunctionConstructor = Function,
): void {
  const original = prototype.toString;
  // A method, because the original is no constructor either.
  const { toString } = {
    toString(this: unknown): string {
      const source: string = apply(original, this === toString ? original : this, []);
      return journal.withoutProbes(source);
    },
  };
  defineProperty(prototype, 'toString', { value: toString });
}
