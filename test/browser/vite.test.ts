import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { NODE } from '../capture/support.js';
import { LOGGER, ROOT } from '../support/apps.js';
import { browserTest, withBrowser } from './support.js';

const VITE = join(ROOT, 'node_modules/vite/bin/vite.js');
const cart = (items) => `import { useEffect } from 'react';

type Order = { items: number[] };

export function Cart() {
  const pay = () => {
    const order = ${items} as Order;
    console.log('paid', order.items.length);
  };
  useEffect(() => document.querySelector('button')!.click());
  return <button onClick={pay}>Pay</button>;
}`;

/** A React app in a folder of a repository. */
function shop(options) {
  const box = withBrowser(options);
  mkdirSync(join(box.cwd, '.git'));
  mkdirSync(join(box.cwd, 'node_modules/@vitejs'), { recursive: true });
  for (const name of ['vite', 'react', 'react-dom', '@vitejs/plugin-react'])
    symlinkSync(realpathSync(join(ROOT, 'node_modules', name)), join(box.cwd, 'node_modules', name));
  box.write(
    'web/vite.config.mjs',
    `import react from '@vitejs/plugin-react'; export default { plugins: [react()] }`,
  );
  box.write('web/index.html', '<div id="root"></div><script type="module" src="/src/main.tsx"></script>');
  box.write(
    'web/src/main.tsx',
    `import { createRoot } from 'react-dom/client'; import { Cart } from './Cart';\ncreateRoot(document.getElementById('root')!).render(<Cart />);`,
  );
  box.write('web/src/Cart.tsx', cart('JSON.parse("{}")'));
  const cwd = join(box.cwd, 'web');
  return {
    ...box,
    vite: (...args) => box.start(LOGGER, ['--browser', 'web', NODE, VITE, ...args], { cwd }),
    web: cwd,
  };
}

const BROKEN = {
  part: 'browser',
  status: 'new',
  file: 'web/src/Cart.tsx',
  line: 8,
  text: expect.stringContaining('click button "Pay"'),
};

browserTest('places an error in the source under Vite, and takes a hot update for a rebuild', async () => {
  const box = shop();
  box.vite('--host', '127.0.0.1');
  await box.shows('Uncaught TypeError');
  const { json, text } = await box.connect();
  const { errors, cursor } = await json('get_recent_errors');
  expect(errors).toMatchObject([BROKEN]);
  expect(await text('get_recent_errors')).toMatch(/part browser · web\/src\/Cart.tsx:8:[^]*Steps before/);
  box.write('web/src/Cart.tsx', cart('{ items: [1] }'));
  await box.shows('paid 1');
  expect(await json('wait_for_log', { cursor, part: 'browser' })).toMatchObject({
    outcome: 'rebuilt',
    errors: [],
  });
  expect((await json('get_recent_errors')).errors).toMatchObject([{ status: 'not_seen' }]);
});

browserTest('places an error in the source of a minified build', async () => {
  const box = shop();
  execFileSync(NODE, [VITE, 'build', '--sourcemap', 'hidden'], { cwd: box.web });
  box.vite('preview', '--host', '127.0.0.1');
  await box.shows('Uncaught TypeError');
  expect(await box.errors()).toMatchObject([BROKEN]);
});

browserTest(
  'proves a fix behind a click in one call, and sees through an edit that fixes nothing',
  async () => {
    const box = shop({ hasUser: true });
    const edit = (items) =>
      box.write('web/src/Cart.tsx', cart(items).replace(/useEffect\(.*/, "console.log('drawn');"));
    edit('JSON.parse("{}")');
    box.vite('--host', '127.0.0.1');
    await box.shows('drawn');
    await box.asUser((page) => page.click('button'));
    await box.shows('Uncaught TypeError');
    const { json } = await box.connect();
    const [{ fingerprint }] = await box.errors();
    const reproduce = (confirm) => json('reproduce', { error: fingerprint, confirm, timeout_seconds: 50 });
    expect(await reproduce(false)).toMatchObject({
      outcome: 'needs_confirm',
      repeat: { what: 'load / → click button "Pay"' },
    });

    edit('JSON.parse("{ }")');
    expect(await reproduce(true)).toMatchObject({ errors: [{ fingerprint, status: 'recurring' }] });
    edit('{ items: [1] }');
    expect(await reproduce(true)).toMatchObject({ errors: [], gone: [{ fingerprint, checked: true }] });
    expect(await box.allLines()).toContain('paid 1');
  },
);
