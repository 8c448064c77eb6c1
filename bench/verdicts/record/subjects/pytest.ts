import type { Files } from '../recording.js';
import { replace, type Subject } from '../script.js';
import { suiteCases } from '../suites/cases.js';
import { FLAKY_ERROR, type Dialect, type PriceSource, type Shop, type Test } from '../suites/dialect.js';
import { ALL_EDITS, MAIN_EDITS } from '../suites/edits.js';

const RIGHT = `def total(cart):
    amount = sum(item["price"] * item["count"] for item in cart["items"])
    percent = cart.get("discount", {}).get("percent", 0)
    return amount - amount * percent // 100


def cents(amount):
    return round(amount * 100)
`;
const THROWS = replace(RIGHT, '.get("discount", {}).get("percent", 0)', '["discount"]["percent"]');

const PRICE: Record<PriceSource, string> = {
  right: RIGHT,
  throws: THROWS,
  commented: `# Prices are in cents.\n${THROWS}`,
  'throws another': replace(RIGHT, '{}).get("percent", 0)', 'None).get("percent", 0)'),
  'wrong sum': replace(RIGHT, ' * item["count"]', ''),
  flaky: replace(
    `from pathlib import Path\n\n\n${RIGHT}`,
    '    percent =',
    `    rates = Path.home() / "rates"
    if amount > 0 and not rates.exists():
        rates.touch()
        raise RuntimeError("${FLAKY_ERROR}")
    percent =`,
  ),
};

function test({ name, call, expected, mark }: Test): string {
  const decorator = mark ? `@pytest.mark.${mark}\n` : '';
  return `\n\n${decorator}def test_${name.replaceAll(' ', '_')}():\n    assert ${call} == ${expected}\n`;
}

function files(shop: Shop): Files {
  const tests = (line: string, list: Test[]) => `import pytest\n${line}\n${list.map(test).join('')}`;
  const left = shop.stockIsBroken ? 'stock - sold' : 'max(0, stock - sold)';
  const typo = shop.priceTestsHaveTypo ? ')\n' : '';
  return {
    '.gitignore': '.venv\n__pycache__\n.pytest_cache\n',
    'pytest.ini': '[pytest]\npythonpath = .\n',
    'shop/price.py': PRICE[shop.price],
    'shop/stock.py': `def remaining(stock, sold):\n    return ${left}\n`,
    ...(shop.priceTests && {
      'tests/test_price.py': tests('from shop.price import cents, total', shop.priceTests) + typo,
    }),
    ...(shop.stockTests && {
      'tests/test_stock.py': tests('from shop.stock import remaining', shop.stockTests),
    }),
  };
}

const dialect: Dialect = {
  files,
  errors: {
    thrown: "KeyError: 'discount'",
    unequal: (actual, expected) => `assert ${actual} == ${expected}`,
  },
  filter: '-k empty',
  lacks: ['todo', 'only'],
};

export const pytest: Subject = {
  name: 'pytest',
  versions: { pytest: 'pytest --version', python: 'python --version' },
  cases: suiteCases(dialect, [
    { label: 'pytest', command: 'pytest', mode: 'pipe', edits: ALL_EDITS },
    { label: 'pytest -q', command: 'pytest -q', mode: 'pipe', edits: MAIN_EDITS },
    { label: 'pytest -v', command: 'pytest -v', mode: 'pty', edits: MAIN_EDITS },
  ]),
};
