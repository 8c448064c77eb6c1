import type { IncomingMessage } from 'node:http';
import { expect, it } from 'vitest';
import { Secrets } from './secrets.js';

function after(headers: Record<string, string>, url = '/', body = ''): Secrets {
  const secrets = new Secrets(true, () => {});
  secrets.credentials.addHead({ headers, url } as IncomingMessage);
  secrets.credentials.addBody(body);
  return secrets;
}

it.each([
  ['plum-tree-7', after({ authorization: 'Bearer plum-tree-7' })],
  ['plum-tree-7', after({ 'x-api-key': 'plum-tree-7' })],
  ['s:plum-tree', after({ cookie: 'theme=dark; sid="s%3Aplum-tree"' })],
  ['plum-tree-7', after({}, '/in?token=plum-tree-7')],
  ['plum "tree"', after({}, '/', '{"user": {"password": "plum \\"tree\\""}}')],
  ['plum tree!', after({}, '/', 'name=ada&user%5Bpassword%5D=plum+tree%21')],
  ['plum'.repeat(500), after({ cookie: `sid=${'plum'.repeat(500)}` })],
])('hides a credential inside other text (%#)', (secret, secrets) => {
  expect(secrets.text(`welcome ${secret}`, 500)).toMatch(/^"welcome \[REDACTED\]("$|…)/);
});

it('leaves the rest of a request alone', () => {
  const secrets = after({ cookie: 'theme=dark; next=/orders/new', host: 'shop.example' }, '/?q=fountain');
  const text = 'dark /orders/new shop.example fountain';
  expect(secrets.text(text, 500)).toBe(`"${text}"`);
});

it('still hides a credential after those of many other requests', () => {
  const secrets = after({ cookie: 'sid=plum-tree-7' });
  for (let n = 0; n < 500; n++)
    secrets.credentials.addHead({ headers: { cookie: `sid=pear-tree-${n}` } } as IncomingMessage);
  expect(secrets.text('welcome plum-tree-7', 500)).toBe('"welcome [REDACTED]"');
});
