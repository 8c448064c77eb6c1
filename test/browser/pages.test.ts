import { expect, it } from 'vitest';
import { NODE, stateOf } from '../capture/support.js';
import { LOGGER } from '../support/apps.js';
import { decodeStore } from '../support/store-checks.js';
import { browserTest, site, withBrowser } from './support.js';

browserTest("records the app's tabs, frames and workers, and nothing typed or foreign", async () => {
  const box = withBrowser();
  const other = await site({
    '/': `<script>console.error('foreign secret'); fetch('/foreign-path'); parent.postMessage(1, '*')</script>`,
  });
  const app = await site({
    '/': `<form id=login action=/frame target=inner><input name=q><input type=password name=p><button>Pay</button></form>
      <iframe name=inner></iframe><iframe src="${other}"></iframe><script src=/app.js></script>`,
    '/app.js': `console.info('%cuser %s', 'color: red', 'ann', { cart: { items: [{ id: 7 }] }, token: 'abc123def' });
      debugger; console.warn('careful'); new Worker('/worker.js'); Promise.reject(new RangeError('rejected'));
      fetch('/missing'); fetch('${other}').catch(() => {});
      function pay() { null.total }
      onmessage = () => {
        const { q, p } = document.forms[0]; q.value = 'private words'; p.value = 'typedpassword';
        document.forms[0].onsubmit = () => { fetch('/search?q=' + encodeURIComponent(q.value) + '&page=2'); open('/tab'); pay() };
        document.querySelector('button').click();
      }`,
    '/worker.js': `throw new SyntaxError('in the worker')`,
    '/frame': `<script>console.log('in the frame')</script>`,
    '/tab': `<script>console.log('in the tab')</script>`,
  });
  const { child, done } = box.start(LOGGER, [`--browser=${app}`, 'web']);
  for (const text of ['in the tab', 'in the frame', 'in the worker', '/search', 'CORS', '/missing'])
    await box.shows(text);
  const [pid, ...flags] = box.read('../arguments').split(' ');
  child.kill('SIGINT');
  expect(await done).toMatchObject({ stdout: '', stderr: '' });
  expect(stateOf(Number(pid))).toBeNull();
  expect(flags.join(' ')).not.toMatch(/sandbox|debugging-port/);

  expect(await box.entries()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        part: 'browser',
        level: 'info',
        message: 'user ann {cart: {items: [{id: 7}]}, token: "[REDACTED]"}',
      }),
      expect.objectContaining({ level: 'warn', message: 'careful' }),
      expect.objectContaining({ message: `navigate ${app}/tab` }),
    ]),
  );
  const errors = await box.errors();
  expect(errors.map(({ message }) => message).sort()).toEqual(
    [
      `GET ${app}/missing 404 Not Found`,
      `GET ${app}/search?q=…&page=2 404 Not Found`,
      `GET ${other}/ failed: blocked by CORS: MissingAllowOriginHeader`,
      'Uncaught (in promise) RangeError: rejected',
      'Uncaught SyntaxError: in the worker',
      "Uncaught TypeError: Cannot read properties of null (reading 'total')",
    ].sort(),
  );
  expect(errors.find(({ message }) => message.includes('total'))).toMatchObject({
    file: 'app.js',
    line: 4,
    text: expect.stringContaining('Steps before: click button "Pay" → submit form#login'),
  });
  expect(decodeStore(box.logDir)).not.toMatch(/foreign.(secret|path)|private.{1,3}words|typedpassword/);
});

browserTest("keeps a login, ties a 5xx to the server's error, and lets the command run on", async () => {
  const box = withBrowser();
  const api = box.start(LOGGER, ['api', 'echo up; cat']);
  await box.shows('up');
  const app = await site({
    '/': (request, response) => {
      response.setHeader('set-cookie', 'visited=yes');
      return `<script>console.log('was here: ${request.headers.cookie}'); fetch('/pay', { method: 'POST' })</script>`;
    },
    '/pay': (_, response) => {
      api.child.stdin.write('TypeError: no cart\n    at pay (server.js:9:1)\n');
      response.statusCode = 500;
    },
  });
  const first = box.start(LOGGER, ['--browser', 'web', `echo '  Local: ${app}/'; cat`]);
  await box.shows('/pay 500');
  await box.shows('no cart');
  const { text } = await box.connect();
  expect(await text('get_recent_errors', { process: 'web' })).toMatch(
    /Server error then, in api: TypeError: no cart · server.js:9/,
  );
  first.child.stdin.end();
  await first.done;

  const second = box.start(LOGGER, ['--browser', 'web', `echo '${app}'; cat`]);
  await box.shows('was here: visited=yes');
  expect((await box.allLines()).filter((line) => line.startsWith('was here'))).toHaveLength(2);
  process.kill(parseInt(box.read('../arguments')));
  await expect.poll(() => second.output.stderr, { timeout: 30_000 }).toMatch('closed');
  second.child.stdin.end('still here\n');
  expect(await second.done).toMatchObject({
    code: 0,
    stdout: `${app}\nstill here\n`,
    stderr: 'console-logger: the browser was closed; the command runs on\n',
  });
});

browserTest('takes a repeated request as proof only against the errors that it led to', async () => {
  const box = withBrowser();
  let isMended = false;
  const app = await site({
    '/': () => `<button>Sum</button><script>
      document.querySelector('button').onclick = () => null.sum;
      setTimeout(() => document.body.click());
      onclick = async () => {
        onclick = null;
        if ((await fetch('/pay')).ok) return console.error('paid');
        console.error('payment failed');
        document.querySelector('button').click();
        location.reload();
      }</script>`,
    '/pay': (_, response) => {
      response.statusCode = isMended ? 200 : 500;
      isMended = true;
    },
  });
  box.start(LOGGER, [`--browser=${app}`, 'web']);
  await box.shows('paid');
  const find = async (text) => (await box.errors()).find(({ message }) => message.includes(text));
  await expect.poll(() => find('payment failed'), { timeout: 30_000 }).toMatchObject({ checked: true });
  expect(await find('sum')).toMatchObject({ status: 'not_seen', checked: false });
  expect((await find('paid')).text).toContain('click button "Sum" → load / → click body');
});

browserTest('loads the page again after a restart, which so gives the verdict on its errors', async () => {
  const box = withBrowser();
  const serve = (script) =>
    box.write(
      'server.cjs',
      `const server = require('http').createServer((_, response) => response.end('<script>${script}</script>'));
      server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`,
    );
  serve('null.total');
  box.start(LOGGER, ['--browser', 'web', NODE, 'server.cjs']);
  await box.shows('Uncaught TypeError');
  serve('console.log("mended")');
  const { json } = await box.connect();
  await json('restart_process', { process: 'web' });
  await box.shows('mended');
  await expect.poll(box.errors, { timeout: 30_000 }).toMatchObject([{ status: 'not_seen', checked: true }]);
});

it('runs the command with one warning where there is no browser', async () => {
  const box = withBrowser();
  const result = await box.log(['--browser', 'web', 'echo http://localhost:1; exit 3'], {
    env: { CONSOLE_BROWSER: 'nowhere' },
  });
  expect(result).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/^console-logger: CONSOLE_BROWSER[^\n]+\n$/),
  });
});
