import { expect, onTestFinished } from 'vitest';
import { Sources } from '../../packages/capture-cli/dist/sources.js';
import { eventually } from '../capture/support.js';
import { browserTest, site, withBrowser } from './support.js';

const FAIL = `onclick="throw new Error('broken')"`;

/** The wrapper's browser by itself, on a site whose pages a test may change. */
async function browse(pages) {
  const box = withBrowser({ hasUser: true });
  pages['/'] = '<script>console.log("ready")</script>';
  const app = await site(pages);
  const reports = [];
  const sources = new Sources({ browser: true, command: ['serve'] }, { ...box, warn: () => {} });
  onTestFinished(() => sources.close());
  sources.attach({ report: (more) => reports.push(...more) });
  sources.overhear(Buffer.from(`${app}\n`));
  await expect.poll(() => reports.some(({ text }) => text === 'ready'), { timeout: 90_000 }).toBe(true);
  const errors = () => reports.filter(({ kind }) => kind === 'error');
  const order = (given) => sources.browse({ timeoutMs: 90_000, ports: [], ...given });
  return {
    ...box,
    app,
    sources,
    errors,
    texts: () => reports.map(({ text }) => text),
    open: (url, more) => order({ type: 'open', url, ...more }),
    repeat: ({ time }, more) => order({ type: 'repeat', errorTime: time, confirm: true, ...more }),
    /** Gives the error that a user meets on a page. */
    async fail(path, act) {
      const { length } = errors();
      await box.asUser((page) => page.goto(app + path).then(() => act(page)));
      await eventually(() => expect(errors().length).toBeGreaterThan(length));
      return errors().at(-1);
    },
  };
}

const stuck = (why) => ({ state: 'stuck', why: expect.stringMatching(why) });

browserTest("repeats a user's clicks in a tab of its own, after an edit and on another port", async () => {
  const paid = [];
  const shop = (items) => `<input type=checkbox id=agree><label for=agree>Agree</label><input name=note>
    <button onclick="history.pushState(0, '', '/help')">Help</button><x-menu></x-menu><iframe src=/frame></iframe>
    <ul>${items.map((item) => `<li>${item} <button onclick="pay('${item}')">Pay</button>`).join('')}</ul>
    <script>
      const menu = document.querySelector('x-menu').attachShadow({ mode: 'open' });
      menu.innerHTML = '<button onclick="console.log(event.isTrusted)">Menu</button>';
      menu.firstChild.click();
      const pay = (item) => confirm('Sure?') && fetch('/pay?' + item + '&' + sessionStorage.user, { method: 'POST' });
    </script>`;
  const pages = {
    '/shop': shop(['tea', 'rice']),
    '/frame': '<button>Inner</button>',
    '/pay': (request, response) => void (response.statusCode = paid.push(request.url) < 3 ? 500 : 200),
  };
  const web = await browse(pages);
  const error = await web.fail('/shop', async (page) => {
    page.on('dialog', (dialog) => dialog.accept());
    await page.evaluate('sessionStorage.user = "ann"');
    for (const text of ['Agree', 'Help']) await page.getByText(text).click();
    await page.goBack();
    await page.getByText('Menu').press('Enter');
    await page.frameLocator('iframe').getByText('Inner').click();
    await page.getByText('Pay').last().click();
  });
  await web.asUser((page) => page.fill('[name=note]', 'half done'));
  const steps = [
    'load /shop',
    'click label "Agree"',
    'click button "Help"',
    'go back',
    'click button "Menu"',
    'click button "Inner"',
    'click button "Pay" and accept confirm "Sure?"',
  ];
  expect(await web.repeat(error, { confirm: false })).toEqual({ state: 'needs_confirm', steps });
  expect(paid).toHaveLength(1);

  pages['/shop'] = shop(['rice', 'salt', 'tea']);
  expect(await web.repeat(error)).toEqual({
    state: 'done',
    steps,
    status: 200,
    text: expect.stringContaining('salt Pay'),
    requests: ['POST /pay?rice&ann 500'],
  });
  expect(web.errors()).toHaveLength(2);
  expect(web.texts().filter((text) => text === 'true')).toHaveLength(2);
  expect(await web.asUser((page) => page.inputValue('[name=note]'))).toBe('half done');

  web.sources.restart();
  const again = web.repeat(web.errors()[1]);
  web.sources.overhear(Buffer.from(`${await site(pages)}\n`));
  expect(await again).toMatchObject({
    state: 'done',
    steps,
    requests: [expect.stringMatching(/rice.* 200/)],
  });
  expect(await web.open(web.app)).toMatchObject({ state: 'refused' });
  await eventually(async () => expect(await web.asUser((page) => page.context().pages().length)).toBe(1));
});

browserTest('is stuck where it cannot do the same again', async () => {
  const pages = { '/page': `<button ${FAIL}>Pay</button>`, '/login': 'Sign in' };
  const web = await browse(pages);
  const error = await web.fail('/page', (page) => page.click('button'));
  for (const [page, why] of [
    ['<button>Cancel</button>', /^at step 2 \(click button "Pay"\) it is not on the page/],
    ['<button>Pay</button><button>Pay</button>', /2 like it/],
    ['<button disabled>Pay</button>', /disabled/],
    ['<button>Pay</button><div id=overlay style="position: fixed; inset: 0">', /covered by div#overlay/],
    ['<script>location = "/login"</script>', /at \/login instead of \/page/],
    [`<button onclick="location = '/login'">Pay</button>`, /wants? a login/],
    [`<button onclick="confirm('Sure?')">Pay</button>`, /dismiss confirm "Sure\?"/],
  ]) {
    pages['/page'] = page;
    expect(await web.repeat(error)).toMatchObject(stuck(why));
  }
  pages['/page'] = '<button onclick="for (;;);">Pay</button>';
  expect(await web.repeat(error, { timeoutMs: 4000 })).toMatchObject(stuck(/time ran out|did not answer/));
  pages['/page'] = `<button onclick="alert('Paid'); history.pushState(0, '', '/thanks')">Pay</button>`;
  expect(await web.repeat(error)).toMatchObject({ state: 'done' });
  expect(await web.repeat({ time: 1 })).toMatchObject({ state: 'refused' });
  const long = await web.fail('/login', async (page) => {
    for (let clicks = 0; clicks < 30; clicks++) await page.mouse.click(5, 5);
    await page.evaluate('console.error("at last")');
  });
  expect(await web.repeat(long)).toMatchObject({ state: 'refused', why: expect.stringMatching(/than 30/) });
  pages['/page'] = () => void process.kill(parseInt(web.read('../arguments')));
  expect(await web.repeat(error)).toMatchObject({ state: 'stuck' });
  await eventually(async () => expect(await web.open('/')).toMatchObject(stuck(/has closed/)));
});

browserTest('repeats a form, but nothing that was typed into it', async () => {
  const bodies = [];
  const form = (rule) =>
    `<form method=post action=/save><input name=email ${rule}><button>Save</button></form>`;
  const pages = {
    '/form': form(''),
    '/saved': 'Saved',
    '/save': (request, response) => {
      const isFirst = bodies.length === 0;
      request.on('data', (body) => bodies.push(String(body)));
      request.on('end', () => response.end('Oops'));
      response.writeHead(isFirst ? 500 : 303, { location: '/saved' });
    },
  };
  const web = await browse(pages);
  const error = await web.fail('/form', async (page) => {
    await page.fill('input', 'annabel');
    await page.press('input', 'Enter');
  });
  expect(await web.repeat(error)).toMatchObject({
    state: 'done',
    steps: ['load /form', 'click button "Save"'],
    skipped: ['input "email"', 'the key Enter'],
    requests: ['POST /save 303'],
    text: 'Saved',
  });
  pages['/form'] = form('required');
  expect(await web.repeat(error)).toMatchObject(stuck(/did not submit the form/));
  expect(bodies).toEqual(['email=annabel', 'email=']);
  pages['/saved'] = 'Saved annabel';
  expect(await web.open('/saved')).toMatchObject({ text: 'Saved …' });
});

browserTest(
  'knows what led to an error that comes late, under the mouse, or as a button goes down',
  async () => {
    const web = await browse({
      '/late': `<script>setTimeout(() => Promise.reject(new Error('late')), 1500)</script>`,
      '/tip': `<p onmouseenter="null.tip">Tip</p><script>setTimeout(() => document.body.append('Later'), 3000)</script>`,
      '/menu': `<button onpointerdown="null.open">Menu</button>`,
    });
    expect(await web.repeat(await web.fail('/late', () => {}), { confirm: false })).toMatchObject({
      state: 'done',
    });
    expect(web.errors().filter(({ text }) => text.includes('late'))).toHaveLength(2);
    const hovered = await web.fail('/tip', async (page) => {
      await page.getByText('Later').waitFor();
      await page.hover('p');
    });
    expect(await web.repeat(hovered)).toMatchObject({ skipped: ['a move of the mouse'] });
    const pressed = await web.fail('/menu', (page) => page.click('button'));
    expect((await web.repeat(pressed, { confirm: false })).steps).toEqual([
      'load /menu',
      'click button "Menu"',
    ]);
  },
);

browserTest("stays on the app's own origin", async () => {
  let requests = 0;
  const other = await site({ '/': () => void requests++ });
  const pages = {
    '/page': `<a ${FAIL}>Go</a>`,
    '/bad': '<script>null.total</script>Cart',
    '/away': (_, response) => void response.writeHead(302, { location: other }).end(),
  };
  const web = await browse(pages);
  const { host, port } = new URL(web.app);
  web.sources.overhear(Buffer.from(`using backend ${other}\n`));
  for (const url of [
    other,
    other.slice(5),
    'file:///none',
    'javascript:1',
    `blob:${web.app}/1`,
    `http://a:b@${host}/`,
  ])
    expect(await web.open(url)).toMatchObject({ state: 'refused', why: expect.stringContaining(web.app) });
  const [away, bad] = await Promise.all([web.open('/away'), web.open(`http://localhost:${port}/bad`)]);
  expect(away).toMatchObject(stuck(/leads out of the app/));
  expect(bad).toMatchObject({ state: 'done', steps: ['load /bad'], status: 200, text: 'Cart' });
  expect(web.errors()).toMatchObject([{ text: expect.stringContaining('total') }]);

  const error = await web.fail('/page', (page) => page.click('a'));
  for (const link of [`href=${other}`, `href=/away target=_blank`, `onclick="window.open('${other}')"`]) {
    pages['/page'] = `<a ${link}>Go</a>`;
    expect(await web.repeat(error)).toMatchObject(stuck(/leads out of the app/));
  }
  expect(requests).toBe(0);
});
