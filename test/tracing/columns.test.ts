import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';
import { NODE, tracing } from './support.js';

const PROGRAM = `function early() { return 1; } console.log(new Error('before any call').stack);
const price = (item) => { const count = 2; for (const n of [1]) return count * item.price.cents; };
const show = (print) => { try { return price({}); } catch (error) { print(error); } };
show((error) => console.log(error.stack)); show(console.error); show(() => console.trace('here'));
show(() => { try { Buffer.alloc(-1); } catch (error) { console.log(error.stack); } });
const saved = Error.prepareStackTrace;
Error.prepareStackTrace = (error, sites) => sites.slice(0, 2).map((site) => site.getColumnNumber() + ' ' + site).join();
show((error) => console.log(error.stack));
Error.prepareStackTrace = (error, sites) => 'wrapped ' + saved(error, sites);
show((error) => console.log(error.stack));
Error.prepareStackTrace = undefined;
show((error) => console.log(error.stack));
Error.prepareStackTrace = saved;
const later = async () => { await early(); return price({}); }; (async () => { await later(); })();`;

const TSX = join(ROOT, 'node_modules/tsx/dist/cli.mjs');

/** The frames of loaders differ, since ours is among them. */
const ownLines = ({ stdout, stderr }) =>
  (stdout + stderr).split('\n').filter((line) => !/^\s+at /.test(line) || /main\.\w+:/.test(line));

it.each([
  ['main.cjs', []],
  ['main.mjs', []],
  ['main.cjs', ['--enable-source-maps']],
  ['main.cts', [TSX]],
  ['main.mts', [TSX]],
])('gives the columns of the bare run for %s (%#)', async (name, launcher) => {
  const box = tracing();
  box.write(name, PROGRAM);
  const traced = await box.log(['--trace', 'app', NODE, ...launcher, name]);
  expect(ownLines(traced)).toEqual(ownLines(box.bare(...launcher, name)));
  expect(traced.stderr).toContain(`${name}:2:91`);
  expect(box.calls('price').length).toBeGreaterThan(5);
});

it.each([[[]], [['--enable-source-maps']]])(
  'does so for compiled code with a map, given %j',
  async (flags) => {
    const box = tracing();
    box.write('main.ts', PROGRAM);
    box.bare(
      join(ROOT, 'node_modules/typescript/lib/tsc.js'),
      '--noCheck',
      '--sourceMap',
      '--target',
      'es2022',
      'main.ts',
    );
    const traced = await box.log(['--trace', 'app', NODE, ...flags, 'main.js']);
    expect(ownLines(traced)).toEqual(ownLines(box.bare(...flags, 'main.js')));
    expect(box.calls('price')[0].file).toBe('main.ts');
  },
);
