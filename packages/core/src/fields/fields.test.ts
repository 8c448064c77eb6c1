import { describe, expect, it } from 'vitest';
import { compileCondition, parseConditions } from './conditions.js';
import { readFields } from './fields.js';

const fieldsOf = (line, neighbours) => Object.fromEntries(readFields(line, neighbours).fields);
const order = { method: 'GET', path: '/orders/77', route: '/orders/:id', status: 500 };

describe('the fields of a line', () => {
  it.each([
    ['{"a":{"b":{"c":1}},"d":[1,[2]],"e":null,"f":{}}', { 'a.b.c': 1, d: '[1,[2]]', e: null }],
    ['[api] 10:00:01 { "id": 12345678901234567890, "q": "a\\"b" }', { id: '12345678901234567890', q: 'a"b' }],
    ['{"log":"{\\"took\\":5}\\n"}', { log: '{"took":5}\n', took: 5 }],
    [
      'level=info msg="two words" took=1.5s zip=01234',
      { level: 'info', msg: 'two words', took: '1.5s', zip: '01234' },
    ],
    ['Saved (user=ann, tags=a,b, n=3). See /x?y=1&z=2', { user: 'ann', tags: 'a,b', n: 3 }],
    ['::1 - - [10/Oct/2025:13:55:36 +0000] "GET /orders/77?x=1 HTTP/1.1" 500 12', order],
    [
      '1.2.3.4 - ann [10/Oct/2025:13:55:36 +0000] "GET /orders/77 HTTP/2.0" 500 12 "-" "Bot 5s" 0.250',
      { ...order, duration_ms: 250 },
    ],
    ['GET /orders/77 500 12.5 ms - 88', { ...order, duration_ms: 12.5 }],
    ['GET /orders/77 500 88 - 12.5 ms', { ...order, duration_ms: 12.5 }],
    ['[05/Jan/2026 09:30:00] "GET /orders/77 HTTP/1.1" 500 145', order],
    ['INFO:     127.0.0.1:5123 - "GET /orders/77 HTTP/1.1" 500 Internal Server Error', order],
    [
      '[GIN] 2026/01/05 - 09:30:00 | 500 |     250.5µs |   ::1 | GET      "/orders/77"',
      { ...order, duration_ms: 0.2505 },
    ],
    ['Completed 500 Internal Server Error in 31ms (ActiveRecord: 2ms)', { status: 500, duration_ms: 31 }],
    ['plain words {not json}', {}],
  ])('reads %s', (line, fields) => expect(fieldsOf(line)).toEqual(fields));

  it('counts a Rails request once, also between those of other threads', () => {
    const lines = [
      '[aaaaaaaa-1] Started GET "/orders/77" for ::1 at 2026-01-05 09:30:00 +0000',
      '[bbbbbbbb-2] Started POST "/cart" for ::1 at 2026-01-05 09:30:00 +0000',
      '[aaaaaaaa-1] Completed 500 Internal Server Error in 31ms',
    ];
    const around = (at) => (step) => (step === 1 ? lines.slice(at + 1) : lines.slice(0, at).reverse());
    expect(lines.map((line, at) => fieldsOf(line, around(at)))).toEqual([
      {},
      { method: 'POST', path: '/cart', route: '/cart' },
      { ...order, duration_ms: 31 },
    ]);
  });
});

describe('a condition', () => {
  it.each([
    ['n>300', 1200, true],
    ['n>300', '1200', true],
    ['n>300', 'many', false],
    ['took>=1.5s', '1500ms', true],
    ['took<1000', '1m2s', false],
    ['elapsed_s>1500ms', 2, true],
    ['status=500', '500', true],
    ['id=12345678901234567890', '12345678901234567891', false],
    ['user="Ann Lee"', 'ann lee', true],
    ['path~CART', '/api/cart/7', true],
    ['user!=ann', undefined, false],
    ['day>2026-01-05', '2026-01-06', true],
  ])('%s of %j is %s', (text, value, holds) =>
    expect(compileCondition(parseConditions(text)[0])(value)).toBe(holds),
  );

  it.each(['a>1 b="x y"', 'a > 1, b == "x y"', "a>1,b='x y'", 'a>1 AND b="x y"'])(
    'stands in the list %s',
    (text) => {
      expect(parseConditions(text)).toEqual([
        { field: 'a', operator: '>', value: '1' },
        { field: 'b', operator: '=', value: 'x y' },
      ]);
    },
  );

  it.each(['a>1 OR b=2', 'a>', 'slow', 'a=>1', 'user=Ann Lee'])('is refused as %s', (text) => {
    expect(() => parseConditions(text)).toThrow(/^Bad where at/);
  });
});
