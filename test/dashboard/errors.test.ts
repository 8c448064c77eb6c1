import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { BROKEN, project, serverSource } from '../reproduce/support.js';
import { ROOT, sandbox } from '../support/apps.js';
import { browserTest, open, PATIENTLY, record, serve } from './support.js';

const NODE = process.execPath;

browserTest(
  'shows the call tree of a failed test, of a throw with no parameters, and of an eleventh error',
  async () => {
    const box = sandbox();
    cpSync(join(ROOT, 'examples/shop'), box.cwd, { recursive: true });
    const names = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
    const calls = names.map(
      (name) =>
        `try { (function ${name}() { const size = 7; size.${name}.at; })() } catch (error) { console.error(error); }`,
    );
    box.write('many.cjs', calls.join('\n'));
    await box.log(['--trace', 'test', NODE, '--test', '--test-reporter=tap']);
    await box.log(['--trace', 'many', NODE, 'many.cjs']);
    const page = await open(await serve(box), '&view=errors');
    const tree = page.getByRole('region', { name: 'Call tree' });
    await page.getByRole('button', { name: 'NaN' }).click();
    await tree.getByText('checkout(').waitFor();
    for (const line of [1, 12]) {
      await page.getByRole('button', { name: `many.cjs:${line}:` }).click();
      await tree.getByText(`${names[line - 1]}() threw TypeError`).waitFor();
      await page.getByText(/Variables:.*size: 7/).waitFor();
    }
  },
);

browserTest("shows an error's request, and repeats it once that is confirmed", async () => {
  const box = await project({ 'server.js': serverSource({ reloads: true }), 'handle.js': BROKEN });
  await fetch(`${await box.serve('--trace', 'api', NODE, 'server.js')}/orders`, {
    method: 'POST',
    body: '{}',
  });
  const page = await open(await serve(box), '&view=errors');
  await page.getByRole('button', { name: 'TypeError' }).click();
  await page.getByText('Request: POST /orders').waitFor();
  box.edit('handle.js', 'order.cart.total', '0');
  await page.getByRole('button', { name: 'Repeat' }).click();
  await page.getByText('This can change data: POST /orders').waitFor();
  await page.getByRole('button', { name: 'Do it' }).click();
  await page.getByRole('region', { name: 'Repeat' }).getByText('POST /orders gave 200').waitFor();
  await page.getByText('checked', { exact: true }).waitFor();
});

browserTest(
  'raises one alert for a failed exit, which opens its error however soon it is clicked',
  async () => {
    const box = sandbox();
    await record(box, 'api', ['up']);
    const page = await open(await serve(box));
    await page.getByText('up', { exact: true }).waitFor();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/api\/v1\/errors/, (route) => held.then(() => route.continue()).catch(() => {}));
    await box.log(['job', NODE, '-e', 'null.total']);
    await page.locator('.alert a').click();
    release();
    await page.locator('.error-body').getByText("reading 'total'").first().waitFor();
    await page.getByRole('link', { name: 'Errors 1' }).waitFor();
    await record(box, 'web', ['ERROR the page broke']);
    await expect
      .poll(() => page.locator('.alert').allTextContents(), PATIENTLY)
      .toEqual([expect.stringContaining('the page broke')]);
  },
);

browserTest('keeps a summary through a double click, and its draft through a change of view', async () => {
  const box = sandbox();
  await (await box.connect()).text('create_session_summary', { title: 'Guard', description: 'Old text' });
  const server = await serve(box);
  const page = await open(server, '&view=timeline');
  await page.getByRole('button', { name: 'Delete' }).dblclick({ delay: 50 });
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect((await server.get('summaries/recent')).body.total).toBe(1);

  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Description').fill('Half a thought');
  await page.getByRole('link', { name: 'Errors' }).click();
  await page.getByRole('link', { name: 'Timeline' }).click();
  expect(await page.getByLabel('Description').inputValue()).toBe('Half a thought');
});

browserTest('gives badges a contrast of 4.5 to 1 in both themes', async () => {
  const box = sandbox();
  await record(box, 'api', ['ERROR the cache is gone', 'ERROR the disk is full']);
  await record(box, 'api', ['ERROR the disk is full', 'ERROR no route to the queue']);
  const server = await serve(box);
  for (const colorScheme of ['light', 'dark']) {
    const page = await open(server, '&view=errors', { colorScheme });
    await page.locator('.badge').nth(2).waitFor();
    const ratios = await page.locator('.badge, .count').evaluateAll((badges) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d');
      const luminance = (colour) => {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(
          (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      return badges.map((badge) => {
        const { color, backgroundColor } = getComputedStyle(badge);
        const ratio = luminance(color) / luminance(backgroundColor);
        return Math.max(ratio, 1 / ratio);
      });
    });
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
  }
});
