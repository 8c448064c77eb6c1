import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LOGGER } from '../../scripts/client.js';
import { medians, start } from '../measure.js';
import { report } from '../report.js';
import { checkCounted } from './overhead.js';

// Runs a suite of quick unit tests, bare and under `--trace`, from start to exit with all records stored.

const PYTEST = fileURLToPath(new URL('../../.ci/tools/python/bin/pytest', import.meta.url));
const TESTS = 1000;
/** The fixture, the test, `checkout`, `total`, five of `price`, and `discount`. */
const CALLS_PER_TEST = 10;

const SHOP = `
from dataclasses import dataclass

@dataclass
class Item:
    sku: str
    cents: int
    count: int

def price(item):
    return item.cents * item.count

def total(items):
    return sum(price(item) for item in items)

def discount(cents, code):
    return cents // 10 if code == "SPRING" else 0

def checkout(order):
    cents = total(order["items"])
    return {"id": order["id"], "cents": cents - discount(cents, order["code"])}
`;

const SUITE = `
import pytest
from shop import Item, checkout

@pytest.fixture
def items():
    return [Item(f"A{n}", 100, n) for n in range(5)]

@pytest.mark.parametrize("number", range(${TESTS}))
def test_checkout(items, number):
    assert checkout({"id": number, "items": items, "code": "SPRING"}) == {"id": number, "cents": 900}
`;

export async function pytestOverhead(): Promise<void> {
  if (!existsSync(PYTEST)) return console.log(`Skipped: .ci/run has not installed ${PYTEST}`);
  const dir = mkdtempSync(join(tmpdir(), 'console-mcp-bench-'));
  try {
    writeFileSync(join(dir, 'shop.py'), SHOP);
    writeFileSync(join(dir, 'test_shop.py'), SUITE);
    const suite = [PYTEST, '-q', '--rootdir', dir, dir];
    const traced = async (): Promise<number> => {
      const logDir = mkdtempSync(join(dir, 'logs-'));
      const ms = await timeSuite([...LOGGER, '--trace', 'api', ...suite], logDir);
      checkCounted(logDir, TESTS * CALLS_PER_TEST);
      return ms;
    };
    const [untracedMs, tracedMs] = await medians(5, () => timeSuite(suite), traced);
    report({
      measure: `A pytest suite under \`--trace\`: ${TESTS.toLocaleString('en')} tests of ${CALLS_PER_TEST} calls`,
      ours: tracedMs,
      unit: 'ms',
      peer: ['untraced', untracedMs],
      target: 2,
    });
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

async function timeSuite(command: string[], logDir?: string): Promise<number> {
  const began = performance.now();
  const suite = start(command, logDir, 'pipe');
  suite.stdout!.resume();
  const [code] = await once(suite, 'close');
  if (code !== 0) throw new Error(`pytest ended with ${code}`);
  return performance.now() - began;
}
