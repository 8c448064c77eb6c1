import { existsSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sandbox } from '../support/apps.js';
import { record, shopRecords } from './documents.js';
import { ask } from './questions.js';

/** Backtracks for longer than any limit. */
const ENDLESS = [{ $match: { $expr: { $regexMatch: { input: `${'a'.repeat(60)}!`, regex: '^(a+)+$' } } } }];

async function shop(args, options) {
  const box = sandbox();
  record(box.logDir, shopRecords());
  return { box, server: await box.connect(args, options) };
}

function numbered(count, fields = {}) {
  return Array.from({ length: count }, (_, index) => ({
    rawId: `n${index}`,
    parentId: null,
    rawTrace: { id: `n${index}`, action: 'functionCall', timestamp: index, ...fields },
  }));
}

it('publishes both tools as read-only, in 2,400 bytes, with an example that works', async () => {
  const { server } = await shop(['--toolsets', 'traces', '--read-only']);
  const tools = (await server.client.listTools()).tools.filter(({ name }) => name.startsWith('traces_'));
  expect(tools.map(({ annotations }) => annotations.readOnlyHint)).toEqual([true, true]);
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThanOrEqual(2400);
  expect(tools[0].description).toContain('rawTrace');
  const query = '{"rawTrace.error":{"$exists":true}}';
  const pipeline = /Most-called: (\S+)\./.exec(tools[1].description)[1];
  expect(await server.json('traces_mongodb_find', { query })).toMatchObject({ count: 4, limit: 100 });
  const { documents } = await server.json('traces_mongodb_aggregate', { pipeline });
  expect(documents.filter(({ _id }) => _id !== null)).toHaveLength(3);
});

it('says how to record where there are no traces, and follows a store that is made or replaced', async () => {
  const box = sandbox();
  const server = await box.connect(['--read-only']);
  expect(await ask(server, {})).toMatchObject({
    success: true,
    count: 0,
    note: expect.stringContaining('--trace'),
  });
  expect(existsSync(box.logDir)).toBe(false);
  record(box.logDir, numbered(2));
  expect(await ask(server, { query: { rawId: 'none' } })).toEqual({
    success: true,
    count: 0,
    limit: 100,
    documents: [],
  });
  rmSync(box.logDir, { recursive: true });
  record(box.logDir, numbered(3));
  expect((await ask(server, {})).count).toBe(3);
});

it('caps the limit, and applies it to a pipeline that has its own', async () => {
  const box = sandbox();
  record(box.logDir, numbered(1200));
  const server = await box.connect();
  expect(await ask(server, { limit: '5000', projection: '{"rawId":1}' })).toMatchObject({
    count: 1000,
    limit: 1000,
    has_more: true,
  });
  expect(await ask(server, [{ $limit: 500 }])).toMatchObject({ count: 100, limit: 100 });
  expect(await ask(server, { limit: 0 })).toEqual({
    success: false,
    error: expect.stringContaining('limit: 0'),
  });
});

it('keeps a reply within max_bytes, by whole documents where one fits', async () => {
  const box = sandbox();
  const result = '😀'.repeat(500);
  record(box.logDir, numbered(2500, { result }));
  const server = await box.connect();
  const text = await server.text('traces_mongodb_find');
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(80_000);
  expect(text).toMatch(/^\{"truncated":true/);
  const { count, documents } = JSON.parse(text);
  expect(count).toBeGreaterThan(30);
  expect(documents.map(({ rawTrace }) => rawTrace.result)).toEqual(Array(count).fill(result));

  const all = (limit) => [{ $limit: limit }, { $facet: { all: [] } }];
  const clipped = await ask(server, all(200));
  expect(clipped).toMatchObject({ truncated: true, count: 1 });
  expect(clipped.documents[0].all.at(-1)).toMatch(/^… \d+ more$/);
  expect(await ask(server, all(2500))).toMatchObject({ truncated: true, success: true, count: 0 });
});

it('refuses scripts and other stages by name, at any depth', async () => {
  const { server } = await shop();
  const lookup = (pipeline, from = 'traces') => ({ $lookup: { from, as: 'x', pipeline } });
  const cases = [
    ['$out', [{ $out: 'copy' }]],
    ['$merge', [{ $facet: { a: [lookup([{ $merge: 'traces' }])] } }]],
    ['$out', [JSON.stringify({ $out: 'copy' })]],
    ['$set', [lookup([{ $match: {}, $set: { a: 1 } }])]],
    ['$documents', [{ $lookup: { as: 'x', pipeline: [{ $documents: [] }] } }]],
    ['"users"', [{ $facet: { a: [lookup([], 'users')] } }]],
    ['"admin"', [lookup([], { db: 'admin', coll: 'traces' })]],
    ['$accumulator', [{ $group: { _id: null, a: { $accumulator: {} } } }]],
    ['$where', { query: { $or: [{ $where: 'true' }] } }],
    ['$where', { query: '{"\\u0024where":"true"}' }],
    ['$function', { projection: { a: { $concat: [{ $function: {} }] } } }],
    ['not JSON', { query: '{rawId: 1}' }],
    ['JSON object', { query: [] }],
    ['100 levels', { query: `${'{"a":'.repeat(200)}1${'}'.repeat(200)}` }],
  ];
  for (const [name, question] of cases) {
    expect(await ask(server, question)).toEqual({ success: false, error: expect.stringContaining(name) });
  }
  expect(await server.call('traces_mongodb_aggregate', {})).toMatchObject({ isError: true });
});

it('treats __proto__ and constructor as ordinary field names', async () => {
  const { server } = await shop();
  const fields =
    '{"__proto__.a":"b","constructor.prototype.a":"c","leak":["$constructor",{"$getField":"toString"}]}';
  const pipeline = `[{"$limit":1},{"$project":{"_id":1}},{"$addFields":${fields}}]`;
  expect(await server.text('traces_mongodb_aggregate', { pipeline })).toContain(
    '[{"__proto__":{"a":"b"},"constructor":{"prototype":{"a":"c"}},"leak":[null,null]}]',
  );
  expect((await ask(server, { query: '{"__proto__":{}}' })).count).toBe(0);
  expect((await ask(server, { query: { a: { $exists: true } } })).count).toBe(0);
});

it('stops a query at its time limit, and answers others meanwhile and afterwards', async () => {
  const { server } = await shop();
  let hasEnded = false;
  const slow = ask(server, ENDLESS).finally(() => (hasEnded = true));
  expect(await server.json('list_processes')).toHaveProperty('processes');
  expect(hasEnded).toBe(false);
  expect(await slow).toEqual({ success: false, error: expect.stringMatching(/time limit.*indexed field/) });
  const replies = await Promise.all(
    Array.from({ length: 6 }, () => ask(server, { query: { rawId: 't01' } })),
  );
  expect(replies.map(({ count }) => count)).toEqual([1, 1, 1, 1, 1, 1]);
});

it('stops a query at its memory limit, and answers the next', async () => {
  const box = sandbox();
  record(box.logDir, shopRecords());
  // The built library, in which a test can lower the one limit and lift the other.
  const { openTraceQueries } = await import('../../packages/traces/dist/index.js');
  const queries = openTraceQueries({ dir: box.logDir, memoryLimitMb: 48, timeLimitMs: 50_000 });
  onTestFinished(() => queries.close());
  const pipeline = [{ $group: { _id: null, all: { $push: { $range: [0, 1e6] } } } }];
  await expect(queries.aggregate({ pipeline })).rejects.toThrow(/memory limit of 48 MB.*indexed field/);
  expect((await queries.find({ query: { rawId: /^t01$/ } })).documents).toHaveLength(1);
});

describe.runIf(process.platform === 'linux')('the process of a query', () => {
  const childrenOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  const isAlive = (pid) => {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  };

  it.each([
    ['the call is cancelled', (_, call) => call.abort()],
    ['the client leaves', (server) => server.client.close()],
    ['the server is killed', (server) => process.kill(server.transport.pid, 'SIGKILL')],
  ])('ends when %s', async (_, end) => {
    const { server } = await shop([], { spawned: true });
    expect(childrenOf(server.transport.pid)).toEqual([]);
    await ask(server, {});
    const [worker] = childrenOf(server.transport.pid);
    const call = new AbortController();
    const request = { name: 'traces_mongodb_aggregate', arguments: { pipeline: ENDLESS } };
    server.client.callTool(request, undefined, { signal: call.signal }).catch(() => {});
    await expect.poll(() => readFileSync(`/proc/${worker}/stat`, 'utf8'), { timeout: 8000 }).toMatch(/\) R /);
    await end(server, call);
    await expect.poll(() => isAlive(worker), { timeout: 30_000 }).toBe(false);
  });
});
