import { cpSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';
import { fixture, NODE, tracing } from './support.js';

describe.each(['--trace', '--trace-all'])('a program under %s', (flag) => {
  it('prints and exits as it does bare', async () => {
    const box = tracing();
    const traced = await box.trace('language.cjs', readFileSync(fixture('language.cjs')), flag);
    expect(traced).toEqual(box.bare('language.cjs'));
    expect(traced.code).toBe(3);
    expect(box.calls('show').length).toBeGreaterThan(25);
  });

  it.each([
    ['main.cjs', 'function f() {\n  throw new Error("x");\n}\nsetTimeout(f);'],
    ['main.cjs', 'function f() {\n  throw "text";\n}\nsetTimeout(f);'],
    [
      'main.mjs',
      'async function f() {\n  await 1;\n  throw new Error("x");\n}\nconst g = async () => f();\ng();',
    ],
  ])('crashes with the same report (%#)', async (name, source) => {
    const box = tracing();
    const traced = await box.trace(name, source, flag);
    expect(traced).toEqual(box.bare(name));
    expect(box.calls('f')[0].error.message).toMatch(/^(x|text)$/);
  });

  it('may patch built-ins and fake its timers', async () => {
    const box = tracing();
    const source = `
      const fs = require('fs'), write = fs.writeSync;
      let uses = 0;
      const spy = (object, key) => { const real = object[key]; object[key] = function (...args) { uses++; return Reflect.apply(real, this, args); }; };
      spy(Array.prototype, 'push'); spy(JSON, 'stringify'); spy(Object, 'keys'); spy(Map.prototype, 'get'); spy(fs, 'writeSync');
      Object.prototype.toJSON = () => 'spoiled';
      Date.now = performance.now = () => 0;
      setTimeout = () => { throw new Error('fake'); };
      function f(o) { return [o]; }
      f({ a: 1 });
      write(1, String(uses));`;
    expect(await box.trace('main.cjs', source, flag)).toMatchObject({ code: 0, stdout: '0', stderr: '' });
    expect(box.calls('f')).toMatchObject([{ params: [{ a: 1 }], result: [{ a: 1 }] }]);
    expect(box.calls('f')[0].timestamp).toBeGreaterThan(0);
  });
});

it('gives the same results from real libraries run as project code', async () => {
  const box = tracing();
  for (const path of ['acorn/dist/acorn.js', 'lodash/lodash.js', 'semver']) {
    cpSync(realpathSync(join(ROOT, 'node_modules', path)), join(box.cwd, 'vendor', path), {
      recursive: true,
    });
  }
  const traced = await box.trace('main.cjs', readFileSync(fixture('libraries.cjs')), '--trace-all');
  expect(traced).toEqual(box.bare('main.cjs'));
  // No notice: every file was instrumented, and the cap was not reached.
  expect(traced).toMatchObject({ code: 0, stderr: '' });
  const traces = box.traces();
  const files = new Set(traces.map((trace) => trace.file));
  for (const file of ['acorn/dist/acorn.js', 'lodash/lodash.js', 'semver/classes/range.js']) {
    expect(files).toContain(`vendor/${file}`);
  }
  expect(new Set(traces.map((trace) => trace.action)).size).toBe(9);
});

it('leaves the environment of an untraced run alone', async () => {
  const box = tracing();
  const script =
    'JSON.stringify([Object.entries(process.env).sort(), Object.getOwnPropertyNames(globalThis)])';
  expect((await box.log(['app', NODE, '-p', script])).stdout).toBe(box.bare('-p', script).stdout);
});
