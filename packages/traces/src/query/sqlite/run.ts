import { openStore, type TraceStore } from '@console-mcp/storage';
import { NO_VARIABLES } from '../evaluate/expression.js';
import { compileFindProjection } from '../evaluate/find-projection.js';
import { compileRegex } from '../evaluate/regex.js';
import type { Document } from '../evaluate/values.js';
import { revive } from '../extended-json.js';
import type { Request } from '../request.js';
import { ResultBuilder, type TraceResult } from '../result.js';
import { compileSearch } from './search.js';

/** Gives a function that evaluates requests on this thread, however long they take. */
export function openSqlite(dir: string): (request: Request) => TraceResult {
  const { traces } = openStore({ dir, readOnly: true });
  return (request) => evaluate(request, traces);
}

function evaluate(plain: Request, traces: TraceStore): TraceResult {
  const request = revive(plain, { regex: compileRegex, objectId: ($oid) => ({ $oid }) });
  const result = new ResultBuilder(request);
  // One more than the limit tells whether there are more.
  const pipeline = [
    ...('pipeline' in request ? request.pipeline : selectionOf(request)),
    { $limit: request.limit + 1 },
  ];
  const project =
    'pipeline' in request ? undefined : compileFindProjection(request.projection, request.filter);
  const search = compileSearch(pipeline, traces, NO_VARIABLES);
  traces.snapshot(() =>
    search({ push: (document) => result.add(project?.(document) ?? document), end() {} }),
  );
  return result.finish();
}

function selectionOf({ filter, sort }: { filter: Document; sort: Document }): Document[] {
  return Object.keys(sort).length > 0 ? [{ $match: filter }, { $sort: sort }] : [{ $match: filter }];
}
