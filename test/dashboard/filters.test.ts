import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { LOGGER, ROOT, sandbox } from '../support/apps.js';
import { browserTest, inView, open, PATIENTLY, record, serve, speaker } from './support.js';

const texts = (page, selector) => expect.poll(() => page.locator(selector).allTextContents(), PATIENTLY);
const WORDS = 'amber basil cedar delta ember fable gamma hazel igloo jewel koala lemon mango nylon'.split(
  ' ',
);
/** So many lines, no two of one pattern. */
const unlike = (count) =>
  Array.from({ length: count }, (_, at) =>
    WORDS.slice(0, 1 + (at % 14))
      .join(' ')
      .concat(' x'.repeat(14 * Math.floor(at / 14))),
  );

browserTest('hides a pattern that was chosen, for any process, and from the log too', async () => {
  const box = sandbox();
  const flood = Array.from({ length: 30 }, (_, at) => `lease ${at} renewed`);
  await record(box, 'api', ['starting up', ...flood, 'user 1 signed in', 'user 2 signed in']);
  const page = await open(await serve(box), '&view=patterns');
  await page.getByRole('link', { name: /renewed/ }).click();
  await page.getByRole('link', { name: 'Patterns' }).click();
  await texts(page, '.patterns .times').toEqual(['30']);
  await page.getByRole('link', { name: 'Hide' }).click();
  await texts(page, '.patterns .times').toEqual(['2', '1']);
  await page.getByRole('link', { name: /^api/ }).click();
  await page.getByRole('link', { name: 'Logs' }).click();
  await inView(page).toEqual(['starting up', 'user 1 signed in', 'user 2 signed in']);

  await page.getByText('user 2 signed in').click();
  await page.getByRole('button', { name: 'Hide' }).click();
  await inView(page).toEqual(['starting up']);
});

browserTest('hides many patterns, and keeps the place and the focus through Hide and Back', async () => {
  const box = sandbox();
  await record(box, 'api', unlike(70));
  const page = await open(await serve(box), '&view=patterns');
  const rows = page.locator('.patterns li');
  const hide = rows.getByRole('link', { name: 'Hide' });
  const place = () =>
    page.evaluate(() => [
      document.querySelector('.scroller').scrollTop,
      [...document.querySelectorAll('.patterns li')].findIndex((row) => row.contains(document.activeElement)),
    ]);
  await hide.nth(30).focus();
  const [scrollTop] = await place();
  expect(scrollTop).toBeGreaterThan(0);
  for (let left = 69; left >= 49; left--) {
    await page.keyboard.press('Enter');
    await expect.poll(() => rows.count(), PATIENTLY).toBe(left);
  }
  expect(await place()).toEqual([scrollTop, 30]);
  await rows.nth(30).locator('.pattern').focus();
  const before = await place();
  await page.keyboard.press('Enter');
  await inView(page).toHaveLength(1);
  await page.goBack();
  await expect.poll(place, PATIENTLY).toEqual(before);
});

browserTest('shows a part of concurrently as a filter, also when the next run lacks it', async () => {
  const box = sandbox();
  const concurrently = join(ROOT, 'node_modules/.bin/concurrently');
  await box.log([
    'dev',
    concurrently,
    '-n',
    'web,api',
    'echo styled; echo drawn',
    'echo listening; echo served',
  ]);
  const page = await open(await serve(box), '&process=dev');
  await page.getByRole('link', { name: /^web/ }).click();
  await inView(page).toSatisfy(
    (lines) => lines.length > 1 && lines.every((line) => line.startsWith('[web]')),
  );
  await box.log(['dev', 'echo "Error: no such script"; exit 1']);
  await page.getByRole('link', { name: /^web/ }).waitFor({ state: 'detached' });
  await page.keyboard.press('2');
  await page.getByRole('link', { name: 'Remove the filter: part web' }).click();
  await texts(page, '.headline').toEqual([expect.stringContaining('no such script')]);
});

browserTest('moves a period on, with no new line', async () => {
  const box = sandbox();
  const api = speaker(box, 'api');
  api.say('started');
  const page = await open(await serve(box), '&since=8s');
  api.say('soon old');
  await inView(page).toContain('soon old');
  await page.getByRole('heading', { name: 'No lines match' }).waitFor();
});

browserTest('counts the patterns of all runs, or of the chosen one', async () => {
  const box = sandbox();
  for (const count of [3, 2]) await record(box, 'api', Array(count).fill('tick'));
  const page = await open(await serve(box), '&view=patterns&process=api');
  await texts(page, '.patterns .times').toEqual(['5']);
  await texts(page, '[aria-label=Run] :checked').toEqual(['All runs']);
  await page.getByLabel('Run', { exact: true }).selectOption('2');
  await texts(page, '.patterns .times').toEqual(['2']);
});

browserTest('tells two processes of one name apart, and opens a deleted workspace', async () => {
  const box = sandbox();
  for (const name of ['shop', 'blog']) {
    box.write(`${name}/package.json`, JSON.stringify({ name }));
    await box.log(['dev', `echo ${name} is up`], { cwd: join(box.cwd, name) });
  }
  rmSync(join(box.cwd, 'blog'), { recursive: true });
  const page = await open(await serve(box));
  await texts(page, '.line .process').toEqual(['shop/dev', 'blog/dev']);
  await page.getByRole('link', { name: /^dev shop/ }).click();
  await inView(page).toEqual(['shop is up']);
  await page.getByLabel('Workspace').selectOption({ label: 'blog (deleted)' });
  await inView(page).toEqual(['blog is up']);
});

browserTest('claims nothing of a run that it lacks, or of a search while offline', async () => {
  const box = sandbox();
  box.start(LOGGER, ['api', 'echo first; cat']);
  await box.cli(['wait', 'api', 'first']);
  const server = await serve(box);
  const page = await open(server, '&view=processes&run=9999');
  await texts(page, '.complaint').toEqual([expect.stringMatching(/^Run 9999 is not among/)]);
  expect(await page.locator('.run-detail').count()).toBe(0);
  await page.goto(`${server.url}&run=9999`);
  await texts(page, '.complaint').toEqual([expect.stringMatching(/^There is no such run/)]);

  await page.goto(`${server.url}`);
  await inView(page).toEqual(['first']);
  server.child.kill('SIGINT');
  await page.getByRole('alert').getByText('offline').waitFor();
  await page.getByRole('searchbox').fill('first');
  await page.getByRole('heading', { name: 'Offline' }).waitFor();
  await texts(page, '.status-bar [role=status]').toEqual(['']);
});

browserTest(
  'leaves room for the lines beside a chart with units and a selected line, on a phone',
  async () => {
    const box = sandbox();
    const fields = Object.fromEntries(WORDS.map((word) => [word, 'some longer value']));
    const lines = Array.from({ length: 40 }, (_, at) =>
      JSON.stringify({ msg: 'done', ...fields, duration_ms: at }),
    );
    await record(box, 'api', lines);
    const server = await serve(box);
    const page = await open(server, '&chart=duration_ms', { viewport: { width: 400, height: 700 } });
    await texts(page, '.volume .unit').toEqual([expect.stringMatching(/^lines per \d/)]);
    expect((await server.get('field_series?field=duration_ms')).body.unit).toBe('ms');
    await page.locator('.line time').last().click();
    await page.getByRole('list', { name: 'Fields' }).waitFor();
    await inView(page).toSatisfy((shown) => shown.length >= 4);
    expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
  },
);
