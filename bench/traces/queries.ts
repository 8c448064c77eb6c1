import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { openStore, openWriter, type TraceRecord } from '@console-mcp/storage';
import { exportTraces, exportTracesToMongo } from '@console-mcp/traces';
import { connect, type Server } from '../../scripts/client.js';
import { HAS_MONGOD, startMongod } from '../../test/support/mongod.js';
import type { Workshop } from '../logs/workshop.js';
import { folderMb, medians, peakMb } from '../measure.js';
import { report } from '../report.js';

// Asks the built server the same questions on SQLite and on an indexed mongod, through the same tools.

const START = Date.UTC(2026, 0, 5);
const RUNS = 4;
const REQUEST_STEPS = 10;

export async function traceQueries(shop: Workshop): Promise<void> {
  const dir = shop.emptyStore();
  const mongod = HAS_MONGOD ? await startMongod() : null;
  const servers: Server[] = [];
  try {
    record(dir, shop.lines);
    const store = openStore({ dir, readOnly: true });
    let textBytes = 0;
    for (const document of exportTraces(store.traces)) textBytes += JSON.stringify(document).length + 1;
    report({
      measure: 'Trace documents, indexed',
      ours: folderMb(dir),
      unit: 'MB',
      peer: ['JSON Lines', textBytes / 1e6],
    });
    if (mongod) await exportTracesToMongo(store.traces, `${mongod.url}/bench`);
    store.close();

    servers.push(await connect(dir, ['--read-only']));
    if (mongod)
      servers.push(await connect(dir, ['--read-only'], { CONSOLE_TRACE_MONGODB_URL: `${mongod.url}/bench` }));
    for (const [label, input] of Object.entries(findsOver(shop.lines))) {
      const [ours, theirs] = await compare(servers, 'traces_mongodb_find', input, 41);
      const peer = theirs === undefined ? {} : { peer: ['`mongod`', theirs] as [string, number], target: 3 };
      report({ measure: `Trace find, ${label}`, ours: ours!, unit: 'ms', ...peer });
    }
    for (const [label, input] of Object.entries(GROUPS)) {
      const [ours] = await compare(servers.slice(0, 1), 'traces_mongodb_aggregate', input, 1);
      report({ measure: `\`$group\` over all, ${label}`, ours: ours!, unit: 'ms', target: 8500 });
    }
    report({
      measure: 'Peak memory of the server and its query process',
      ours: treePeakMb(servers[0]!.pid),
      unit: 'MB',
      target: 500,
    });
  } finally {
    for (const server of servers) await server.close();
    await mongod?.stop();
  }
}

type Questions = Record<string, Record<string, unknown>>;

function findsOver(documents: number): Questions {
  const middle = Math.floor(documents / 2 / REQUEST_STEPS) * REQUEST_STEPS;
  return {
    'by id': { query: { rawId: idOf(middle) } },
    'by parent': { query: { parentId: idOf(middle) } },
    'by action': { query: { 'rawTrace.action': 'variableAssignment' } },
    'by function': { query: { 'rawTrace.functionName': 'step77' } },
    'by variable': { query: { 'rawTrace.variableName': 'total13' } },
    'by run': { query: { process_id: RUNS } },
    'by time': { query: { 'rawTrace.timestamp': { $gte: timeOf(middle), $lt: timeOf(middle + 80) } } },
    'latest calls': {
      query: { 'rawTrace.action': 'functionCall' },
      sort: { 'rawTrace.timestamp': -1 },
      limit: 20,
    },
  };
}

const BY_COUNT = { $sort: { count: -1, _id: 1 } };
const GROUPS: Questions = {
  'count by action': { pipeline: [{ $group: { _id: '$rawTrace.action', count: { $sum: 1 } } }, BY_COUNT] },
  'time by function': {
    pipeline: [
      {
        $group: {
          _id: '$rawTrace.functionName',
          count: { $sum: 1 },
          longest: { $max: '$rawTrace.duration' },
        },
      },
      BY_COUNT,
    ],
  },
  'a group for each document': {
    pipeline: [{ $group: { _id: '$rawId', count: { $sum: 1 } } }, { $count: 'groups' }],
  },
};

/** Gives each server's median time, having checked that they all find the same documents. */
async function compare(
  servers: Server[],
  tool: string,
  input: Questions[string],
  rounds: number,
): Promise<number[]> {
  let expected: unknown;
  const asking = servers.map((server) => async () => {
    const began = performance.now();
    const text = await server.call(tool, input);
    const ms = performance.now() - began;
    const reply = JSON.parse(text) as { count: number };
    if (reply.count === 0 || !isDeepStrictEqual(reply, (expected ??= reply))) {
      throw new Error(`${JSON.stringify(input)} gave: ${text.slice(0, 500)}`);
    }
    return ms;
  });
  return medians(rounds, ...asking);
}

/** Stores the traces as a recorder would. */
function record(dir: string, documents: number): void {
  const writer = openWriter({ dir });
  for (let index = 0, count = 1; count <= RUNS; count++) {
    const run = writer.startRun({ name: 'api', command: 'node server.js' });
    for (const end = (documents * count) / RUNS; index < end;) {
      run.appendTraces(
        Array.from({ length: Math.min(2000, Math.ceil(end - index)) }, () => recordAt(index++)),
      );
    }
  }
  writer.close();
}

/** Each request is a call with nine steps below it. */
function recordAt(index: number): TraceRecord {
  const step = index % REQUEST_STEPS;
  const request = (index - step) / REQUEST_STEPS;
  const fields =
    step < 6
      ? {
          functionName: step === 0 ? 'handle' : `step${(request * 5 + step) % 500}`,
          params: [{ id: request, path: `/orders/${request}` }, step],
          duration: ((index * 7919) % 10_000) / 1000,
          result: { status: 200 },
        }
      : { variableName: `total${request % 200}`, value: index };
  const action = step < 6 ? 'functionCall' : step < 9 ? 'variableDeclaration' : 'variableAssignment';
  const id = idOf(index);
  return {
    rawId: id,
    parentId: step === 0 ? null : idOf(index - step),
    rawTrace: { id, action, timestamp: timeOf(index), ...fields, file: 'src/orders.js', line: 10 + step },
  };
}

function idOf(index: number): string {
  return `k3f9x0q2m-${index.toString(36).padStart(5, '0')}`;
}

function timeOf(index: number): number {
  return START + Math.floor(index / 4);
}

function treePeakMb(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.reduce((total, child) => total + treePeakMb(Number(child)), peakMb(pid));
}
