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

/** As with most of MongoDB's operators, an argument that is null or missing makes the result null. */
export function listedOrNull(run: (...values: unknown[]) => unknown): Operator {
  return listed((...values) => (values.some((value) => value == null) ? null : run(...values)));
}

export function singleOrNull(run: (value: unknown) => unknown): Operator {
  return single((value) => (value == null ? null : run(value)));
}

export function named(run: (values: Document) => unknown): Operator {
  return single((values) => run(values as Document));
}
