import type { Files } from '../recording.js';

/** The state of the shop project: a price module and a stock module, each with a test file. */
export interface Shop {
  price: PriceSource;
  stockIsBroken: boolean;
  priceTests: Test[] | null;
  stockTests: Test[] | null;
  priceTestsHaveTypo: boolean;
}

export type PriceSource = 'right' | 'throws' | 'commented' | 'throws another' | 'wrong sum' | 'flaky';

export interface Test {
  name: string;
  /** An expression that reads the same in JavaScript and Python. */
  call: string;
  expected: number;
  mark?: 'skip' | 'xfail' | 'todo' | 'only';
}

/** How one test runner spells the project, and its errors. */
export interface Dialect {
  files(shop: Shop): Files;
  errors: { thrown: string; unequal(actual: number, expected: number): string };
  /** Arguments that choose only the tests whose names have "empty". */
  filter: string;
  /** Edits that this runner cannot express. */
  lacks: string[];
}

export const FLAKY_ERROR = 'rates are not ready';
