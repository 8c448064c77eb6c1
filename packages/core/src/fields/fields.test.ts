import { describe, expect, it } from 'vitest';
import { compileCondition, parseConditions } from './conditions.js';
import { FieldReader, readFields } from './fields.js';
import { requestBegunBy } from './request-records.js';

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
    ['INFO web.server: served status: 404 len: 1893 time: 0.27', { status: 404, len: 1893, time: 0.27 }],
    ['Spawner: started, pid: 12, user: ann, uid: 7.', { pid: 12, user: 'ann', uid: 7 }],
    ['copy (from: /10.0.0.1:5 to: "b c") took: 5', { from: '/10.0.0.1:5', to: 'b c' }],
    ['api: request size: 3 took: 12 ms error: no route', { size: 3, took: '12 ms' }],
    ['{"msg":"left: 1, right: 2"}', { msg: 'left: 1, right: 2', left: 1, right: 2 }],
    ['Error: connect failed: timeout', {}],
    ['INFO store.Node: Receiving block: 7', {}],
    ['kernel: eth0: mode: IPV6 link: 100', {}],
    ['Note: see above', {}],
    ['time: 5', {}],
  ])('reads %s', (line, fields) => expect(fieldsOf(line)).toEqual(fields));

  it('keeps the whole message of a line that prints an object', () => {
    const line = "saved { id: 7, message: 'hi' }";
    expect(readFields(line).message).toBe(line);
  });

  const begin = { reqId: 'req-1', req: { method: 'GET', url: '/orders/77?x=1' } };
  const end = { reqId: 'req-1', res: { statusCode: 500 }, responseTime: 31 };
  const json = JSON.stringify;
  it.each([
    [
      'two records, between those of other workers, calls and errors',
      json({ pid: 1, ...begin }),
      json({ pid: 2, ...begin, req: { method: 'POST', url: '/cart' } }),
      json({ pid: 1, reqId: 'req-1', method: 'PUT', url: 'http://bank/pay' }),
      json({ pid: 1, reqId: 'req-1', msg: 'paid', status: 200, duration_ms: 4 }),
      json({ pid: 1, ...begin, res: end.res, msg: 'boom' }),
      json({ pid: 1, ...end }),
    ],
    [
      'an id that is used again',
      json({ ...begin, req: { method: 'GET', url: '/' } }),
      json(begin),
      json(end),
    ],
    ['one record', json({ ...begin, ...end })],
    [
      'pino-pretty -S',
      `INFO (7): incoming request ${json(begin)}`,
      `INFO (7): request completed ${json(end)}`,
    ],
    ["a container's records", json({ log: json(begin) }), json({ log: json(end) })],
    [
      'logfmt',
      'msg=started request_id=a1 method=GET uri=/orders/77',
      'msg="request finished" request_id=a1 status=500 elapsed=0.031s',
    ],
  ])('gives a request to its last line only: %s', (_, ...lines) => {
    const reader = new FieldReader(Object.keys(order).concat('duration_ms'), false);
    const routes = lines.map((line, at) => {
      const earlier = ({ request }) =>
        lines
          .slice(0, at)
          .filter((one) => requestBegunBy(one) === request)
          .reverse();
      // The second reading is by the layout that the first has learnt.
      for (let times = 0; times < 2; times++) reader.read(line, earlier);
      return fieldsOf(line, earlier).route;
    });
    expect(routes).toEqual([...lines.slice(1).map(() => undefined), order.route]);
    expect(reader.values).toEqual([...Object.values(order), 31]);
  });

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
    ['ver=1.10', '1.10', true],
    ['ver=1.10', '1.1', false],
    ['ver!=1.1', '1.10', true],
    ['id=7', '007', false],
    ['id=007', 7, false],
    ['ms=1.50', 1.5, true],
    ['took=1.5s', '1500ms', true],
    ['took=1500', '1.5s', true],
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
