import { InputError } from '@console-mcp/core';
import { openStore, StoreError, type TraceStore } from '@console-mcp/storage';
import { NO_VARIABLES } from '../evaluate/expression.js';
import { compileFindProjection } from '../evaluate/find-projection.js';
import { compileRegex } from '../evaluate/regex.js';
import type { Document } from '../evaluate/values.js';
import { revive } from '../extended-json.js';
import type { Request } from '../request.js';
import { limitPassed, ResultBuilder, type TraceResult } from '../result.js';
import { compileSearch } from './search.js';

/** Gives a function that evaluates requests on this thread, however long they take. */
export function openSqlite(dir: string): (request: Request) => TraceResult {
  const { traces } = openStore({ dir, readOnly: true });
  return (request) => {
    try {
      return evaluate(request, traces);
    } catch (error) {
      if (error instanceof StoreError || error instanceof InputError) throw error;
      const { message } = error as Error;
      if (/^Invalid \w+ length|maximum size exceeded/.test(message)) throw limitPassed('memory limit');
      // mingo's errors have no class that it exports.
      throw new InputError(`The query cannot be evaluated: ${message}`);
    }
  };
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
