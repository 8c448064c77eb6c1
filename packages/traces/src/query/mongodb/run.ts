import type { Sort } from 'mongodb';
import { compileOrder } from '../evaluate/order.js';
import type { Document } from '../evaluate/values.js';
import { revive } from '../extended-json.js';
import type { Request } from '../request.js';
import { ResultBuilder, type TraceResult } from '../result.js';
import { connectToMongo, explainMongoFault, type MongoConnection } from './connection.js';
import { toPlainJson } from './plain-json.js';

/** Gives a function that runs requests. It sends no command but `find` and `aggregate`, with their cursors. */
export async function openMongo(
  url: string,
  maxTimeMS: number,
): Promise<(request: Request) => Promise<TraceResult>> {
  const connection = await connectToMongo(url);
  return (request) =>
    query(connection, request, maxTimeMS).catch((error) => Promise.reject(explainMongoFault(error, url)));
}

async function query(
  { driver, collection }: MongoConnection,
  plain: Request,
  maxTimeMS: number,
): Promise<TraceResult> {
  const request = revive(plain, {
    regex: (pattern, options) => new driver.BSONRegExp(pattern, options),
    objectId: (hex) => new driver.ObjectId(hex),
  });
  // One more than the limit tells whether there are more; one more again ends the cursor in one batch.
  const limit = request.limit + 1;
  const options = { maxTimeMS, batchSize: limit + 1 };
  const cursor =
    'pipeline' in request
      ? collection.aggregate([...request.pipeline, { $limit: limit }], options)
      : collection.find(request.filter, {
          ...options,
          limit,
          projection: request.projection,
          sort: checkedSort(request.sort),
        });
  const result = new ResultBuilder(request);
  for await (const document of cursor) if (!result.add(toPlainJson(document, driver) as Document)) break;
  return result.finish();
}

/** The driver accepts more forms than MongoDB's language has. */
function checkedSort(sort: Document): Sort | undefined {
  if (Object.keys(sort).length === 0) return undefined;
  compileOrder(sort);
  return sort as Sort;
}
