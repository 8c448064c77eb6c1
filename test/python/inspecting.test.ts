import { describe, expect, it } from 'vitest';
import { eventually, hasPython, PYTHON, pythonProject } from './support.js';

const serve = (source, files = {}) => pythonProject({ 'app.py': source, ...files }).serve([PYTHON, 'app.py']);

/** The values at the next runs of a line of a program that goes on running it. */
async function catchAt(line, input, source) {
  const { json } = await serve(
    `${source}\nimport time\nprint("ready")\nwhile True: step(); time.sleep(0.01)`,
  );
  const { hits } = await json('inspect_process', {
    at: `app.py:${line}`,
    limit: 1,
    timeout_seconds: 10,
    ...input,
  });
  return hits.map(({ values }) => values);
}

describe.skipIf(!hasPython)('inspect_process on Python', () => {
  it('finds a spin, also after a fork, and passes over an idle pool', async () => {
    const { text } = await serve(`import concurrent.futures, os
def spin(n):
    while n != 0: n -= 2
if os.fork() == 0: os._exit(0)
os.wait()
pool = concurrent.futures.ThreadPoolExecutor()
pool.submit(print, "ready")
spin(7)
`);
    const reply = await text('inspect_process', {});
    expect(reply).toMatch(/thread MainThread is busy\n +100% spin \(app.py:3\) ← <module> \(app.py:8\)/);
    expect(reply).toMatch(/not ended after .*: spin \(app.py:2\)/);
    expect(reply).not.toContain('ThreadPoolExecutor');
  });

  it('finds a deadlock', async () => {
    const { text } = await serve(`import threading
a, b, both = threading.Lock(), threading.Lock(), threading.Barrier(2, lambda: print("ready"))
def transfer(first, second):
    with first:
        both.wait()
        with second: pass
threading.Thread(target=transfer, args=(a, b), name="refund").start()
transfer(b, a)
`);
    const reply = await text('inspect_process', {});
    for (const name of ['MainThread', 'refund'])
      expect(reply).toContain(`thread ${name} is blocked\n    100% transfer (app.py:6)`);
    expect(reply).toMatch(/not ended after .* ×2: transfer/);
  });

  it('finds a future that never settles', async () => {
    const { text } = await serve(`import asyncio
async def reply():
    print("ready")
    await asyncio.Future()
async def main():
    await reply()
asyncio.run(main())
`);
    const reply = await text('inspect_process', {});
    expect(reply).toContain('thread MainThread is waiting');
    expect(reply).toContain('tasks wait in: reply (app.py:4), main (app.py:6)');
    expect(reply).toMatch(/not ended after .*: reply \(app.py:2\) ← main/);
  });

  it('finds a leak', async () => {
    const { text } = await serve(`import time
cache = []
def remember():
    cache.append(b"x" * 1_000_000)
    time.sleep(0.02)
print("ready")
for _ in range(600): remember()
`);
    expect(await text('inspect_process', {})).toMatch(/GROWING by[^]*remember \(app.py:5\)/);
  });

  it('gives the values at a line, and says when a line cannot run', async () => {
    const { text, json } = await serve(
      `import itertools, time
class Order:
    def __init__(self, id): self.id, self.items = id, [{"qty": id % 10}]
    @property
    def total(self): print("ran")

def handle(order, password):
    copy = password
    # Nothing here.
    max(
        order.id, 0)
    time.sleep(0.01)
print("ready")
for id in itertools.count():
    handle(Order(id), "horsebattery")
`,
      { 'unused.py': 'print(1)' },
    );
    const valuesAt = async (line, more = {}) =>
      (await json('inspect_process', { at: `app.py:${line}`, timeout_seconds: 10, ...more })).hits.map(
        ({ values }) => values,
      );
    const [first, second] = await valuesAt(10, { limit: 2 });
    expect(first).toMatchObject({ password: '[REDACTED]', copy: '[REDACTED]' });
    expect(second.order.id).toBe(first.order.id + 1);

    const show = 'order.items[0].qty, order.total, order.none, nothing';
    expect(await valuesAt(12, { show, where: 'order.items[0].qty=7', limit: 1 })).toEqual([
      {
        'order.items[0].qty': 7,
        'order.total': '[Getter]',
        'order.none': '[undefined]',
        nothing: '[not in scope]',
      },
    ]);
    expect(await valuesAt(14, { show: 'id', limit: 2 })).toHaveLength(2);
    await eventually(async () =>
      expect(await text('inspect_process', { at: 'app.py:9' })).toContain('The nearest line with some is 10'),
    );
    expect(await text('inspect_process', { at: 'unused.py:1', timeout_seconds: 0 })).toContain(
      'no traced process has loaded',
    );
  });

  it('hides a secret under a key of bytes', async () => {
    const source = `def step():
    form = {b"user": "ann", b"password": "horsebattery"}
    pass`;
    expect(await catchAt(3, {}, source)).toEqual([{ form: { user: 'ann', password: '[REDACTED]' } }]);
  });

  it('hides a secret that is shown without its name', async () => {
    const source = `header = ("x-api-key", "plumbusgrumbo")
def step():
    password = "horsebattery"; dsn = "db " + password
    pass`;
    expect(await catchAt(4, { show: 'header[1], dsn' }, source)).toEqual([
      { 'header[1]': '[REDACTED]', dsn: 'db [REDACTED]' },
    ]);
  });

  it('follows paths through classes, private names and containers', async () => {
    const source = `import collections, os
class Cart:
    rate = 1
    def fill(self):
        Cart.rate, self.__total, queue = 2, 3, collections.deque([4])
        pass
def step(): Cart().fill()`;
    const show = 'Cart.rate, self.rate, self.__total, queue[0], queue[1], os.environ["PATH"]';
    const [values] = await catchAt(6, { show }, source);
    expect(Object.values(values)).toEqual([2, 2, 3, 4, '[undefined]', '[Getter]']);
  });

  it('does not take the end of a with block for a run of its first line', async () => {
    const source = `import contextlib
def step():
    state = "before"
    with contextlib.nullcontext():
        state = "inside"`;
    const values = await catchAt(4, { limit: 2 }, source);
    expect(values).not.toHaveLength(0);
    expect(values).not.toContainEqual({ state: 'inside' });
  });

  it('leaves alone what locals() gave to the program', async () => {
    const { json, printed } = await serve(`import time
def fields(a, b):
    for name in locals():
        yield name
list(fields(1, 2))
print("ready")
while list(fields(1, 2)) == ["a", "b"]: time.sleep(0.01)
print("changed")
`);
    const { hits } = await json('inspect_process', { at: 'app.py:4', where: 'name=b', timeout_seconds: 10 });
    expect(hits[0].values).toEqual({ a: 1, b: 2, name: 'b' });
    expect(printed()).toBe('ready\n');
  });

  it('catches a def at each call', async () => {
    const source = `import contextlib
@contextlib.contextmanager
def opened(name):
    for letter in name: pass
    yield
def step():
    with opened("ab"): pass`;
    const values = await catchAt(3, { limit: 2 }, source);
    expect(new Set(values.map(JSON.stringify))).toEqual(new Set(['{"name":"ab"}']));
  });

  it("shows a module's variables without its imports and definitions", async () => {
    const { json } = await serve(`import time
from ast import *
def pause(): time.sleep(0.01)
total = 7
print("ready")
while True:
    pause()
`);
    const { values } = (await json('inspect_process', { at: 'app.py:7', timeout_seconds: 10 })).hits[0];
    expect([values.total, values.time, values.pause]).toEqual([7, undefined, undefined]);
  });

  it('tells a wait that times out of a process that does not answer', async () => {
    const { text } = await serve(`import ctypes
def hold(): print("ready"), ctypes.PyDLL(None).sleep(60)
hold()
`);
    await eventually(async () =>
      expect(await text('wait_for_log', { process: 'app', pattern: 'never', timeout_seconds: 1 })).toMatch(
        /now idle .* not ended after .*: hold \(app.py:2\)/,
      ),
    );
  });
});
