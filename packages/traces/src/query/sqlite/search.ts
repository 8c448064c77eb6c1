import type { StoredTrace, TraceStore } from '@console-mcp/storage';
import type { Scope } from '../evaluate/expression.js';
import { compileStage, demandOf, stageOf, type Environment } from '../evaluate/pipeline.js';
import { compileSort } from '../evaluate/stages/sort.js';
import { connect, mapping } from '../evaluate/stages/stage.js';
import type { Document } from '../evaluate/values.js';
import { intersect, narrowFilter } from './conditions.js';
import { fieldsUsedBy } from './fields.js';
import { compileLookup, type Search } from './lookup.js';

/** These stages pass documents on unchanged. */
const SELECTING = new Set(['$match', '$sort', '$skip', '$limit']);
const STORED = Symbol('stored trace');
type Selected = Document & { [STORED]?: StoredTrace };

/**
 * Compiles a pipeline over the stored traces. Its leading `$match` stages go to the indexes, and
 * until a stage does more than select, only the fields that select are decoded.
 */
export function compileSearch(pipeline: readonly Document[], traces: TraceStore, scope: Scope): Search {
  const environment: Environment = {
    scope,
    compileLookup: (specification, outer) =>
      compileLookup(specification, outer, (stages, inner) => compileSearch(stages, traces, inner)),
  };
  const stages = pipeline.map((_, index) => compileStage(pipeline, index, environment));
  const countWhile = (test: (name: string) => boolean) => {
    const end = pipeline.findIndex((stage) => !test(stageOf(stage)[0]));
    return end < 0 ? pipeline.length : end;
  };

  const matches = countWhile((name) => name === '$match');
  const leading = pipeline.slice(
    0,
    countWhile((name) => name === '$match' || name === '$sort'),
  );
  const narrow = narrowFilter({ $and: leading.map((stage) => stage.$match ?? {}) }, scope);

  let isPresorted = false;
  const sort = pipeline[matches]?.$sort as Document | undefined;
  const demand = demandOf(pipeline.slice(sort ? matches + 1 : matches));
  const [sortPath, direction] = Object.entries(sort ?? {})[0] ?? [];
  const timeOrder =
    sortPath === 'rawTrace.timestamp' && demand < Infinity ? (direction as 1 | -1) : undefined;
  if (timeOrder) stages[matches] = compileSort(sort, demand, () => isPresorted);

  const selecting = countWhile((name) => SELECTING.has(name));
  const laterFields = fieldsUsedBy(pipeline.slice(selecting), true);
  const firstFields = selecting === 0 ? laterFields : fieldsUsedBy(pipeline.slice(0, selecting), false);
  if (selecting > 0) {
    stages.splice(
      selecting,
      0,
      mapping((document: Selected) => document[STORED]!.read(laterFields)),
    );
  }

  return (sink, within = [{}]) => {
    const first = connect(stages, sink);
    const expected = sort && !timeOrder ? undefined : Math.min(demand + 1, 256);
    const scan = traces.scan({ anyOf: intersect(narrow(), within), timeOrder, expected });
    isPresorted = scan.inTimeOrder;
    for (const trace of scan) {
      const document: Selected = trace.read(firstFields);
      if (selecting > 0) document[STORED] = trace;
      if (!first.push(document)) break;
    }
    first.end();
  };
}
