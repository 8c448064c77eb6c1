import { createRequire } from 'node:module';
import { exportTracesToMongo, importTraces } from '@console-mcp/traces';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ROOT, sandbox } from '../support/apps.js';
import { closedPort, HAS_MONGOD, startMongod } from '../support/mongod.js';
import { record, shopRecords, withTraces } from './documents.js';
import { ask } from './questions.js';

const driver = createRequire(`${ROOT}/packages/traces/`)('mongodb');

it('says that a server is unreachable or a URL wrong, without the password', async () => {
  const host = `127.0.0.1:${await closedPort()}`;
  for (const [url, message] of [
    [`mongodb://ann:hunter%32@${host}/shop`, `Cannot reach MongoDB at ${host}`],
    [`mongodb://ann:hunter:2@${host}/shop`, 'Percent-encode'],
    [`ann:hunter2@${host}`, 'starts with mongodb://'],
  ]) {
    const server = await sandbox({ CONSOLE_TRACE_MONGODB_URL: url }).connect();
    const reply = await ask(server, {});
    expect(reply).toEqual({ success: false, error: expect.stringContaining(message) });
    expect(reply.error).not.toContain('hunter');
    expect((await ask(server, [{ $out: 'copy' }])).error).toContain('$out is not allowed');
  }
});

describe.runIf(HAS_MONGOD)('a real MongoDB', () => {
  let mongod;
  beforeAll(async () => {
    mongod = await startMongod();
  });
  afterAll(() => mongod.stop());

  function database(name) {
    const url = `${mongod.url}/${name}`;
    const client = new driver.MongoClient(url);
    onTestFinished(() => client.close());
    return {
      url,
      collection: client.db().collection('traces'),
      box: sandbox({ CONSOLE_TRACE_MONGODB_URL: url }),
    };
  }

  it("gives another program's BSON as plain JSON", async () => {
    const { collection, box } = database('foreign');
    const hex = '65a1b2c3d4e5f60718293a4b';
    const uuid = '123e4567-e89b-12d3-a456-426614174000';
    await collection.insertOne({
      _id: new driver.ObjectId(hex),
      at: new Date(0),
      numbers: [driver.Long.fromNumber(5), driver.Long.MAX_VALUE, driver.Decimal128.fromString('1.50')],
      others: [new driver.UUID(uuid), Buffer.from('hi'), new driver.BSONRegExp('a++', 'x')],
    });
    const query = { _id: { $oid: hex }, at: { $lt: { $date: '2000-01-01' } } };
    expect((await ask(await box.connect(), { query })).documents).toEqual([
      {
        _id: hex,
        at: '1970-01-01T00:00:00.000Z',
        numbers: [5, '9223372036854775807', 1.5],
        others: [uuid, 'aGk=', '/a++/x'],
      },
    ]);
  });

  it('refuses a wrong password without showing it', async () => {
    const box = sandbox({ CONSOLE_TRACE_MONGODB_URL: mongod.url.replace('//', '//ann:hunter2@') });
    const { error } = await ask(await box.connect(), {});
    expect(error).toContain('refused access');
    expect(error).not.toContain('hunter2');
  });

  it('is exported to once, and then only brought up to date', async () => {
    const { url, collection, box } = database('export');
    const records = shopRecords();
    const run = () => withTraces(box.logDir, (traces) => exportTracesToMongo(traces, url));
    await collection.createIndex({ rawId: 1 }, { unique: true, name: 'theirs' });
    await collection.insertOne({ rawId: 't02', theirs: true });
    record(box.logDir, records);
    expect(await run()).toEqual({ added: records.length - 1, updated: 0, skipped: 1 });
    expect(await run()).toEqual({ added: 0, updated: 0, skipped: records.length });

    const rawTrace = {
      id: 'late',
      action: 'dataFlow',
      timestamp: 9e12,
      value: { _bsontype: 'Long', 'a\0': { $a: 1 } },
    };
    record(box.logDir, [{ rawId: 'late', parentId: 't01', rawTrace }]);
    const line = JSON.stringify({
      _id: { $oid: '0'.repeat(24) },
      rawId: 'dumped',
      rawTrace: { action: 'probe' },
    });
    await withTraces(box.logDir, (traces) => importTraces(traces, [line]));
    expect(await run()).toMatchObject({ added: 2, updated: 1 });
    expect((await collection.findOne({ rawId: 't01' })).children.at(-1)).toBe('late');
    expect(await collection.findOne({ rawId: 't02' })).toMatchObject({ theirs: true });
    const { documents } = await ask(await box.connect(), { query: { rawId: 'late' } });
    expect(documents[0].rawTrace.value).toEqual({ _bsontype: 'Long', 'a␀': { $a: 1 } });
  });
});
