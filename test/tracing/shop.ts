import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/apps.js';
import { tracing } from './support.js';

const CHECKOUT = `import { discount } from './coupon';
import { rate } from './tax';

export interface Order {
  id: number;
  coupon: string;
  prices: number[];
}

const round = (amount: number): number => Math.round(amount);

export function checkout(order: Order): number {
  return round(order.prices.reduce((sum, price) => sum + price, 0) * discount(order.coupon) * rate());
}

export const owner = (order: any): string => order.customer.name;
`;

const testFile = (imports, mock) => `${imports}
import { checkout, owner } from './checkout';

${mock}.mock('./tax', () => ({ rate: () => 1 }));

describe('checkout', () => {
  it('halves', () => expect(checkout({ id: 1, coupon: 'HALF', prices: [40, 2] })).toMatchInlineSnapshot(\`21\`));
  it('takes a coupon', () => { expect(checkout({ id: 1043, coupon: 'SPRING', prices: [40, 1, 1] })).toBe(38); });
  it.each([7])('names the owner of %i', async (id) => {
    await null;
    owner({ id });
  });
  it('keeps the source', () => expect(String(function (a: number) { return a; })).toMatch(/^function ?\\(a\\) \\{\\s+return a;\\s+\\}$/));
  it.concurrent('is slow', async () => { await new Promise((end) => setTimeout(end, 30)); checkout({ id: 2, coupon: 'HALF', prices: [] }); });
  it.concurrent('is quick', async () => { checkout({ id: 3, coupon: 'HALF', prices: [] }); });
});
`;

/** A TypeScript project whose tests fail in two ways. `command` runs them. */
export function shop(runner, target = 'es2022') {
  const box = tracing({ NO_COLOR: '1', CI: '1' });
  for (const name of Object.keys(box.env)) if (/^(VITEST|NODE_ENV|TEST$)/.test(name)) delete box.env[name];
  mkdirSync(join(box.cwd, 'node_modules'));
  const link = (name, from) =>
    symlinkSync(realpathSync(join(ROOT, from, 'node_modules', name)), join(box.cwd, 'node_modules', name));
  for (const name of ['vitest', 'typescript']) link(name, '.');
  for (const name of ['jest', 'jsdom', 'ts-jest']) link(name, 'packages/traces');
  box.write('src/checkout.ts', CHECKOUT);
  box.write(
    'src/coupon.ts',
    'const RATES: Record<string, number> = { HALF: 0.5 };\n\nexport const discount = (code: string): number => RATES[code];\n',
  );
  box.write('src/tax.ts', 'export const rate = (): number => 1.2;\n');
  const isJest = runner === 'jest';
  box.write(
    'src/checkout.test.ts',
    isJest ? testFile('', 'jest') : testFile("import { describe, expect, it, vi } from 'vitest';", 'vi'),
  );
  const transform = {
    '\\.ts$': ['ts-jest', { tsconfig: { isolatedModules: true, target, module: 'commonjs' } }],
  };
  box.write(
    'package.json',
    JSON.stringify({ name: 'shop', jest: { transform, cacheDirectory: join(box.root, 'cache') } }),
  );
  return {
    ...box,
    command: isJest ? ['node_modules/jest/bin/jest.js'] : ['node_modules/vitest/vitest.mjs', 'run'],
  };
}
