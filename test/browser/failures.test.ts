import { expect } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { browserTest, site, withBrowser } from './support.js';

const messagesOf = async (box) => (await box.errors()).map(({ message }) => message).sort();

browserTest(
  'records a body that is cut, a broken event stream and a stylesheet of the wrong type',
  async () => {
    const box = withBrowser();
    const open = new Map();
    const leftOpen = (type) => (request, response) => {
      response.setHeader('content-type', type);
      response.write('data: 1\n\n');
      open.set(request.url, response);
    };
    const css = (type) => (_, response) => {
      if (type) response.setHeader('content-type', type);
      else response.removeHeader('content-type');
      return 'p { color: red }';
    };
    const app = await site({
      '/': `<!doctype html><script src=/app.js></script><link rel=stylesheet href=/fallback.css>
      <link rel=stylesheet href=/plain.css><link rel=stylesheet href=/good.css><link rel=stylesheet href=/untyped.css>`,
      '/fallback.css': '<p>index.html',
      '/good.css': css('text/css; charset=utf-8'),
      '/plain.css': css('text/plain'),
      '/untyped.css': css(),
      '/body': leftOpen('text/plain'),
      '/events': leftOpen('text/event-stream'),
      '/__webpack_hmr': leftOpen('text/event-stream'),
      '/closed': leftOpen('text/event-stream'),
      '/cut': (request) => void open.get(request.url.split('?')[1]).destroy(),
      '/app.js': `const listen = (path, onMessage) => new Promise((end) => {
        const source = new EventSource(path);
        const close = () => end(source.close());
        source.onmessage = () => onMessage(close);
        source.onerror = close;
      });
      onload = async () => {
        for (const _ of [1, 2]) {
          const response = await fetch('/body');
          await Promise.allSettled([response.text(), fetch('/cut?/body')]);
        }
        for (const path of ['/events', '/__webpack_hmr']) await listen(path, () => fetch('/cut?' + path));
        await listen('/closed', (close) => close());
        await fetch('/the-end');
      }`,
    });
    box.start(LOGGER, [`--browser=${app}`, 'web']);
    await box.shows('the-end');
    expect(await messagesOf(box)).toEqual([
      `GET ${app}/body failed: its response broke off (net::ERR_INCOMPLETE_CHUNKED_ENCODING)`,
      `GET ${app}/events failed: its response broke off (net::ERR_INCOMPLETE_CHUNKED_ENCODING)`,
      `GET ${app}/fallback.css failed: a stylesheet must be text/css, not text/html`,
      `GET ${app}/plain.css failed: a stylesheet must be text/css, not text/plain`,
      `GET ${app}/the-end 404 Not Found`,
    ]);
    // Its second start is no proof that it is mended.
    expect(await box.allLines()).not.toContain(`GET ${app}/body 200 OK`);
  },
);

browserTest("shows an AggregateError's causes, and no rejection that is handled a moment later", async () => {
  const box = withBrowser();
  const app = await site({
    '/': '<script src=/app.js></script>',
    '/app.js': `const late = Promise.reject(new Error('handled late'));
      onunhandledrejection = () => setTimeout(() => late.catch(() => console.log('the end')));
      const first = async () => { throw new TypeError('first', { cause: new Error('deeper') }) };
      Promise.any([first(), Promise.reject(new RangeError('second')), Promise.reject('third')]);`,
  });
  box.start(LOGGER, [`--browser=${app}`, 'web']);
  await box.shows('the end');
  await box.shows('AggregateError');
  expect(await box.errors()).toMatchObject([
    {
      message: 'Uncaught (in promise) AggregateError: All promises were rejected',
      text: expect.stringMatching(
        /TypeError: first\n +at first \(app.js:3.*deeper.*RangeError: second.*third/s,
      ),
      file: 'app.js',
    },
  ]);
});
