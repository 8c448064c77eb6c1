import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { BIN, eventually, hasPython, PYTHON, pythonProject } from './support.js';

async function trace(source, variables = {}) {
  const box = pythonProject({ 'app.py': source }, variables);
  return { ...box, ...(await box.run(PYTHON, 'app.py')) };
}

describe.skipIf(!hasPython)('a traced Python program', () => {
  it('runs as it does bare', async () => {
    const box = pythonProject(
      {
        'site/sitecustomize.py': 'print("the user\'s own")',
        'json.py': 'print("not the standard json")',
        'app.py': `
import json, os, signal, sys, threading, time

class Noisy:
    def __del__(self): print("freed")

def drop(value):
    del value
    print("after del")

def endless(): endless()
def step(number): return number
def alarm(*_): raise TimeoutError("from the handler")

print(sys.path, sys.modules["sitecustomize"].__file__, threading.active_count())
drop(Noisy())
try: endless()
except RecursionError: print("too deep")
signal.signal(signal.SIGALRM, alarm)
for _ in range(10):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.01)
        while True: step(1)
    except TimeoutError as error: print(error)
if os.fork() == 0: os._exit(0)
os.wait()
os.mkdir("gone"), os.chdir("gone"), os.rmdir("../gone")
exec(compile("print('without a folder')", "relative.py", "exec"))
def callers(): return sys._getframe(1).f_locals
def steps(first):
    exec("second = 2")
    yield
    seen = callers()
    yield
    yield seen["first"], seen["second"]
print(list(steps(1)))
class File:
    def __repr__(self): print("ran")
step(OSError(2, "missing", File()))
step(1)()
`,
      },
      { PYTHONPATH: 'site' },
    );
    const bare = box.runBare(PYTHON, '-X', 'dev', 'app.py');
    expect(bare.stdout).toMatch(/^the user's own\nnot the standard json\n.*\nfreed\nafter del\n/);
    expect(await box.run(PYTHON, '-X', 'dev', 'app.py')).toEqual(bare);
    expect(box.calls('drop')).toHaveLength(1);
    expect(readdirSync(join(dirname(LOGGER), 'trace-python'), { recursive: true }).join()).not.toMatch(/pyc/);
  });

  it('records calls in threads, tasks, generators and other processes', async () => {
    const { calls, code } = await trace(`
import asyncio, multiprocessing, threading

def double(n): return 2 * n
def numbers():
    yield double(1)
async def later(n):
    await asyncio.sleep(0.01)
    return double(n)
async def stream():
    yield await later(2)
async def main():
    return [n async for n in stream()] + await asyncio.gather(later(3), later(4))
class Cart:
    def add(self, sku, *more, qty=1, **options): return qty

if __name__ == "__main__":
    Cart().add("a", "b", gift=True)
    list(numbers())
    asyncio.run(main())
    threading.Thread(target=double, args=[5]).start()
    for method, n in [("spawn", 6), ("fork", 7)]:
        with multiprocessing.get_context(method).Pool(1) as pool: pool.map(double, [n])
`);
    expect(code).toBe(0);
    const doubles = calls('double').sort((a, b) => a.result - b.result);
    expect(doubles.map((it) => [it.result, it.parent?.functionName, it.parent?.result])).toEqual([
      [2, 'numbers', 2],
      ...[4, 6, 8].map((n) => [n, 'later', n]),
      ...[10, 12, 14].map((n) => [n, undefined, undefined]),
    ]);
    expect(calls('later').map((it) => it.parent.functionName)).toEqual(['stream', 'main', 'main']);
    expect(calls('stream').map((it) => it.result)).toEqual([4, null]);
    expect(calls('add')).toMatchObject([
      {
        className: 'Cart',
        file: 'app.py',
        line: 15,
        paramNames: ['self', 'sku', 'more', 'qty', 'options'],
        params: ['[Cart]', 'a', ['b'], 1, { gift: true }],
      },
    ]);
  });

  it("copies values without running the program's code", async () => {
    const { calls, stdout } = await trace(`
import collections, dataclasses, datetime, decimal, enum, pydantic

def ran(*_): print("ran")
class Meta(type):
    __hash__ = __eq__ = __getattr__ = ran
class Traps(metaclass=Meta):
    __repr__ = __str__ = __getattr__ = __iter__ = __eq__ = __len__ = __bool__ = ran
    __class__ = total = property(ran)
    def __init__(self): self.size = 1
class Rows(list): __iter__ = __len__ = __getitem__ = ran
class Failure(Exception): __str__ = ran
@dataclasses.dataclass(slots=True)
class Item:
    sku: str
class Order(pydantic.BaseModel):
    id: int
Color = enum.Enum("Color", "RED")
Point = collections.namedtuple("Point", "x y")

def show(value): pass
loop = []
loop.append(loop)
for value in [Traps(), Rows([1]), Failure("no"), Item("a"), Order(id=7), Color.RED, Point(1, 2), loop, float("nan"),
              2**60, datetime.date(2020, 1, 2), decimal.Decimal("1.50"), {(1, 2): 3}, b"abc", [[[[[1]]]]], show,
              list(range(100)), "a b " * 1000]:
    show(value)
`);
    expect(stdout).toBe('');
    expect(calls('show').map(({ params }) => params[0])).toEqual([
      { size: 1 },
      [1],
      { name: 'Failure', message: 'no' },
      { sku: 'a' },
      { id: 7 },
      '[Color.RED]',
      { x: 1, y: 2 },
      ['[Circular]'],
      '[NaN]',
      '1152921504606846976',
      '2020-01-02',
      '1.50',
      [[[1, 2], 3]],
      '[bytes of 3]',
      [[[['[list of 1]']]]],
      '[Function show]',
      [...Array(30).keys(), '[70 more]'],
      `${'a b '.repeat(125)}… [4000 characters]`,
    ]);
  });

  it('names the call that threw, with its local variables', async () => {
    const { calls, connect } = await trace(`
def price(sku):
    key = sku.upper()
    return {}[key]
def total(skus): return [price(sku) for sku in skus]
try: price("caught")
except KeyError: pass
total(["a"])
`);
    const [caught, thrown] = calls('price');
    expect(thrown.error).toEqual({
      name: 'KeyError',
      message: "'A'",
      stack: "KeyError: 'A'\n    at price (app.py:4)",
    });
    expect(thrown.parent.errorId).toBe(thrown.errorId);
    expect(thrown.parent.locals).toBeUndefined();
    expect(caught.errorId).not.toBe(thrown.errorId);
    const { text } = await connect();
    expect(await text('get_recent_errors', {})).toMatch(/thrown in price\(sku: "a"\)\n.*key: "A"/);
  });

  it('writes no secret to the spool or the store', async () => {
    const box = pythonProject({
      'app.py': `
import asyncio, json, os, sys
def read(): return "horse" + "battery"
def login(user, password, options): return f"{user}:{password}"
def get_token(): return "plain" + "words"
def fail(api_key):
    raise ValueError("bad " + api_key)
login("ann", read(), {"client_secret": "tiny" + "secret", "note": "ghp_" + "a1B2" * 9})
get_token()
def lookup(word): return word + "hidden"
async def fetch(): return "awaited" + "hidden"
class Client:
    async def connect(self):
        self.password = lookup("a")
        secret = await fetch()
api_token = lookup("b")
def digest(text): return len(text)
DB_PASSWORD = "global" + "hidden"
def register():
    password = "local" + "hidden"
    form, user = {"password": "item" + "hidden"}, Client()
    user.secret = "field" + "hidden"
    digest(password), digest(DB_PASSWORD), digest(form["password"]), digest(user.secret)
register()
asyncio.run(Client().connect())
try: fail("open" + "sesame")
except ValueError: pass
print("ready", json.loads(os.environ["CONSOLE_TRACE_RECORDER"])["spool"])
sys.stdin.read()
`,
    });
    const { output } = await box.serve([PYTHON, 'app.py']);
    await eventually(() => expect(box.calls('fail')[0].error.message).toBe('bad [REDACTED]'));
    const spool = output.stdout.trim().split(' ')[1];
    const journals = readdirSync(spool).filter((name) => name.endsWith('.0'));
    const written = journals.map((name) => readFileSync(join(spool, name), 'utf8')).join();
    expect(written).toContain('"ann:[REDACTED]"');
    expect(written + JSON.stringify(box.calls())).not.toMatch(
      /battery|plainwords|tinysecret|sesame|a1B2|hidden/,
    );
  });

  it('hides a secret that is joined into other text', async () => {
    const { calls } = await trace(`
def send(text): return len(text)
def address():
    password = "inner" + "hidden"
    return f"b {password}"
def main():
    form = {"secret": "plain" + "words", "user": "annabel"}
    send("a " + form["secret"]), send("c " + form["user"]), address()
main()
`);
    expect(calls('send').flatMap(({ params }) => params)).toEqual(['a [REDACTED]', 'c annabel']);
    expect(calls('address')[0].result).toBe('b [REDACTED]');
  });

  it('counts all calls of a hot function, and keeps the latest and the unusual', async () => {
    const { calls, traces } = await trace(`
def parse(n):
    if n == 9000: raise ValueError("bad")
    return None if n == 8000 else n
for n in range(20000):
    try: parse(n)
    except ValueError: pass
`);
    const kept = calls('parse').map(({ params }) => params[0]);
    expect(kept.filter((n) => n >= 3000).sort((a, b) => a - b)).toEqual([
      8000, 9000, 19995, 19996, 19997, 19998, 19999,
    ]);
    expect(traces().filter((it) => it.action === 'functionSummary')).toMatchObject([
      { functionName: 'parse', calls: 20000, threw: 1 },
    ]);
  });

  it('stops recording at the cap, and goes on', async () => {
    const { calls, stdout, stderr } = await trace('def f(n): return n\nprint(sum(map(f, range(90))))', {
      CONSOLE_TRACE_MAX_RECORDS: '20',
    });
    expect([stdout, calls().length]).toEqual(['4005\n', 20]);
    expect(stderr).toMatch(/stopped at the cap/);
  });

  it('outlives its wrapper', async () => {
    const box = pythonProject({
      'app.py': `
import os, signal, time
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
signal.signal(signal.SIGHUP, signal.SIG_IGN)
def step(text): return text
wrapper = os.getppid()
print("ready")
while os.getppid() == wrapper: time.sleep(0.01)
for _ in range(2000): step("x" * 900)
open("finished", "w").close()
`,
    });
    const { child } = await box.serve([PYTHON, 'app.py']);
    child.kill('SIGKILL');
    await eventually(() => expect(existsSync(join(box.cwd, 'finished'))).toBe(true));
  });

  it("is traced behind uv run, but not its virtual environment's packages", async () => {
    const box = pythonProject(
      { 'app.py': 'import lib\ndef own(): return lib.theirs()\nown()' },
      { UV_OFFLINE: '1', UV_NO_CACHE: '1' },
    );
    execFileSync(PYTHON, ['-m', 'venv', '--without-pip', '.venv'], { cwd: box.cwd });
    const [version] = readdirSync(join(box.cwd, '.venv/lib'));
    box.write(`.venv/lib/${version}/site-packages/lib.py`, 'def theirs(): return 1');
    expect(await box.run(join(BIN, 'uv'), 'run', '--no-project', 'app.py')).toMatchObject({ code: 0 });
    expect(box.calls()).toMatchObject([{ functionName: 'own', result: 1 }]);
  });
});

const isOld = spawnSync('python3', ['-c', 'import sys; sys.exit(sys.version_info >= (3, 12))']).status === 0;

it.skipIf(!isOld)('leaves an older Python untouched, with one notice', async () => {
  const box = pythonProject({ 'app.py': 'import sys\nprint(sys.path)' });
  const { stdout, stderr } = await box.run('sh', '-c', 'python3 app.py; python3 app.py');
  expect(stdout).toBe(box.runBare('python3', 'app.py').stdout.repeat(2));
  expect(stderr).toMatch(/^console-logger: Python 3\.\d+ runs untraced: tracing needs 3\.12 or later\.\n$/);
});
