import type { Files } from '../recording.js';
import { replace } from '../script.js';
import { FLAKY_ERROR, type PriceSource, type Shop, type Test } from './dialect.js';

export interface Flavour {
  type: 'module' | 'commonjs';
  /** What each test file begins with. */
  header: string;
  test(test: Test): string;
}

export const THROWN = "Cannot read properties of undefined (reading 'percent')";

const RIGHT = `function total(cart) {
  const sum = cart.items.reduce((all, item) => all + item.price * item.count, 0);
  const percent = cart.discount?.percent ?? 0;
  return sum - (sum * percent) / 100;
}

const cents = (amount) => Math.round(amount * 100);
`;
const THROWS = replace(RIGHT, '?.percent ?? 0', '.percent');

const PRICE: Record<PriceSource, string> = {
  right: RIGHT,
  throws: THROWS,
  commented: `// Prices are in cents.\n${THROWS}`,
  'throws another': replace(RIGHT, '?? 0', '?? defaultPercent'),
  'wrong sum': replace(RIGHT, ' * item.count', ''),
  flaky: replace(
    RIGHT,
    '  const percent',
    `  const rates = process.env.HOME + '/rates';
  if (sum > 0 && !existsSync(rates)) {
    writeFileSync(rates, '');
    throw new Error('${FLAKY_ERROR}');
  }
  const percent`,
  ),
};

export function javascriptFiles(shop: Shop, { type, header, test }: Flavour): Files {
  const use = (names: string, from: string) =>
    type === 'module'
      ? `import { ${names} } from '${from}';\n`
      : `const { ${names} } = require('${from}');\n`;
  const offer = (names: string) => `\n${type === 'module' ? 'export' : 'module.exports ='} { ${names} };\n`;
  const tests = (names: string, from: string, list: Test[]) =>
    `${header}${use(names, from)}\n${list.map(test).join('\n')}`;
  const fs = shop.price === 'flaky' ? use('existsSync, writeFileSync', 'node:fs') : '';
  const left = shop.stockIsBroken ? 'stock - sold' : 'Math.max(0, stock - sold)';
  const typo = shop.priceTestsHaveTypo ? '});\n' : '';
  return {
    '.gitignore': 'node_modules\n',
    'package.json': `{ "name": "shop", "type": "${type}" }\n`,
    'src/price.js': fs + PRICE[shop.price] + offer('total, cents'),
    'src/stock.js': `const remaining = (stock, sold) => ${left};\n${offer('remaining')}`,
    ...(shop.priceTests && {
      'test/price.test.js': tests('total, cents', '../src/price.js', shop.priceTests) + typo,
    }),
    ...(shop.stockTests && { 'test/stock.test.js': tests('remaining', '../src/stock.js', shop.stockTests) }),
  };
}

/** A test for Vitest or Jest, which differ in their word for an expected failure. */
export function expectTest({ name, call, expected, mark }: Test, xfail: string): string {
  if (mark === 'todo') return `test.todo('${name}');\n`;
  const modifier = mark ? `.${mark === 'xfail' ? xfail : mark}` : '';
  return `test${modifier}('${name}', () => {\n  expect(${call}).toBe(${expected});\n});\n`;
}
