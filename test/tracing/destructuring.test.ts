import { expect, it } from 'vitest';
import { NODE, tracing } from './support.js';

const LIBRARY = `export const row = (end) => ({ user: 'ann', word: 'hunter' + end });
  export const passedOn = (end) => ({ ...row(end) });
  export const fetched = async (end) => { await new Promise((go) => setTimeout(go, 20)); return { data: [row(end)] }; };
  export const pair = (end) => ['ann', 'hunter' + end];
  export const short = () => ({ user: 'ann', pin: 4711, code: 'xq' });
  export const account = () => ({ user: 'ann', login: { phrase: 'hunterA' } });
  export const use = (value) => value;`;

it.each([
  "const { word: password } = row('A'); use(password);",
  "const { word: password = '' } = passedOn('A');",
  "const { data: [{ word: apiKey }] } = await fetched('A');",
  "const [, token] = pair('A'); use(token);",
  "let secret; ({ word: secret } = row('A'))\n;[, secret] = pair('B')",
  "const key = 'word'\nexport const { [key]: password } = row('A')\nuse(1)",
  "const found = row('A'); const { word: password } = found;",
  "for (const { word: password } of [row('A')]) use(password);",
  "function login({ word: password }) { return password; } login(row('A'));",
  'const login = ({ user, pin: password, code: token }) => user; login(short());',
  'const { pin: password, code: token } = short();',
  'const { login: credentials } = account();',
  'const { user, ...secrets } = account();',
])('hides a secret that only a pattern names: %s', async (source) => {
  const box = tracing();
  box.write('library.mjs', LIBRARY);
  const imports = "import { row, passedOn, fetched, pair, short, account, use } from './library.mjs';";
  expect(await box.trace('main.mjs', `${imports}\n${source}`)).toMatchObject({ code: 0, stderr: '' });
  const text = JSON.stringify(box.calls().map(({ params, result }) => [params, result]));
  expect(text).not.toMatch(/hunter|4711|xq/);
  expect(text).toContain('"ann"');
});

it('hides it in the latest calls of a hot function too', async () => {
  const box = tracing({ CONSOLE_TRACE_MAX_RECORDS: '2000' });
  await box.trace(
    'main.cjs',
    `const row = (n) => ({ user: 'ann', word: 'hunter' + n });
    const passedOn = (n) => ({ ...row(n) });
    for (let n = 0; n < 5000; n++) { const { word: password } = passedOn(n); }`,
  );
  expect(box.calls('passedOn').at(-1).result).toEqual({ user: 'ann', word: '[REDACTED]' });
  expect(JSON.stringify(box.calls())).not.toContain('hunter');
});

it.each(['--trace', '--trace-all'])(
  'leaves what a pattern does and throws as it is, under %s',
  async (flag) => {
    const box = tracing();
    box.write(
      'main.cjs',
      `const nothing = () => {};
    const row = () => ({ get word() { console.log('read'); return 'hunter'; } });
    let secret;
    for (const attempt of [
      () => { const { word: password } = nothing(); },
      () => { const [, token] = nothing(); },
      () => ({ word: secret } = nothing()),
      () => { for (const { word: password } of nothing()); },
      () => Object.keys(({ word: secret } = row())),
      () => { for (var [token] = [1], n = 0; n < 1; n++) return token; },
    ]) try { console.log(attempt()); } catch (error) { console.log(error.message); }`,
    );
    expect(await box.log([flag, 'app', NODE, 'main.cjs'])).toEqual(box.bare('main.cjs'));
  },
);
