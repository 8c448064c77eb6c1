import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { openStore, openWriter, type TraceRecord } from '@console-mcp/storage';
import { exportTraces, exportTracesToMongo } from '@console-mcp/traces';
import { HAS_MONGOD, startMongod } from '../../test/support/mongod.js';

// Asks the built server the same questions on SQLite and on an indexed mongod, through the same tools.

export interface QueryFigure {
  name: string;
  sqliteMs: number;
  /** These are null without a `mongod` on the PATH, or where it passed the time limit. */
  mongodMs: number | null;
  ratio: number | null;
  sameDocuments: boolean | null;
}

export interface TraceQueryFigures {
  documents: number;
  /** By CPU time. */
  storedPerSecond: number;
  bytesPerDocument: number;
  /** The store with its indexes, over the same documents as JSON Lines. */
  sizeRatio: number;
  finds: QueryFigure[];
  groups: QueryFigure[];
  /** The peak resident memory of the server plus that of its query process, on SQLite. Null off Linux. */
  peakMemoryMb: number | null;
}

const SERVER = fileURLToPath(new URL('../../apps/console-mcp/dist/console-mcp.js', import.meta.url));
const START = Date.UTC(2026, 0, 5);
const RUNS = 4;
const REQUEST_STEPS = 10;

export async function measureTraceQueries(documents = 1_000_000): Promise<TraceQueryFigures> {
  const dir = mkdtempSync(join(tmpdir(), 'console-mcp-bench-'));
  const mongod = HAS_MONGOD ? await startMongod() : null;
  const servers: Server[] = [];
  try {
    const cpuSeconds = record(dir, documents);
    const bytes = statSync(join(dir, 'console_logs.db')).size;
    const store = openStore({ dir, readOnly: true });
    let textBytes = 0;
    for (const document of exportTraces(store.traces)) textBytes += JSON.stringify(document).length + 1;
    if (mongod) await exportTracesToMongo(store.traces, `${mongod.url}/bench`);
    store.close();

    servers.push(await connect({ CONSOLE_LOG_DIR: dir }));
    if (mongod)
      servers.push(await connect({ CONSOLE_LOG_DIR: dir, CONSOLE_TRACE_MONGODB_URL: `${mongod.url}/bench` }));
    const finds = await compare(servers, 'traces_mongodb_find', findsOver(documents), 41);
    const groups = await compare(servers, 'traces_mongodb_aggregate', GROUPS, 1);
    return {
      documents,
      storedPerSecond: Math.round(documents / cpuSeconds),
      bytesPerDocument: Math.round(bytes / documents),
      sizeRatio: bytes / textBytes,
      finds,
      groups,
      peakMemoryMb: process.platform === 'linux' ? peakMemoryMb(servers[0]!.pid) : null,
    };
  } finally {
    for (const { client } of servers) await client.close();
    await mongod?.stop();
    rmSync(dir, { recursive: true, force: true });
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

/** Takes turns between the servers, so that both meet the same load, and gives the medians. */
async function compare(
  servers: Server[],
  name: string,
  questions: Questions,
  rounds: number,
): Promise<QueryFigure[]> {
  const figures: QueryFigure[] = [];
  for (const [label, input] of Object.entries(questions)) {
    const sides = servers.map(({ client }) => ({ client, times: [] as number[], reply: '' }));
    for (let round = 0; round < rounds; round++) {
      for (const side of sides) {
        const start = performance.now();
        const { content, isError } = await side.client.callTool({ name, arguments: input });
        side.times.push(performance.now() - start);
        side.reply = (content as { text: string }[])[0]!.text;
        if (isError || JSON.parse(side.reply).count === 0) {
          if (side === sides[0] || !side.reply.includes('time limit'))
            throw new Error(`${label}: ${side.reply}`);
          sides.pop();
        }
      }
    }
    const [sqliteMs = NaN, mongodMs = null] = sides.map(
      ({ times }) => times.sort((a, b) => a - b)[rounds >> 1],
    );
    const [ours, theirs] = sides.map(({ reply }) => JSON.parse(reply) as unknown);
    figures.push({
      name: label,
      sqliteMs,
      mongodMs,
      ratio: mongodMs && sqliteMs / mongodMs,
      sameDocuments: mongodMs === null ? null : isDeepStrictEqual(ours, theirs),
    });
  }
  return figures;
}

/** Stores the traces as a recorder would, and gives the CPU seconds that storing took. */
function record(dir: string, documents: number): number {
  const writer = openWriter({ dir });
  let microseconds = 0;
  for (let index = 0, count = 1; count <= RUNS; count++) {
    const run = writer.startRun({ name: 'api', command: 'node server.js' });
    for (const end = (documents * count) / RUNS; index < end;) {
      const records = Array.from({ length: Math.min(2000, Math.ceil(end - index)) }, () => recordAt(index++));
      const before = process.cpuUsage();
      run.appendTraces(records);
      const { user, system } = process.cpuUsage(before);
      microseconds += user + system;
    }
  }
  writer.close();
  return microseconds / 1e6;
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

interface Server {
  client: Client;
  pid: number;
}

async function connect(env: Record<string, string>): Promise<Server> {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [SERVER, '--read-only'],
    env,
  });
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  return { client, pid: transport.pid! };
}

function peakMemoryMb(pid: number): number {
  const own = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return Math.round(children.reduce((total, child) => total + peakMemoryMb(Number(child)), own));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { finds, groups, ...totals } = await measureTraceQueries(Number(process.argv[2] ?? 1_000_000));
  console.log(totals);
  console.table([...finds, ...groups]);
}
