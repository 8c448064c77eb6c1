import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';
import { NODE, tracing } from './support.js';

const TOTAL = `function total(items) {
  let sum = 0;
  for (const item of items) {
    const count = item.count;
    const cents = item.price.cents;
    sum += count * cents;
  }
  const unreached = 1;
  return sum + unreached;
}
total([{ count: 2, price: { cents: 5 } }, { count: 3 }]);`;

it.each([
  ['main.cjs', []],
  ['main.ts', [join(ROOT, 'node_modules/tsx/dist/cli.mjs')]],
])('shows the variables at a throw in %s, with the error and in the tree', async (name, launcher) => {
  const box = tracing();
  box.write(name, TOTAL);
  await box.log(['--trace', 'app', NODE, ...launcher, name]);
  const { text, json } = await box.connect();
  const locals = 'locals count: 3, item: {count: 3}, sum: 10';
  expect(await text('get_recent_errors')).toContain(`{count: 3}])\n  |   ${locals}`);
  const [{ fingerprint }] = (await json('get_recent_errors')).errors;
  expect(await text('get_call_tree', { error: fingerprint })).toContain(`\n  ${locals}`);
});

const CASES = [
  ['an error from a library', 'const text = "{"; JSON.parse(text);', { text: '{' }],
  ['a rejection', 'const id = 1; await Promise.reject(new Error("no"));', { id: 1 }],
  ['a loop without braces', 'for (let i = 0; ; i++) if (i === 2) null.x;', { i: 2 }],
  ['a var', 'var a = 1; a++; null.x;', { a: 2 }],
  ['a case', 'switch (1) { case 0: let a; case 1: const b = 2; null.x; }', { b: 2 }],
  ['a variable that hides another', 'const a = 1; { const b = 2; a; const a = 3; }', { b: 2 }],
  [
    'a function declared below',
    'const a = one(); const b = 2; null.x; function one() { return 1; }',
    { a: 1, b: 2 },
  ],
  ['a change by a callback', 'let n = 0; [1, 2].forEach(() => n++); const b = null.x;', { n: 2 }],
  ['a finally that tidies up', 'const list = [1]; try { null.x; } finally { list.pop(); }', { list: [1] }],
  ['a catch that throws on', 'try { const a = 1; null.x; } catch (e) { throw e; }', { a: 1 }],
  ['a catch that throws anew', 'try { const a = 1; throw 5; } catch (e) { null.x; }', { e: 5 }],
  ['an error that was caught', 'try { const a = 1; null.x; } catch {}', undefined],
  ["another function's error", 'const a = 1; (() => null.x)();', undefined],
  ['a getter', 'const o = { get x() { process.exit(1); } }; null.x;', { o: { x: '[Getter]' } }],
];

it.each(['--trace', '--trace-all'])('reads the variables that are set, under %s', async (flag) => {
  const box = tracing();
  const source = CASES.map(
    ([, body], at) => `async function f${at}() { ${body} }\nf${at}().catch((e) => console.log(e.message));`,
  );
  expect(await box.trace('main.cjs', source.join('\n'), flag)).toEqual(box.bare('main.cjs'));
  const calls = box.calls();
  for (const [at, [name, , locals]] of CASES.entries())
    expect(calls.find((call) => call.functionName === `f${at}`).locals, name).toEqual(locals);
});

it("hides a variable with a secret's name, wherever its value stands, and what the user has forgotten", async () => {
  const box = tracing();
  await box.trace(
    'main.cjs',
    `function login() {
      const password = 'correct' + '-horse', { token: t } = { token: 1234 };
      const line = 'as ' + password, city = 'Spring' + 'field';
      throw new Error('refused ' + password);
    }
    try { login(); } catch {}`,
  );
  await box.cli(['forget'], { input: 'Springfield\n' });
  const [{ locals, error }] = box.calls('login');
  expect(locals).toMatchObject({ password: '[REDACTED]', t: '[REDACTED]', line: 'as [REDACTED]' });
  expect(JSON.stringify([locals, error])).not.toMatch(/horse|Springfield/);
});

it('keeps the variables of a hot function', async () => {
  const box = tracing();
  await box.trace(
    'main.cjs',
    'function f(n) { const half = n / 2; if (n === 4000) null.x; }\nfor (let n = 0; ; n++) f(n);',
  );
  expect(box.calls('f').find(({ error }) => error).locals).toEqual({ half: 2000 });
});

it("hides an argument that has a secret's name only in its caller", async () => {
  const box = tracing();
  box.write(
    'main.cjs',
    `const digest = (text) => text.length;
const password = 'horsebattery';
const form = { secret: 'plainwords', user: 'annabel' };
digest(password), digest(form.secret), digest(form.user);`,
  );
  await box.log(['--trace', 'app', NODE, 'main.cjs']);
  expect(box.calls('digest').map(({ params }) => params)).toEqual([
    ['[REDACTED]'],
    ['[REDACTED]'],
    ['annabel'],
  ]);
});

it.each(['--trace', '--trace-all'])('hides a secret that is joined into other text (%s)', async (flag) => {
  const box = tracing();
  box.write(
    'main.cjs',
    `const send = (text) => text.length;
const form = { secret: 'plainwords', user: 'annabel' };
const password = 'horsehidden', apiKey = 'openhidden';
const authToken = 'local' + 'hidden';
let line = 'c ';
line += authToken;
send('a ' + form.secret), send(\`b \${password}\`), send(line), send(['d', apiKey].join(' ')), send('e ' + form.user);`,
  );
  await box.log([flag, 'app', NODE, 'main.cjs']);
  expect(box.calls('send').flatMap(({ params }) => params)).toEqual([
    'a [REDACTED]',
    'b [REDACTED]',
    'c [REDACTED]',
    'd [REDACTED]',
    'e annabel',
  ]);
});
