import { expect, it } from 'vitest';
import { isUpdateMessage, isUpdateRequest } from './hot-updates.js';

it.each([
  ['/_next/static/webpack/app/page.dd96c79948f29fff.hot-update.js', true],
  ['/main.0e1cb7b94e5d91c7.hot-update.js', true],
  ['/_next/static/webpack/webpack.dd96c79948f29fff.hot-update.js', false],
  ['/_next/static/webpack/dd96c79948f29fff.webpack.hot-update.json', false],
])('a request for %s brings new code: %s', (path, expected) => {
  expect(isUpdateRequest(`http://localhost:3000${path}`)).toBe(expected);
});

it.each([
  ['{"type":"update","updates":[{"type":"js-update","path":"/src/App.tsx"}]}', true],
  ['{"type":"update","updates":[{"type":"css-update","path":"/src/app.css"}]}', false],
  ['{"action":"turbopack-message","data":[{"resource":{"path":"a.js"},"type":"partial"}]}', true],
  ['{"action":"turbopack-message","data":[{"resource":{"path":"a.js"},"type":"issues"}]}', false],
  ['{"action":"serverComponentChanges","hash":"20"}', true],
  ['{"action":"built","hash":"19","errors":[],"warnings":[]}', false],
])('the message %s brings new code: %s', (payload, expected) => {
  expect(isUpdateMessage(payload)).toBe(expected);
});
