import { evalExpr } from 'mingo/core';
import type { Options } from 'mingo/types';
import type { Document } from '../values.js';

/** An expression operator as mingo calls it. */
export type Operator = (document: Document, operand: never, options: Options) => unknown;

// These make an operator of a function of evaluated arguments: one, a list, or named ones.

export function single(run: (value: unknown) => unknown): Operator {
  return (document, operand, options) => run(evalExpr(document, operand, options));
}

export function listed(run: (...values: unknown[]) => unknown): Operator {
  return single((values) => run(...(values as unknown[])));
}

export function named(run: (values: Document) => unknown): Operator {
  return single((values) => run(values as Document));
}
