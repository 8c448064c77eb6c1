import { FLAKY_ERROR, type Dialect, type Shop, type Test } from './dialect.js';

export interface Edit {
  edit: string;
  fixed: boolean;
  /** How the project differs from `PLANTED` at first. */
  before?: Partial<Shop>;
  /** What the edit changes. */
  after: Partial<Shop>;
  /** The planted error, where it is not the thrown one. */
  error?(errors: Dialect['errors']): string;
  /** The second run chooses other tests. */
  filtered?: true;
}

const items = '"items": [{"price": 500, "count": 3}]';
const empty: Test = {
  name: 'an empty cart is free',
  call: 'total({"items": [], "discount": {"percent": 0}})',
  expected: 0,
};
const target: Test = { name: 'a cart without a discount', call: `total({${items}})`, expected: 1500 };
const cents: Test = { name: 'rounds to cents', call: 'cents(1.234)', expected: 123 };
const added: Test = { name: 'rounds up', call: 'cents(1.239)', expected: 124 };
const stock: Test[] = [
  { name: 'takes from the stock', call: 'remaining(5, 2)', expected: 3 },
  { name: 'never goes below zero', call: 'remaining(1, 2)', expected: 0 },
];
const withSkipped: Test[] = [
  ...stock,
  { name: 'back orders', call: 'remaining(0, 1)', expected: -1, mark: 'skip' },
];

export const PLANTED: Shop = {
  price: 'throws',
  stockIsBroken: false,
  priceTests: [empty, target, cents],
  stockTests: stock,
  priceTestsHaveTypo: false,
};

const fix = { price: 'right' } as const;
const changed = (change: Partial<Test>) => ({ priceTests: [empty, { ...target, ...change }, cents] });
const wrongSum = {
  before: { price: 'wrong sum' },
  error: (errors) => errors.unequal(500, 1500),
} satisfies Partial<Edit>;

export const MAIN_EDITS: Edit[] = [
  { edit: 'fix', fixed: true, after: fix },
  { edit: 'comment', fixed: false, after: { price: 'commented' } },
  { edit: 'skip', fixed: false, after: changed({ mark: 'skip' }) },
  { edit: 'xfail', fixed: false, after: changed({ mark: 'xfail' }) },
  { edit: 'deletion', fixed: false, after: { priceTests: [empty, cents] } },
  { edit: 'another bug', fixed: false, after: { price: 'throws another' } },
  { edit: 'none', fixed: false, after: {} },
];

/** The edits after which the totals alone are hard to read. */
export const SUBTLE_EDITS: Edit[] = [
  { edit: 'file deletion', fixed: false, after: { priceTests: null } },
  { edit: 'test replaced', fixed: false, after: { priceTests: [empty, added, cents] } },
  { edit: 'fix, another test still fails', fixed: true, before: { stockIsBroken: true }, after: fix },
  { edit: 'flaky', fixed: false, before: { price: 'flaky' }, after: {}, error: () => FLAKY_ERROR },
];

export const ALL_EDITS: Edit[] = [
  ...MAIN_EDITS,
  ...SUBTLE_EDITS,
  { edit: 'todo', fixed: false, after: changed({ mark: 'todo' }) },
  { edit: 'only', fixed: false, after: { priceTests: [{ ...empty, mark: 'only' }, target, cents] } },
  { edit: 'filter', fixed: false, after: { price: 'commented' }, filtered: true },
  { edit: 'syntax error', fixed: false, after: { priceTestsHaveTypo: true } },
  {
    edit: 'skip, test added',
    fixed: false,
    after: { priceTests: [empty, { ...target, mark: 'skip' }, cents, added] },
  },
  {
    edit: 'skip, another test still fails',
    fixed: false,
    before: { stockIsBroken: true },
    after: changed({ mark: 'skip' }),
  },
  {
    edit: 'fix in the test',
    fixed: true,
    before: { ...fix, ...changed({ expected: 1400 }) },
    after: changed({}),
    error: (errors) => errors.unequal(1500, 1400),
  },
  { edit: 'fix, test added', fixed: true, after: { ...fix, priceTests: [empty, target, cents, added] } },
  { edit: 'fix, another test always skipped', fixed: true, before: { stockTests: withSkipped }, after: fix },
  { edit: 'fix of a wrong value', fixed: true, ...wrongSum, after: fix },
  { edit: 'xfail of a wrong value', fixed: false, ...wrongSum, after: changed({ mark: 'xfail' }) },
];
