import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore, openWriter } from '@console-mcp/storage';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { exportTraces } from '../../transfer/export.js';
import { NO_VARIABLES } from '../evaluate/expression.js';
import { compileFilter } from '../evaluate/filter.js';
import { compileSearch } from './search.js';

// Enough traces for several pages, and for the planner to find some indexes too wide.
const COUNT = 12_000;
const dir = mkdtempSync(join(tmpdir(), 'trace-search-'));
const store = openStore({ dir, readOnly: true });
let documents;

beforeAll(() => {
  const writer = openWriter({ dir });
  for (const [part, name] of ['api', 'web'].entries()) {
    const records = Array.from({ length: COUNT / 2 }, (_, offset) => {
      const n = (part * COUNT) / 2 + offset;
      const fields =
        n % 4 === 3
          ? { action: 'variableAssignment', variableName: `v${n % 5}`, value: n }
          : {
              action: 'functionCall',
              functionName: n % 50 ? 'common' : 'rare',
              ...(n % 999 === 0 && { error: { name: 'Error' } }),
            };
      const timestamp = Math.floor(((n * 7919) % COUNT) / 300);
      return {
        rawId: `n${n}`,
        parentId: n % 10 ? `n${n - (n % 10)}` : null,
        rawTrace: { id: `n${n}`, timestamp, ...fields },
      };
    });
    writer.startRun({ name, command: name }).appendTraces(records);
  }
  writer.close();
  documents = [...exportTraces(store.traces)];
});

afterAll(() => {
  store.close();
  rmSync(dir, { recursive: true });
});

/** Gives the pipeline's documents, and how many traces were read for them. */
function run(pipeline) {
  const found = [];
  let read = 0;
  const scan = (search) => {
    const traces = store.traces.scan(search);
    return {
      inTimeOrder: traces.inTimeOrder,
      *[Symbol.iterator]() {
        for (const trace of traces) {
          read++;
          yield trace;
        }
      },
    };
  };
  compileSearch(pipeline, { scan }, NO_VARIABLES)({ push: (document) => found.push(document) > 0, end() {} });
  return { found, read };
}

const VALUES = {
  rawId: ['n20', 'n7001', 5],
  'rawTrace.id': ['n20', 'n21', null],
  parentId: ['n20', 'n30', null],
  'rawTrace.action': ['functionCall', 'variableAssignment', 'none'],
  'rawTrace.functionName': ['common', 'rare', null],
  'rawTrace.variableName': ['v1', 'v2', null],
  'rawTrace.error.name': ['Error', null],
  'rawTrace.timestamp': [0, 3, 20, 39, '3'],
  process_name: ['api', 'web'],
  process_id: [1, 2, '2'],
};

const condition = fc.constantFrom(...Object.entries(VALUES)).chain(([path, values]) => {
  const value = fc.constantFrom(...values);
  const operator = fc.constantFrom('$eq', '$ne', '$gt', '$gte', '$lt', '$lte', '$exists');
  return fc.oneof(
    value.map((each) => ({ [path]: each })),
    fc.array(value, { maxLength: 2 }).map(($in) => ({ [path]: { $in } })),
    fc.tuple(operator, value).map(([name, each]) => ({ [path]: { [name]: each } })),
    value.map((each) => ({ $expr: { $eq: [each, `$${path}`] } })),
  );
});
const combined = (part) =>
  fc.oneof(
    part,
    fc.dictionary(fc.constantFrom('$and', '$or'), fc.array(part, { minLength: 1, maxLength: 3 }), {
      minKeys: 1,
      maxKeys: 1,
      noNullPrototype: true,
    }),
  );

it('finds through the indexes what reading every trace would find', () => {
  const property = fc.property(combined(combined(condition)), fc.constantFrom(1, -1), (filter, direction) => {
    const expected = documents.filter(compileFilter(filter, NO_VARIABLES));
    const idsOf = (list) => list.map(({ rawId }) => rawId);
    const ids = { $project: { rawId: 1 } };
    expect(
      idsOf(run([{ $match: filter }, ids]).found)
        .sort()
        .join(),
    ).toBe(idsOf(expected).sort().join());

    const sort = { $sort: { 'rawTrace.timestamp': direction, rawId: 1 } };
    expected.sort(
      (a, b) => (a.rawTrace.timestamp - b.rawTrace.timestamp) * direction || (a.rawId < b.rawId ? -1 : 1),
    );
    expect(idsOf(run([{ $match: filter }, sort, { $limit: 400 }, ids]).found)).toEqual(
      idsOf(expected.slice(0, 400)),
    );
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

it.each([
  [[{ $match: { 'rawTrace.id': 'n20' } }], 1],
  [[{ $match: { 'rawTrace.action': 'functionCall', 'rawTrace.functionName': 'rare', process_id: 2 } }], 120],
  [[{ $match: { $or: [{ parentId: 'n20' }, { rawId: { $in: ['n1', 'n2'] } }] } }], 11],
  [[{ $match: { 'rawTrace.error': { $exists: true } } }], 10],
  [[{ $match: { 'rawTrace.timestamp': 7, process_name: 'api', 'rawTrace.variableName': 'none' } }], 0],
  [[{ $project: { rawId: 1 } }, { $limit: 5 }], 5],
  [[{ $sort: { 'rawTrace.timestamp': -1 } }, { $limit: 5 }], 301],
  [
    [
      { $match: { rawId: 'n20' } },
      { $lookup: { from: 'traces', localField: 'children', foreignField: 'rawId', as: 'a' } },
    ],
    10,
  ],
  [
    [
      { $limit: 1 },
      {
        $lookup: {
          from: 'traces',
          let: { id: '$rawId' },
          pipeline: [{ $match: { $expr: { $eq: ['$parentId', '$$id'] } } }],
          as: 'a',
        },
      },
    ],
    10,
  ],
])('reads no more traces than it needs: %j', (pipeline, read) => {
  expect(run(pipeline).read).toBe(read);
});
