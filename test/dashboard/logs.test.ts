import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { sandbox } from '../support/apps.js';
import {
  browserTest,
  inView,
  linesInView,
  numbered,
  open,
  PATIENTLY,
  record,
  serve,
  speaker,
} from './support.js';

const numberOf = (line) => Number(line?.split(' ')[1]);

browserTest(
  'says what to run, then shows lines as they come, and says when the server has gone',
  async () => {
    const box = sandbox();
    const server = await serve(box);
    const page = await open(server);
    await page.getByText('console-logger api npm start').waitFor();

    const api = speaker(box, 'api');
    const markup = '<script>document.title = "run"</script><img src=x onerror=alert(1)>';
    api.say('first', markup);
    await inView(page).toEqual(['first', markup]);
    expect(await page.locator('body :is(script, img)').count()).toBe(0);
    api.child.stdin.write('Continue? [y/n]');
    await inView(page).toEqual(['first', markup, 'Continue? [y/n]']);
    api.say(' y');
    await inView(page).toEqual(['first', markup, 'Continue? [y/n] y']);

    api.child.stdin.end();
    await api.done;
    rmSync(box.logDir, { recursive: true });
    await record(box, 'web', ['a new store']);
    await inView(page).toEqual(['a new store']);

    server.child.kill('SIGINT');
    await page.getByRole('alert').getByText('The server has gone').waitFor();
    await serve(box, ['--port', server.url.port]);
    await page.getByRole('alert').getByText('has expired').waitFor();
  },
);

browserTest('ignores a scroll event that comes after the view has changed', async () => {
  const box = sandbox();
  await record(box, 'api', numbered(1, 100));
  const page = await open(await serve(box));
  await inView(page).toContain('line 100');
  const list = await page.locator('.lines').elementHandle();
  await page.keyboard.press('2');
  await page.locator('.lines').waitFor({ state: 'detached' });
  await list.evaluate((element) => element.dispatchEvent(new Event('scroll')));
});

browserTest('filters, highlights and jumps to context by keyboard, with reload and Back', async () => {
  const box = sandbox();
  await record(box, 'api', [...numbered(1, 800), 'WARN disk is Nearly full', ...numbered(801, 1600)]);
  await record(box, 'web', ['nearly ready']);
  const page = await open(await serve(box));
  await inView(page).toContain('nearly ready');

  await page.keyboard.press('/');
  await page.keyboard.type('nearly');
  const matches = ['WARN disk is Nearly full', 'nearly ready'];
  await inView(page).toEqual(matches);
  await expect.poll(() => page.locator('mark').allTextContents(), PATIENTLY).toEqual(['Nearly', 'nearly']);
  await page.getByLabel('Level', { exact: true }).selectOption('warn');
  await inView(page).toEqual([matches[0]]);
  await page.reload();
  await inView(page).toEqual([matches[0]]);
  expect(await page.getByRole('searchbox').inputValue()).toBe('nearly');

  await page.getByRole('listbox').press('ArrowUp');
  await page.getByRole('region', { name: 'Selected line' }).waitFor();
  await page.keyboard.press('Enter');
  await inView(page).toEqual(expect.arrayContaining(['line 800', matches[0], 'line 801']));
  expect(await page.getByRole('searchbox').inputValue()).toBe('');
  await page.goBack();
  await inView(page).toEqual([matches[0]]);
  await page.goBack();
  await inView(page).toEqual(matches);

  await page.getByLabel('Search mode').selectOption('regex');
  await page.getByRole('searchbox').fill('line (');
  await page.getByRole('alert').getByText('is not a JavaScript regex').waitFor();
  await page.getByRole('searchbox').fill('^line 15\\d0$');
  await expect.poll(() => page.locator('mark').count(), PATIENTLY).toBe(10);
  await page.getByLabel('Period').selectOption('custom');
  await page.getByLabel('From', { exact: true }).fill('2999-01-01T00:00');
  await page.getByText('No lines match').waitFor();
});

browserTest('pauses when scrolled up, pages both ways in a bounded window, and follows again', async () => {
  const box = sandbox();
  const api = speaker(box, 'api');
  api.say(...numbered(1, 20_000));
  const server = await serve(box);
  const page = await open(server);
  await inView(page).toContain('line 20000');

  const list = page.getByRole('listbox');
  const top = async () => numberOf((await linesInView(page))[0]);
  const scrollBy = async (rows) => {
    const expected = (await top()) + rows;
    const canMove = ([element, by]) =>
      element.scrollTop + by >= 0 && element.scrollTop + by < element.scrollHeight - element.clientHeight;
    await page.waitForFunction(canMove, [await list.elementHandle(), rows * 20]);
    await list.evaluate((element, by) => (element.scrollTop += by), rows * 20);
    await expect.poll(top, { ...PATIENTLY, interval: 10 }).toBe(expected);
  };
  await scrollBy(-100);
  await page.getByRole('button', { name: 'Paused' }).waitFor();
  const paused = await linesInView(page);
  const height = () => list.evaluate((element) => element.scrollHeight);
  const before = await height();
  api.say(...numbered(20_001, 20_100));
  await expect.poll(height, PATIENTLY).toBeGreaterThan(before);
  expect(await linesInView(page)).toEqual(paused);

  // Each step lands on exactly the line that it should, while pages come and go at the ends.
  for (let step = 0; step < 28; step++) await scrollBy(-190);
  expect(await height()).toBeLessThanOrEqual(4000 * 20);
  expect(await page.locator('.line').count()).toBeLessThan(100);
  for (let step = 0; step < 24; step++) await scrollBy(190);

  const place = await top();
  const { id } = (await server.get(`lines?mode=regex&query=^line ${place - 1}$`)).body.entries[0];
  await page.waitForURL((url) => Math.abs(Number(url.searchParams.get('at')) - id) <= 1);
  await page.reload();
  await inView(page).toContain(`line ${place}`);

  await page.keyboard.press('Home');
  await expect.poll(top, PATIENTLY).toBe(1);
  await list.press('End');
  await inView(page).toContain('line 20100');
  api.say(...numbered(20_101, 30_000));
  await inView(page).toContain('line 30000');
});
