import { join } from 'node:path';
import { expect } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';
import { browserTest, inView, open, PATIENTLY, record, serve, speaker } from './support.js';

const request = (index) =>
  JSON.stringify({
    level: 30,
    time: Date.now(),
    pid: 7,
    msg: 'request done',
    tenant: index % 10 === 0 ? 'Acme "East"' : 'other',
    req: { route: '/cart' },
    duration_ms: index * 10,
  });
const texts = (page, selector) => expect.poll(() => page.locator(selector).allTextContents(), PATIENTLY);

browserTest('counts patterns, and shows or hides the lines of one', async () => {
  const box = sandbox();
  const leases = Array.from({ length: 75 }, (_, index) => `lease "a" renewed after ${index}ms`);
  await record(box, 'api', ['WARN disk is nearly full', ...leases, ...Array(24).fill('tick')]);
  const page = await open(await serve(box), '&view=patterns');
  await texts(page, '.patterns :is(.times, .share)').toEqual(['75', '75%', '24', '24%', '1', '1%']);
  expect(await page.locator('.patterns path').first().getAttribute('d')).toMatch(/^M[\d.]+ 20v-/);

  await page.getByRole('link', { name: 'disk is nearly full' }).click();
  await inView(page).toEqual(['WARN disk is nearly full']);
  await page.goBack();
  for (const left of [['24', '1'], ['1']]) {
    await page.getByRole('link', { name: 'Hide' }).first().click();
    await texts(page, '.patterns .times').toEqual(left);
  }
  await page.getByRole('link', { name: 'Logs' }).click();
  await inView(page).toEqual(['WARN disk is nearly full']);
  await page.getByRole('link', { name: /Remove the filter.*tick/ }).click();
  await page.getByText('25 matches').waitFor();
});

browserTest('shows a JSON line as message and fields, filters by a value and charts a number', async () => {
  const box = sandbox();
  await record(
    box,
    'api',
    Array.from({ length: 20 }, (_, index) => request(index + 1)),
  );
  const server = await serve(box);
  const page = await open(server);
  const shown = (ms) => `request done tenant=Acme "East" req.route=/cart duration_ms=${ms}`;
  await inView(page).toContain(shown(200));
  await page.getByText('Acme "East"', { exact: true }).first().click();
  await inView(page).toEqual([shown(100), shown(200)]);

  await page.locator('.line time').first().click();
  await page.getByRole('link', { name: 'Chart duration_ms' }).click();
  await page.getByRole('img', { name: 'duration_ms over time' }).waitFor();
  const { body } = await server.get('field_series?field=duration_ms&where=tenant=other');
  expect(Math.max(...body.max)).toBe(190);

  await page.getByLabel('Search mode').selectOption('fields');
  await page.getByRole('searchbox').fill('duration_ms>150');
  await inView(page).toEqual([shown(200)]);
  await page.getByRole('searchbox').fill('duration>150');
  await page.getByRole('alert').getByText('The nearest are: duration_ms').waitFor();
});

browserTest('narrows by workspace and by part', async () => {
  const box = sandbox();
  for (const name of ['shop', 'blog']) {
    box.write(`${name}/package.json`, JSON.stringify({ name }));
  }
  const print = (name, folder, lines) =>
    box.log([name, '-'], { cwd: join(box.cwd, folder), input: `${lines.join('\n')}\n` });
  await print('site', 'blog', ['ERROR the blog is down']);
  const lines = [
    'api-1  | listening',
    'web-1  | ready',
    'api-1  | ERROR no database',
    'web-1  | ERROR no style',
  ];
  await print('dev', 'shop', lines);
  const server = await serve(box);
  const page = await open(server);
  await inView(page).toHaveLength(5);

  await page.getByLabel('Workspace').selectOption({ label: 'shop' });
  await inView(page).toEqual(lines);
  await texts(page, '.rail .name').toEqual(['All processes', 'dev']);
  await page.getByRole('link', { name: /^dev/ }).click();
  await page.getByRole('link', { name: /^api/ }).click();
  await inView(page).toEqual([lines[0], lines[2]]);
  const part = new URL(page.url()).searchParams.get('part');
  const { lines_by_level } = (await server.get(`series?process=dev&part=${part}`)).body;
  expect(
    Object.values(lines_by_level)
      .flat()
      .reduce((sum, count) => sum + count),
  ).toBe(2);
  await page.keyboard.press('2');
  await texts(page, '.headline').toEqual([expect.stringContaining('no database')]);
  await page.getByRole('link', { name: 'All processes' }).click();
  await texts(page, '.headline').toHaveLength(2);
});

browserTest('restarts a live run, and says why it cannot restart a pipe', async () => {
  const box = sandbox();
  box.write('server.cjs', 'console.log("first"); setInterval(() => {}, 1000)');
  box.start(LOGGER, ['api', process.execPath, 'server.cjs']);
  const page = await open(await serve(box), '&process=api');
  await inView(page).toEqual(['first']);
  box.write('server.cjs', 'console.log("second"); setInterval(() => {}, 1000)');
  await page.keyboard.press('3');
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.getByRole('region', { name: 'Run 2' }).getByRole('link', { name: 'Show logs' }).click();
  await inView(page).toEqual(['second']);

  box.start(LOGGER, ['pipe', '-']).child.stdin.write('piped\n');
  await page.getByRole('link', { name: /^pipe/ }).click();
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.getByRole('alert').getByText('pipe').waitFor();
});

browserTest('restarts the run that is shown, of several with one name', async () => {
  const box = sandbox();
  for (const word of ['older', 'middle', 'newer']) {
    box.start(LOGGER, ['api', `echo ${word}; cat`]);
    await box.cli(['wait', 'api', word]);
  }
  const page = await open(await serve(box), '&process=api&run=2');
  await inView(page).toEqual(['middle']);
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.waitForURL(/run=4/);
  await inView(page).toEqual(['middle']);
});

browserTest('compares two runs, and leads to the line that differs', async () => {
  const box = sandbox();
  await record(box, 'job', ['using tax table v1.2.0', 'cache is warm', 'done']);
  const page = await open(await serve(box), '&view=compare');
  await page.getByText('nothing to compare it with').waitFor();
  await record(box, 'job', ['using tax table v1.3.0', 'WARN falling back to flat rates', 'done']);
  await texts(page, '.comparison :is(h2, li a)').toEqual([
    'Values that changed',
    'using tax table v1.2.0using tax table v1.3.0',
    'Only in run 2',
    'WARN falling back to flat rates',
    'Only in run 1',
    'cache is warm',
  ]);
  await page.getByLabel('Base run').selectOption('2');
  await page.getByLabel('Run', { exact: true }).selectOption('1');
  await page.getByRole('region', { name: 'Only in run 1' }).getByRole('link').click();
  await texts(page, '.line-detail pre').toEqual(['cache is warm']);
});

browserTest("shows a traced error's call tree", async () => {
  const box = sandbox();
  box.write(
    'app.cjs',
    'function price(item) { return item.tax.rate; }\nfunction checkout(id) { return price({ id }); }\ncheckout(1043);\n',
  );
  await box.log(['--trace', 'api', process.execPath, 'app.cjs']);
  const page = await open(await serve(box), '&view=errors');
  await page.getByRole('button', { name: 'TypeError' }).click();
  const tree = page.getByRole('region', { name: 'Call tree' });
  expect(await tree.textContent()).toMatch(/checkout\((id: )?1043\)/);
  expect(await tree.locator('.own').textContent()).toContain('price(item: {id: 1043}) threw TypeError');
});

browserTest('edits and deletes a summary', async () => {
  const box = sandbox();
  const client = await box.connect();
  await client.text('create_session_summary', { title: 'Guard', description: 'Old text', tags: ['cart'] });
  const server = await serve(box);
  const page = await open(server, '&view=timeline');
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Title').fill(' ');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('alert').getByText('title').waitFor();
  await page.getByLabel('Title').fill('Guard the cart');
  await page.getByLabel('Description').fill('');
  await page.getByLabel('Description').pressSequentially('1 line\n2 lines');
  await page.getByLabel('Tags').fill('cart, null checks');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('heading', { name: 'Guard the cart' }).waitFor();
  expect((await server.get('summaries/recent')).body.summaries).toMatchObject([
    { id: 1, description: '1 line\n2 lines', tags: ['cart', 'null checks'] },
  ]);

  await page.getByRole('button', { name: 'Delete' }).click();
  expect((await server.get('summaries/recent')).body.total).toBe(1);
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await page.getByRole('heading', { name: 'Guard the cart' }).waitFor({ state: 'detached' });
  expect((await server.get('summaries/recent')).body.total).toBe(0);
});

browserTest('shows what it knows of each process once the server has gone', async () => {
  const box = sandbox();
  speaker(box, 'api').say('ERROR the api broke');
  await record(box, 'web', ['ERROR the page broke']);
  await record(box, 'quiet', ['all is well']);
  const server = await serve(box);
  const page = await open(server);
  await inView(page).toHaveLength(3);
  await page.getByRole('link', { name: /^api 1/ }).click();
  await page.keyboard.press('2');
  await texts(page, '.headline').toEqual([expect.stringContaining('the api broke')]);
  server.child.kill('SIGINT');
  await page.getByRole('alert').getByText('offline').waitFor();

  await page.getByRole('link', { name: /^web/ }).click();
  await texts(page, '.headline').toEqual([expect.stringContaining('the page broke')]);
  await page.keyboard.press('1');
  await inView(page).toEqual(['ERROR the page broke']);
  await page.keyboard.press('3');
  await texts(page, '.run-name').toEqual([expect.stringContaining('web')]);
  await page.keyboard.press('4');
  await texts(page, '.event').toHaveLength(3);
  await page.goBack();
  await page.getByRole('link', { name: /^quiet/ }).click();
  for (const key of '256') {
    await page.keyboard.press(key);
    await page.getByRole('heading', { name: 'Offline' }).waitFor();
  }

  await serve(box, ['--port', server.url.port]);
  await page.reload();
  await page.getByRole('heading', { name: 'This address has expired' }).waitFor();
  await page.getByText('console-mcp ui').waitFor();
});
