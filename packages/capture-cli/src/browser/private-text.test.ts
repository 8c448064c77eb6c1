import { describe, expect, it } from 'vitest';
import { privateStep, privateText } from './private-text.js';
import { TypedValues } from './typed-values.js';

/** Types each text key by key. */
function typing(texts, isPassword = false, typed = new TypedValues()) {
  for (const text of texts)
    for (let end = 1; end <= text.length; end++) typed.add(text.slice(0, end), isPassword);
  return typed;
}

const FORMS = {
  plain: (text) => text,
  component: encodeURIComponent,
  twice: (text) => encodeURIComponent(encodeURIComponent(text)),
  form: (text) => String(new URLSearchParams({ '': text })).slice(1),
  query: (text) => new URL(`http://a/?${text.replaceAll('#', '%23')}`).search.slice(1),
  json: (text) => JSON.stringify(text).slice(1, -1),
  jsonTwice: (text) => FORMS.json(FORMS.json(text)),
  jsonInUrl: (text) => encodeURIComponent(FORMS.json(text)),
  ascii: (text) =>
    FORMS.json(text).replace(/[^ -~]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`),
  html: (text) =>
    text.replace(/[&<"']/g, (it) => ({ '&': '&amp;', '<': '&lt;', '"': '&quot;', "'": '&#39;' })[it]),
  joined: (text) => text.replace(/[ -]/g, ''),
  slug: (text) => text.toLowerCase().replaceAll(' ', '-'),
  upper: (text) => text.replace(/(?<!\\)./g, (it) => it.toUpperCase()),
  base64: (text) => Buffer.from(text).toString('base64'),
};

describe.each([
  ['Summer2026!', true],
  ['it\'s "a\\nb" 100%41&<', true],
  ['!@#$%^*~', true],
  ['4111 1111-1111 1234', false],
  ["12 Rue de l'Église", false],
  ['ann+shop@example.test', false],
  ['東京都千代田区一番町', false],
])('%s', (value, isPassword) => {
  const typed = typing([value], isPassword);
  it.each(Object.keys(FORMS))('is hidden in the form %s', (form) => {
    const written = FORMS[form](value);
    for (const [before, after] of [
      ['Error: no ', ' here'],
      ['GET http://localhost:3000/find?q=', ' 404'],
    ]) {
      const shown = privateText(before + written + after, typed);
      expect(shown.slice(0, before.length) + shown.slice(-after.length)).toBe(before + after);
      expect(shown.slice(before.length, -after.length)).toMatch(/^(?:…|\[REDACTED\])(?:\W|%\w\w|&\w+;)*$/);
    }
  });
});

it.each([
  ['GET http://h/city/paris?near=name%3AParis&paris=1 404', 'GET http://h/city/…?near=name%3A…&paris=1 404'],
  ['GET http://h/weather/Paris.json?12%2F28 500', 'GET http://h/weather/….json?… 500'],
  ['GET http://ann:word@h/pay?until=12/28 500', 'GET http://h/pay?until=… 500'],
  ['No route for "/city/paris".', 'No route for "/city/…".'],
  ['{city: "Paris", "paris": ["Paris"]}', '{city: "…", "paris": ["…"]}'],
  ['call +1 (555) 010-9999 now', 'call +… now'],
  ['saved: second line.', 'saved: ….'],
])('hides a short or reformatted value in %s', (text, shown) => {
  expect(privateText(text, typing(['Paris', '12/28', '15550109999', 'first line\nsecond line']))).toBe(shown);
});

it.each([
  'Uncaught TypeError: showNotification is not a function, a test error',
  'Error: failed\n    at checkout (src/checkout.js:1:2)',
  'GET http://localhost:3000/main.js?page=2 404 Not Found',
  'Failed to resolve /home/ann/test/Xk29fLq07PzR41mNb5Tc8/app.tsx:3:1',
])('leaves %s alone', (text) => {
  const typed = typing(['a', 'test', 'error', 'notification', 'checkout', 'main street', '3000', 'page']);
  expect(privateText(text, typed)).toBe(text);
});

it('keeps the name by which redaction finds a secret, when a password begins with it', () => {
  const typed = typing(['password123'], true);
  expect(privateText('password=other, password123', typed)).toBe('password=other, [REDACTED]');
});

it('remembers a password and a card through a long text', () => {
  const typed = typing(['4111 1111 1111 1234'], false, typing(['Summer2026!'], true));
  for (const corrected of ['4111 1111 1111 12345', '4111 1111 1111 1234']) typed.add(corrected, false);
  typing(['Summer2026! '.padEnd(700, 'and so on ')], false, typed);
  expect(privateText('Summer2026%21, 4111111111111234', typed)).toBe('[REDACTED], …');
});

it('leaves out the name of a button that repeats what was typed', () => {
  expect(privateStep('click button "Delete \\"Milk\\""', typing(['milk']))).toBe('click button');
  expect(privateStep('click button "Delete"', typing(['milk']))).toBe('click button "Delete"');
});

it.each([
  '/reset-password/9f86d081884c7d659a2feaa0c55ad015',
  '/invite/123e4567-e89b-12d3-a456-426614174000',
  '/users/confirm/zx_KpqsTTy-vbNwfhGLe',
  '/verify/qwhdkzmxncbvlaksjdhf',
  '/s/Xk29fLq07PzR41mNb5Tc8',
  '/#/d/Xk29fLq07PzR41mNb5Tc8',
  '/callback?code=Xk29fLq07PzR41mNb5Tc8',
])('hides the token in %s', (path) => {
  const shown = path.replace(/[^/=]+$/, '…');
  expect(privateText(`navigate http://h${path}`, new TypedValues())).toBe(`navigate http://h${shown}`);
  expect(privateText(`at f (http://h${path}:3:14)`, new TypedValues())).toBe(`at f (http://h${shown}:3:14)`);
});

it.each([
  '/orders/123e4567-e89b-12d3-a456-426614174000',
  '/orders/507f1f77bcf86cd799439011',
  '/assets/index-4f3a9c1b2d5e6f708192.js',
  '/blog/top-10-ways-to-use-html5-in-2026',
  '/api/getOAuth2AuthorizationUrl',
  '/reset-password/request-another-link',
  '/events?from=2026-01-02T10:00:00.000Z&next=%2Fa%2Fb%2Fc%2Fd%2Fe%2Ff',
])('keeps %s', (path) => {
  expect(privateText(`navigate http://h${path}`, new TypedValues())).toBe(`navigate http://h${path}`);
});
