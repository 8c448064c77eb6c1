import fc from 'fast-check';
import { expect, it } from 'vitest';
import { detect } from './fixtures/detect.js';

const of = (output, cwd) => detect(output, { cwd })[0].fingerprint;
const thrown = (message, frame = 'find (/app/a.js:3:22)') => `${message}\n    at ${frame}`;
const python = (source, message) =>
  `Traceback (most recent call last):\n  File "/app/a.py", line 5, in f\n    ${source}\n${message}`;

it.each([
  ['ERROR order 7 took 1.5s', 'ERROR order 48120 took 930ms'],
  ['ERROR 1 retry left for 10.0.0.1:80', 'ERROR 1 retry left for 192.168.10.20:5432'],
  ['ERROR stale since Mon Mar 2 10:00:01 2026', 'ERROR stale since Tue Apr 14 09:10:11 2026'],
  ['ERROR object at 0x7f3a is gone', 'ERROR object at 0xdeadbeef is gone'],
  ['ERROR request req_a8f3k was lost', 'ERROR request req_qzxwvb was lost'],
  ['ERROR no mail for ann@example.com', 'ERROR no mail for bo.b@example.org'],
  ['ERROR user alice not found', 'ERROR user bob not found'],
  ["ERROR could not convert string to float: 'n/a'", "ERROR could not convert string to float: 'ten'"],
  ['ERROR 1 item was lost', 'ERROR 3 items was lost'],
  ['ERROR cannot read /home/ann/shop/conf.yml', 'ERROR cannot read /Users/bo/work/shop2/conf.yml'],
  ['level=error msg="sync failed" peer=alpha', 'level=error msg="sync failed" peer=beta'],
  ['ERROR order ORD-A7F was rejected', 'ERROR order ORD-ZKQ was rejected'],
  ['level=error msg="no seat for ann" user=ann', 'level=error msg="no seat for bo" user=bo'],
  [thrown('Error: x'), thrown('Error: x', 'Object.find (/srv/other/a.js:90:4)')],
  [thrown("Error: no tag 'red'"), thrown("Error: no tag 'blue'")],
  [python('raise E(f"no {x}")', 'E: no milk'), python('raise E(f"no {x}")', 'E: no bread')],
])('is the same for %j and %j', (a, b) => expect(of(a)).toBe(of(b)));

it.each([
  ['ERROR pool is empty', 'ERROR pool is closed'],
  ['ERROR upstream gave status 404', 'ERROR upstream gave status 503'],
  ['ERROR relation "users" does not exist', 'ERROR relation "orders" does not exist'],
  ['ERROR user service is down', 'ERROR user store is down'],
  ['GET /users/1 500', 'GET /orders/1 500'],
  ["a.ts(1,1): error TS2304: Cannot find name 'x1'.", "a.ts(1,1): error TS2304: Cannot find name 'x2'."],
  ['a.go:1:1: undefined: x1', 'a.go:1:1: undefined: x2'],
  ['users/index.ts(1,1): error TS1: No.', 'orders/index.ts(1,1): error TS1: No.'],
  ['a.c:1:1: error: expected ;', 'b.c:1:1: error: expected ;'],
  [thrown("TypeError: null (reading 'id')"), thrown("TypeError: null (reading 'name')")],
  [thrown('Error: x'), thrown('Error: x', 'save (/app/a.js:3:22)')],
  [python('a[k]', 'KeyError: 1'), python('b[k]', 'KeyError: 1')],
  ['--- FAIL: Test1 (0s)\n    a_test.go:9: bad', '--- FAIL: Test2 (0s)\n    a_test.go:9: bad'],
])('differs for %j and %j', (a, b) => expect(of(a)).not.toBe(of(b)));

const groupsOf = (...outputs) => new Set(detect(outputs.join('\n')).map((event) => event.group)).size;

it.each([
  [1, thrown('Error: mailbox of ann is full'), thrown('Error: mailbox of bo is full')],
  [
    1,
    thrown('Error: x', 'f (/home/ann/shop/src/a.js:3:1)'),
    thrown('Error: x', 'f (/home/ann/shop/src/a.js:3:9)'),
  ],
  [1, "ERROR no price for product 'Widget'", "ERROR no price for product 'Gadget'"],
  [1, 'ERROR upload of a.png is too large', 'ERROR upload of cv.pdf is too large'],
  [2, 'ERROR relation "users" does not exist', 'ERROR relation "orders" does not exist'],
  [2, "ERROR no value is set for 'DB_URL'", "ERROR no value is set for 'API_URL'"],
  [2, 'ERROR the job ended with "disk full"', 'ERROR the job ended with "no route"'],
  [2, thrown('Error: mailbox of ann is full'), thrown('Error: mailbox of bo is gone')],
  [2, thrown('Error: connect ECONNRESET to db'), thrown('Error: connect ETIMEDOUT to db')],
  [2, thrown('ReferenceError: a is not defined'), thrown('ReferenceError: b is not defined')],
  [2, thrown('Error: x', 'f (/app/users/a.js:3:1)'), thrown('Error: x', 'f (/app/orders/a.js:3:1)')],
  [2, thrown('java.lang.Error: x', 'A.f(A.java:3)'), thrown('java.lang.Error: x', 'A.f(A.java:4)')],
])('makes %i groups in one build of %j and %j', (count, a, b) => expect(groupsOf(a, b)).toBe(count));

it('gives a repeated trace its own headline, and the place and fingerprint that it would have alone', () => {
  const traces = [thrown('Error: job 48120 is lost'), thrown('Error: job 7f3a9 is lost')];
  const { traits, ...alone } = detect(traces[1])[0];
  expect(detect(traces.join('\n'))[1]).toMatchObject({ ...alone, lineIndex: 2 });
});

it('survives any id, number, time, line and folder', () => {
  const occurrence = fc.record({
    id: fc.oneof(fc.uuid(), fc.nat().map(String), fc.stringMatching(/^[0-9a-f]{12}$/)),
    amount: fc.integer().map((n) => n / 100),
    time: fc.date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true }),
    line: fc.integer({ min: 1, max: 9999 }),
    cwd: fc.stringMatching(/^\/home\/[a-z]{1,8}\/work-[a-z]{1,8}$/),
  });
  const print = ({ id, amount, time, line, cwd }) =>
    of(
      thrown(
        `Error: job ${id} owes ${amount} at ${time.toISOString()} in ${cwd}/a.db`,
        `run (${cwd}/a.js:${line}:3)`,
      ),
      cwd,
    );
  fc.assert(
    fc.property(occurrence, occurrence, (a, b) => print(a) === print(b)),
    { seed: 3, numRuns: 300 },
  );
});

// Stored fingerprints are compared with new ones. If this changes, raise FINGERPRINT_VERSION.
it('is stable', () => expect(of(thrown('Error: order 7 is lost'))).toMatchInlineSnapshot(`"03cc6a422fdc"`));
