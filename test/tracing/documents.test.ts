import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, tracing } from './support.js';

it('records all nine actions, and only calls without --trace-all', async () => {
  const source = `function add(a, b) {
    let sum = a + b;
    sum++;
    const box = { list: [] };
    for (const item of [7]) box.list.push(item);
    for (var key in { k: 1 }) box[key] = 2;
    for (let i = 0; i < 2; i++);
    return \`sum \${sum}\`;
  }
  add(1, 1 + 1);`;
  const box = tracing();
  await box.trace('main.mjs', source, '--trace-all');
  const traces = box.traces();
  expect(traces).toMatchObject([
    { action: 'argumentFlow', functionName: 'add', index: 0, source: '1', value: 1, line: 10 },
    { action: 'argumentFlow', functionName: 'add', index: 1, source: '1 + 1', value: 2 },
    {
      action: 'functionCall',
      functionName: 'add',
      params: [1, 2],
      result: 'sum 4',
      file: 'main.mjs',
      line: 1,
    },
    { action: 'variableDeclaration', variableName: 'sum', value: 3, kind: 'let', line: 2 },
    { action: 'variableAssignment', variableName: 'sum', value: 4 },
    { action: 'variableDeclaration', variableName: 'box', value: { list: [] }, kind: 'const' },
    { action: 'forOfLoop', variableName: 'item', value: 7, iterable: [7] },
    { action: 'dataFlow', object: 'box', property: 'list', operation: 'read', value: [] },
    { action: 'argumentFlow', functionName: 'push', callee: 'box.list.push', value: 7 },
    { action: 'forInLoop', variableName: 'key', value: 'k', iterable: { k: 1 } },
    { action: 'dataFlow', object: 'box', property: 'k', operation: 'write', value: 2 },
    { action: 'variableDeclaration', variableName: 'i', value: 0 },
    { action: 'forLoop', init: 'let i = 0', condition: 'i < 2', iteration: 0, variables: { i: 0 } },
    { action: 'variableAssignment', variableName: 'i', value: 1 },
    { action: 'forLoop', iteration: 1, variables: { i: 1 } },
    { action: 'variableAssignment', variableName: 'i', value: 2 },
    { action: 'templateLiteral', expressions: [4], result: 'sum 4', line: 8 },
  ]);
  const children = traces.slice(3).map((trace) => trace.id);
  expect(traces[2].document).toMatchObject({ parentId: null, children, process_name: 'app', process_id: 1 });
  expect(traces[2]).not.toHaveProperty('error');

  const calls = tracing();
  await calls.trace('main.mjs', source);
  expect(calls.traces()).toMatchObject([{ functionName: 'add' }]);
});

it('follows the call tree across await, generators, timers and requests', async () => {
  const box = tracing();
  await box.trace('tree.mjs', readFileSync(fixture('tree.mjs')));
  const calls = box.calls();
  const byId = new Map(box.traces().map((call) => [call.id, call]));
  const path = (call) => (call.parent ? `${path(byId.get(call.parent.id))} ` : '') + call.functionName;
  const leaves = calls.filter((call) => call.functionName === 'leaf');
  expect(leaves.map((leaf) => `${path(leaf)} ${leaf.result}`).sort()).toEqual([
    ...[1, 2, 3, 4].map((n) => `POST /:id handle ended leaf /${n}`),
    'main consume leaf consume',
    'main consume rows leaf rows',
    'main forward load leaf a',
    'main forward load leaf b',
    'main later tick leaf tick',
    'main leaf main',
    'main leaf main',
    'main outer inner leaf inner',
    'main outer leaf outer',
    'main recover leaf recover',
  ]);
  for (const leaf of leaves.filter((it) => it.parent.functionName === 'ended')) {
    expect(byId.get(leaf.parent.id).parent.params[0]).toEqual({ method: 'POST', url: leaf.result });
  }
  for (const call of calls.filter((it) => /forward|load/.test(it.functionName)))
    expect(call.result).toBe(call.params[0]);
  const [refuse] = box.calls('refuse');
  expect(refuse.error).toEqual({
    name: 'RangeError',
    message: 'no',
    stack: expect.stringContaining('tree.mjs:8'),
  });
  expect(refuse).not.toHaveProperty('result');
});

it('takes bounded snapshots without running the code of the program', async () => {
  const box = tracing();
  const source = `
    const trap = () => { console.log('ran'); };
    const cycle = { name: 'c' }; cycle.self = cycle;
    const see = (value) => {};
    for (const value of [cycle, { get a() { trap(); }, toJSON: trap }, new Proxy({}, new Proxy({}, { get: trap })), 10n, NaN,
      new Map([['k', new Set([1])]]), new Date(0), Buffer.alloc(3), Object.assign(new TypeError('t'), { code: 7 }),
      'ab '.repeat(1e5), Array(1e5).fill({ text: 'x '.repeat(100) })]) see(value);`;
  expect((await box.trace('main.cjs', source)).stdout).toBe('');
  const values = box.calls('see').map((call) => call.params[0]);
  expect(values.slice(0, -2)).toEqual([
    { name: 'c', self: '[Circular]' },
    { a: '[Getter]', toJSON: '[Function trap]' },
    '[Proxy]',
    '10n',
    '[NaN]',
    [['k', [1]]],
    '1970-01-01T00:00:00.000Z',
    '[Buffer of 3 bytes]',
    { name: 'TypeError', message: 't', code: 7 },
  ]);
  expect(values.at(-2)).toMatch(/^.{500}… \[300000 characters\]$/);
  expect(values.at(-1).at(-1)).toMatch(/^\[\d+ more\]$/);
  expect(JSON.stringify(values.at(-1)).length).toBeLessThan(3000);
});

const SECRETS = `
  import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
  const same = (value) => value;
  function login(user, password) { return same(\`\${user}:\${password}\`); }
  function* open(apiKey) {}
  const alias = login;
  alias('ada', 'hush-one');
  login(same('bob'), 'hush-two');
  open('hush-three').next();
  const input = JSON.parse(readFileSync('input.json', 'utf8'));
  const { token: renamed } = input;
  same({ user: 'eve', secret: 'hush5' });
  new Map().set('authorization', 'hush-six');
  same('postgres://app:hush-seven@db/main');
  same([{ name: 'DB_PASSWORD', value: 'hush-eight' }, { Key: 'api_key', Value: 'hush-nine' }]);
  await new Promise((resolve) => setImmediate(resolve));
  const { spool } = JSON.parse(process.env.CONSOLE_TRACE_RECORDER);
  writeFileSync('spool.txt', Buffer.concat(readdirSync(spool).filter((name) => name.includes(".")).map((name) => readFileSync(spool + '/' + name))));`;

it('redacts by name and by shape before anything is written, unless told not to', async () => {
  const box = tracing();
  box.write('input.json', '{"token": "hush-four"}');
  await box.trace('main.mjs', SECRETS, '--trace-all');
  const spool = readFileSync(join(box.cwd, 'spool.txt'), 'utf8');
  expect(spool).toContain('eve');
  expect(spool).not.toContain('hush');
  expect(box.calls('login')[0].params).toEqual(['ada', '[REDACTED]']);

  const plain = tracing();
  plain.write('input.json', '{}');
  await plain.trace('main.mjs', SECRETS, '--trace', '--no-redact');
  expect(plain.calls('login')[0]).toMatchObject({ params: ['ada', 'hush-one'], result: 'ada:hush-one' });
});
