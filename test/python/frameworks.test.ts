import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN, eventually, hasPython, PYTHON, pythonProject } from './support.js';

const API = `from fastapi import FastAPI
app = FastAPI()

def subtotal(item):
    amount = item["qty"] * item["price"]
    return amount

@app.get("/total")
def total(qty: str):
    return subtotal({"qty": qty, "price": 3})
`;

describe.skipIf(!hasPython)('Python frameworks under --trace', () => {
  it('gives each call its pytest test, and each failure the call that threw', async () => {
    const box = pythonProject({
      'cart.py': 'def share(total, people):\n    return total / people\n',
      'test_cart.py': `
import pytest
from cart import share

class TestShare:
    @pytest.mark.parametrize("people", [2, 0])
    def test_split(self, people):
        assert share(10, people) == 5

def test_nobody():
    with pytest.raises(ZeroDivisionError): (lambda n: 1 / n)(0)
    share(7, 0)
`,
    });
    expect(await box.run(join(BIN, 'pytest'), '-q')).toMatchObject({ code: 1, stderr: '' });
    expect(box.calls('share').map(({ test }) => test)).toEqual([
      'test_cart.py::TestShare::test_split[2]',
      'test_cart.py::TestShare::test_split[0]',
      'test_cart.py::test_nobody',
    ]);
    const { text } = await box.connect();
    expect(await text('get_recent_errors', {})).toContain('thrown in share(total: 7, people: 0)');
    const tree = await text('get_call_tree', { process: 'app', test: 'test_nobody' });
    expect(tree).toMatch(/share\(.*7, .*0\) threw ZeroDivisionError/);
  });

  it("shows a Django model's fields, and the test", async () => {
    const box = pythonProject({
      'settings.py': `SECRET_KEY = "x"
INSTALLED_APPS = ["shop"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}`,
      'shop/__init__.py': '',
      'shop/models.py': `from django.db import models
class Order(models.Model):
    cents = models.IntegerField()
    def euros(self): return self.cents / 100`,
      'shop/tests.py': `from django.test import TestCase
from shop.models import Order
class OrderTest(TestCase):
    def test_euros(self): self.assertEqual(Order.objects.create(cents=250).euros(), 2.5)`,
    });
    expect(await box.run(PYTHON, '-m', 'django', 'test', '--settings=settings')).toMatchObject({ code: 0 });
    const [{ params, result, test }] = box.calls('euros');
    expect([params, result, test]).toEqual([[{ id: 1, cents: 250 }], 2.5, 'OrderTest.test_euros']);
  });

  it('finds a wrong value behind status 200, and keeps a watch across a reload', async () => {
    const box = pythonProject({ 'api.py': API });
    const command = [join(BIN, 'uvicorn'), 'api:app', '--reload', '--port', '0'];
    const { text, json, printed } = await box.serve(command, /startup complete/);
    const { processes, state } = await json('inspect_process', {});
    const url = `http://127.0.0.1:${processes.flatMap(({ ports }) => ports)[0]}/total?qty=2`;
    expect(state).toBe('waiting');

    expect(await (await fetch(url)).json()).toBe('222');
    await eventually(async () =>
      expect(await text('get_call_tree', { process: 'app', function: 'subtotal' })).toContain(
        'subtotal(item: {qty: "2", price: 3}) → "222"',
      ),
    );

    const watch = { at: 'api.py:6', show: 'amount, item.qty', timeout_seconds: 0 };
    expect(await text('inspect_process', watch)).toContain('has not run yet');
    box.write('api.py', API.replace('qty: str', 'qty: int'));
    await eventually(() => expect(printed().match(/startup complete/g)).toHaveLength(2));
    expect(await (await fetch(url)).json()).toBe(6);
    expect(await text('inspect_process', { ...watch, timeout_seconds: 5 })).toContain(
      'subtotal| amount = 6, item.qty = 2',
    );
    await eventually(() =>
      expect(Object.fromEntries(box.calls('subtotal').map((it) => [it.build, it.result]))).toEqual({
        1: '222',
        2: 6,
      }),
    );
  });
});
