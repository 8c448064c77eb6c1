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

const parameter = (page, name) => new URL(page.url()).searchParams.get(name);
const selected = (page) => expect.poll(() => page.locator('.line-detail pre').textContent(), PATIENTLY);

/** Whether each element that matches lies wholly within the window and its scrolling ancestors. */
function areSeen(page, selector) {
  return page.locator(selector).evaluateAll(
    (all) =>
      all.length > 0 &&
      all.every((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const x = element.matches('.line') ? left + 20 : right - 2;
        const corners = [
          document.elementFromPoint(left + 4, top + 3),
          document.elementFromPoint(x - 2, bottom - 3),
        ];
        return corners.every((hit) => element.contains(hit));
      }),
  );
}

for (const step of [1, -1]) {
  browserTest(`copies a selection dragged ${step > 0 ? 'down' : 'up'} over many screens`, async () => {
    const box = sandbox();
    await record(box, 'api', numbered(1, 600));
    const page = await open(await serve(box), '&at=300', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await inView(page).toContain('line 305');
    const edge = async (text, atEnd) => {
      const { x, y, width } = await page.getByText(text, { exact: true }).boundingBox();
      await page.mouse.move(atEnd ? x + width - 1 : x + 1, y + 10, { steps: 3 });
    };
    await edge('line 305', step < 0);
    await page.mouse.down();
    await edge(`line ${305 + 2 * step}`, step > 0);
    for (let turn = 1; turn <= 10; turn++) {
      await page.getByRole('listbox').evaluate((list, by) => (list.scrollTop += by), 400 * step);
      await inView(page).toContain(`line ${305 + 20 * turn * step}`);
    }
    await edge(`line ${305 + 200 * step}`, step > 0);
    await page.mouse.up();
    await page.keyboard.press('ControlOrMeta+c');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied.split('\n')).toEqual(step > 0 ? numbered(305, 505) : numbered(105, 305));
  });
}

browserTest('takes a date as it is typed', async () => {
  const box = sandbox();
  await record(box, 'api', ['hello']);
  const page = await open(await serve(box), '', { locale: 'en-US', timezoneId: 'Asia/Tokyo' });
  await page.getByLabel('Period').selectOption('custom');
  const from = page.getByLabel('From', { exact: true });
  await from.focus();
  await page.keyboard.type('03092021', { delay: 450 });
  await page.keyboard.type('040506A', { delay: 50 });
  await expect.poll(() => parameter(page, 'since'), PATIENTLY).toBe('2021-03-08T19:05:06.000Z');
  expect(await from.inputValue()).toBe('2021-03-09T04:05:06');

  await page.keyboard.press('Backspace');
  await page.getByRole('searchbox').focus();
  await expect.poll(() => parameter(page, 'since'), PATIENTLY).toBeNull();
  expect(await page.locator('[type=datetime-local]').count()).toBe(2);
});

browserTest('takes the period that was dragged on a live chart, and shows it exactly', async () => {
  const box = sandbox();
  const api = speaker(box, 'api');
  api.say('first');
  const server = await serve(box);
  const page = await open(server, '', { timezoneId: 'UTC' });
  const area = page.locator('.choosing');
  const { x, y, width } = await area.boundingBox();
  // The readout must be of the very pixel that was pressed, since the next one may lie in another bar.
  const pressed = Math.round(x + width * 0.12);
  await page.mouse.move(pressed, y + 20);
  await page.mouse.down();
  await page.mouse.move(pressed, y + 21);
  const pointedAt = (await page.locator('.readout').textContent()).slice(0, 8);
  for (const line of numbered(1, 12)) {
    api.say(line);
    await inView(page).toContain(line);
    await page.waitForTimeout(400);
  }
  await page.mouse.move(x + width * 0.5, y + 20);
  await page.mouse.up();

  const shown = await page.getByLabel('From', { exact: true }).inputValue();
  const until = await page.getByLabel('To', { exact: true }).inputValue();
  expect(new Date(`${shown}Z`).toJSON()).toBe(parameter(page, 'since'));
  expect(new Date(`${until}Z`).toJSON()).toBe(parameter(page, 'until'));
  expect(parameter(page, 'since').slice(11, 19)).toBe(pointedAt);
});

browserTest('keeps the selected line in view, and lets it go on following', async () => {
  const box = sandbox();
  await record(box, 'api', numbered(1, 300));
  const page = await open(await serve(box), '&q=line');
  await inView(page).toContain('line 300');
  await page.getByText('line 300').click();
  await selected(page).toBe('line 300');
  await page.waitForURL(/at=/);
  await page.keyboard.press('Enter');
  await page.waitForURL(/run=1/);
  await page.goBack();
  await page.getByText('300 matches').waitFor();
  await expect.poll(() => areSeen(page, '.line[aria-selected=true]'), PATIENTLY).toBe(true);

  await page.keyboard.press('PageUp');
  await inView(page).not.toContain('line 300');
  await page.getByText((await linesInView(page))[3], { exact: true }).click();
  await page.getByRole('listbox').evaluate((list) => (list.scrollTop = list.scrollHeight));
  await page.getByRole('button', { name: 'Following' }).waitFor();
  await expect.poll(() => parameter(page, 'line'), PATIENTLY).toBeNull();
  await page.reload();
  await inView(page).toContain('line 300');
  await page.getByRole('button', { name: 'Following' }).waitFor();
});

browserTest('goes from the search box into the results, or out of it, by keyboard', async () => {
  const box = sandbox();
  await record(box, 'api', numbered(1, 300));
  const page = await open(await serve(box));
  await inView(page).toContain('line 300');
  await page.keyboard.press('PageUp');
  await page.getByRole('button', { name: 'Paused' }).waitFor();
  await inView(page).toContain('line 270');

  for (const [key, query] of Object.entries({ Enter: '299', ArrowDown: '155' })) {
    await page.keyboard.press('/');
    await page.keyboard.type(query);
    await page.keyboard.press(key);
    await selected(page).toBe(`line ${query}`);
    expect(await page.evaluate(() => document.activeElement.role)).toBe('listbox');
  }
  await page.keyboard.press('/');
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('INPUT');
  expect(await page.getByRole('searchbox').inputValue()).toBe('155');
});

for (const width of [1200, 400, 320]) {
  browserTest(`shows matches, controls and the selected line in ${width} px`, async () => {
    const box = sandbox();
    const filler = 'word '.repeat(150);
    const json = JSON.stringify({ msg: filler, level: 'info', path: `/${'x'.repeat(200)}/needle` });
    const api = speaker(box, 'api');
    api.say(...numbered(1, 50), `${filler}needle`, json, `${filler.repeat(20)}needle`);
    const page = await open(await serve(box), '&q=needle', { viewport: { width, height: 640 } });
    await inView(page).toHaveLength(3);
    expect(await page.locator('.line mark').count()).toBe(3);
    expect(await areSeen(page, '.line mark')).toBe(true);
    expect(await areSeen(page, '.top :is(nav a, button), .toolbar > *')).toBe(true);
    await page.keyboard.press('ArrowUp');
    await selected(page).toHaveLength(filler.length * 20 + 6);
    await expect.poll(() => areSeen(page, '.line-detail mark'), PATIENTLY).toBe(true);

    await page.getByRole('searchbox').fill('line');
    await inView(page).toContain('line 50');
    await page.getByRole('searchbox').press('Enter');
    await selected(page).toBe('line 50');
    api.say('ERROR one broke', 'ready', 'ERROR the other has gone');
    await page.getByRole('button', { name: 'Dismiss all' }).waitFor();
    await expect.poll(() => areSeen(page, '.line[aria-selected=true]'), PATIENTLY).toBe(true);
  });
}
