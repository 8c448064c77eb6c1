import type { TraceDocument } from '@console-mcp/core';
import type { TraceStore } from '@console-mcp/storage';
import type { AnyBulkWriteOperation, Document } from 'mongodb';
import { isDocument } from '../query/evaluate/values.js';
import { connectToMongo, explainMongoFault, type MongoConnection } from '../query/mongodb/connection.js';
import { OWN_ID_PREFIX } from '../query/mongodb/plain-json.js';
import { exportTraces, type TraceSelection } from './export.js';
import type { TransferCounts } from './import.js';

const BATCH_DOCUMENTS = 2000;

/** The fields that are indexed in SQLite. */
const INDEXED = [
  'rawId',
  'parentId',
  'process_name',
  'process_id',
  'rawTrace.id',
  'rawTrace.action',
  'rawTrace.functionName',
  'rawTrace.variableName',
  'rawTrace.timestamp',
];

/**
 * Copies traces into the collection `traces`, and indexes it. Repeating it adds nothing, and
 * completes an export that was cut short. A call that has ended or gained children since is updated.
 */
export async function exportTracesToMongo(
  traces: TraceStore,
  url: string,
  selection?: TraceSelection,
): Promise<TransferCounts & { updated: number }> {
  const connection = await connectToMongo(url);
  const counts = { added: 0, updated: 0, skipped: 0 };
  const explained = <T>(work: Promise<T>) =>
    work.catch((error) => Promise.reject(explainMongoFault(error, url)));
  try {
    await explained(ensureIndexes(connection, ['rawId']));
    for (const batch of inBatches(exportTraces(traces, selection))) {
      const { insertedCount, modifiedCount } = await explained(writeBatch(connection, batch));
      counts.added += insertedCount;
      counts.updated += modifiedCount;
      counts.skipped += batch.length - insertedCount - modifiedCount;
    }
    await explained(ensureIndexes(connection, INDEXED));
    return counts;
  } finally {
    await connection.client.close();
  }
}

/** Leaves alone a field that has an index already, under whatever name and options. */
async function ensureIndexes({ collection }: MongoConnection, fields: string[]): Promise<void> {
  const existing = await collection.indexes().catch((error: { codeName?: string }) => {
    if (error.codeName === 'NamespaceNotFound') return [];
    throw error;
  });
  const missing = fields.filter((field) => !existing.some(({ key }) => Object.keys(key)[0] === field));
  if (missing.length > 0) await collection.createIndexes(missing.map((field) => ({ key: { [field]: 1 } })));
}

async function writeBatch(
  { collection, driver }: MongoConnection,
  batch: TraceDocument[],
): Promise<{ insertedCount: number; modifiedCount: number }> {
  const found = await collection
    .find({ rawId: { $in: batch.map(({ rawId }) => rawId) } }, { projection: { rawId: 1, children: 1 } })
    .toArray();
  const known = new Map<string, Document>(found.map((stored) => [stored.rawId, stored]));
  const operations = batch.flatMap((document): AnyBulkWriteOperation[] => {
    const { _id: given, ...fields } = toBson(document) as Document;
    const ownId = OWN_ID_PREFIX + document.rawId;
    const stored = known.get(document.rawId);
    if (!stored) {
      const _id = given == null ? ownId : driver.BSON.EJSON.deserialize({ given }).given;
      return [{ insertOne: { document: { _id, ...fields } } }];
    }
    // What another program stored is not ours to change.
    if (stored._id !== ownId) return [];
    if (Array.isArray(stored.children) && fields.children) {
      // The earliest children may have been pruned here since the last export.
      const ours = new Set(fields.children);
      fields.children = [...stored.children.filter((id) => !ours.has(id)), ...ours];
    }
    return [{ replaceOne: { filter: { _id: ownId } as Document, replacement: { _id: ownId, ...fields } } }];
  });
  return operations.length > 0
    ? collection.bulkWrite(operations, { ordered: false })
    : { insertedCount: 0, modifiedCount: 0 };
}

/** BSON has no NUL in a key, and the driver takes an object with `_bsontype` for one of its own. */
function toBson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toBson);
  if (!isDocument(value)) return value;
  const entries = Object.entries(value).map(
    ([key, inner]) => [key.replaceAll('\0', '␀'), toBson(inner)] as const,
  );
  return '_bsontype' in value ? new Map(entries) : Object.fromEntries(entries);
}

function* inBatches(documents: Iterable<TraceDocument>): Generator<TraceDocument[]> {
  let batch: TraceDocument[] = [];
  for (const document of documents) {
    if (batch.push(document) < BATCH_DOCUMENTS) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
