import { expect, it } from 'vitest';
import { AddressFinder } from './addresses.js';

it.each([
  ['  ➜  Local:   \x1b[36mhttp://localhost:\x1b[1m5173\x1b[22m/\x1b[39m\r', 'http://localhost:5173/'],
  ['Serving HTTP on 0.0.0.0 port 8000 (http://0.0.0.0:8000/) ...', 'http://localhost:8000/'],
  ['Open http://127.0.0.1:8888/lab?token=abc.', 'http://127.0.0.1:8888/lab?token=abc'],
  ['Server listening on port 3000', 'http://localhost:3000'],
  ['Listening on 127.0.0.1:4000', 'http://localhost:4000'],
  ['> wait-on http://localhost:4000', undefined],
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', undefined],
  ['Debugger listening on ws://127.0.0.1:9229/0f2c', undefined],
  ['Port 5173 is in use, trying another one...', undefined],
  ['See https://localhost.example.test/docs and http://localhost:80@example.test', undefined],
])('finds in %j: %s', (line, address) => {
  const finder = new AddressFinder();
  const pieces = [line.slice(0, 25), `${line.slice(25)}\n`];
  expect(pieces.flatMap((piece) => finder.take(Buffer.from(piece)))[0]).toBe(address);
});
