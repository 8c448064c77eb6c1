import { expect } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';
import { browserTest, linesInView, open, PATIENTLY, record, serve, speaker } from './support.js';

const CRASH = 'function findOrder(cart) {\n  return cart.order.id;\n}\nfindOrder({});\n';
const HEADLINE = "TypeError: Cannot read properties of undefined (reading 'id')";

browserTest(
  'alerts to a crash, opens its error, copies it, and leads to its logs and its summary',
  async () => {
    const box = sandbox();
    box.write('orders.cjs', `console.error('ERROR the cache is cold'); setTimeout(() => {${CRASH}}, 400);`);
    await box.log(['old', process.execPath, '-e', 'throw new Error("before the page opened")']);
    const page = await open(await serve(box), '&view=errors', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByRole('button', { name: 'before the page opened' }).waitFor();

    await box.log(['api', process.execPath, 'orders.cjs']);
    const alerts = page.getByRole('region', { name: 'Alerts' }).getByRole('link');
    await expect.poll(() => alerts.allTextContents(), PATIENTLY).toEqual([`api failed · exit 1${HEADLINE}`]);
    await alerts.click();
    const head = page.getByRole('button', { name: HEADLINE, expanded: true });
    expect(await head.textContent()).toMatch(/^new.*×1api.*orders\.cjs:2:21/);
    expect(await page.locator('.trace').textContent()).toContain('at findOrder');

    await page.getByRole('button', { name: 'Copy for an agent' }).click();
    await page.getByText('Copied').waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    for (const part of [HEADLINE, 'at findOrder', 'orders.cjs:2:21', 'get_log_context'])
      expect(copied).toContain(part);

    const errors = [/Fingerprint: (\w+)/.exec(copied)[1]];
    await (
      await box.connect()
    ).text('create_session_summary', { title: 'Guard the cart', description: 'Done.', errors });
    await page.getByRole('link', { name: 'Guard the cart' }).click();
    await page.getByRole('heading', { name: 'Guard the cart' }).waitFor();
    await page.goBack();
    await page.getByRole('link', { name: 'Show in logs' }).click();
    await expect.poll(() => linesInView(page), PATIENTLY).toContain(HEADLINE);
  },
);

browserTest('alerts again when an error that was fixed comes back', async () => {
  const box = sandbox();
  const working = 'console.log("listening"); setInterval(() => {}, 1000)';
  box.write('orders.cjs', working);
  box.start(LOGGER, ['api', process.execPath, '--watch', 'orders.cjs']);
  const page = await open(await serve(box));
  await page.getByText('listening').waitFor();
  await page.keyboard.press('2');
  const alert = page.getByRole('region', { name: 'Alerts' }).getByText(HEADLINE);
  box.write('orders.cjs', CRASH);
  await alert.waitFor();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  box.write('orders.cjs', working);
  await page.locator('.error-group.not_seen').waitFor();
  await page.locator('.top .count').waitFor({ state: 'detached' });
  expect(await alert.count()).toBe(0);
  box.write('orders.cjs', CRASH);
  await alert.waitFor();
});

browserTest('never says "No errors" over lines that look like failures', async () => {
  const box = sandbox();
  const frame = '    at charge (/srv/app/pay.js:3:9)';
  await record(box, 'api', ['DEBUG state of the payment', frame, 'INFO done']);
  const page = await open(await serve(box), '&view=errors');
  await page.getByRole('link', { name: 'like a failure' }).click();
  await expect.poll(() => page.locator('.line-detail pre').textContent(), PATIENTLY).toBe(frame);
});

browserTest("renders a summary's Markdown, and none of its HTML", async () => {
  const box = sandbox();
  const script = '<script>document.title = "run"</script>';
  const description = [
    '## Cause',
    `**Bold** and \`a < b && c\` and ${script} and AT&amp;T`,
    '<img src=x onerror=alert(1)>',
    '[safe](https://example.test/) [unsafe](javascript:alert(1)) ![picture](https://example.test/a.png)',
    'a &rarr; b &#x2713; in [cart.js](src/cart.js)',
    '1. one\n   - nested\n2. two',
    '| a |\n|---|\n| cell |',
  ].join('\n\n');
  const client = await box.connect();
  await client.text('create_session_summary', {
    title: script,
    description,
    tags: ['<b>tag</b>'],
    project: 'shop',
  });
  await client.text('create_session_summary', {
    title: 'Deep',
    description: '>'.repeat(50_000),
    project: 'other',
  });
  await record(box, 'api', ['hello']);
  const page = await open(await serve(box), '&view=timeline');
  await page.getByRole('link', { name: /api #1/ }).waitFor();
  await page.getByRole('heading', { name: 'Deep' }).waitFor();

  await page.getByRole('link', { name: 'shop' }).click();
  await page.getByRole('heading', { name: 'Deep' }).waitFor({ state: 'detached' });
  const texts = (selector) => page.locator(`article ${selector}`).allTextContents();
  expect(await texts(':is(h4, .tag, h5, strong, code, ol ul, td)')).toEqual([
    script,
    '<b>tag</b>',
    'Cause',
    'Bold',
    'a < b && c',
    'nested',
    'cell',
  ]);
  expect(await texts('a')).toEqual(['safe', 'picture']);
  expect((await texts('.markdown'))[0]).toContain(`${script} and AT&T<img src=x onerror=alert(1)>`);
  expect((await texts('.markdown'))[0]).toContain('a → b ✓ in cart.js');
  expect(await page.locator('body :is(script, img, b)').count()).toBe(0);
  expect(await page.title()).toBe('Timeline · Console MCP');
});

browserTest('charts a live run, and fits every view into a narrow, dark window', async () => {
  const box = sandbox();
  const name = 'a-process-with-a-long-name-'.repeat(2);
  speaker(box, name).say('ready', `ERROR ${'unbroken'.repeat(40)}`);
  const options = { viewport: { width: 380, height: 700 }, colorScheme: 'dark' };
  const page = await open(await serve(box), '&view=processes', options);
  await page.getByRole('row', { name }).getByText('running').waitFor();
  await page.getByText('1 error', { exact: true }).waitFor();
  if (process.platform !== 'win32') await page.getByRole('img', { name: 'Memory over time' }).waitFor();

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await background()).toBe('rgb(16, 19, 24)');
  for (const [key, content] of Object.entries({
    1: '.line',
    2: '.error-head',
    3: '.runs',
    4: '.event',
    5: '.pattern',
    6: '.empty',
  })) {
    await page.keyboard.press(key);
    await page.locator(content).first().waitFor();
    const widths = await page
      .locator('html, .split, .scroller')
      .evaluateAll((all) => all.map((one) => one.scrollWidth));
    expect(Math.max(...widths), content).toBeLessThanOrEqual(380);
  }
  await page.keyboard.press('3');
  await page.getByRole('img', { name: 'Lines by level' }).locator('.choosing').click();
  await page.getByLabel('From', { exact: true }).waitFor();
  expect([...new URL(page.url()).searchParams.keys()]).toEqual(
    expect.arrayContaining(['run', 'since', 'until']),
  );

  await page.getByRole('button', { name: 'Switch to the light theme' }).click();
  await page.reload();
  expect(await background()).toBe('rgb(255, 255, 255)');
});
