import type { StageName } from '../guards.js';
import type { Scope } from './expression.js';
import { compileFilter } from './filter.js';
import { integer, refuse } from './operands.js';
import { compileAddFields, compileProjection } from './projection.js';
import { compileFacet } from './stages/facet.js';
import { compileGroup } from './stages/group.js';
import { compileSort } from './stages/sort.js';
import { drain, mapping, streaming, type Stage } from './stages/stage.js';
import { compileUnwind } from './stages/unwind.js';
import { isDocument, type Document } from './values.js';

export interface Environment {
  scope: Scope;
  /** `$lookup` needs the collection, of which the other stages know nothing. */
  compileLookup(specification: unknown, scope: Scope): Stage;
}

/** Compiles the stage at `index` of a pipeline that has passed the guards. */
export function compileStage(pipeline: readonly Document[], index: number, environment: Environment): Stage {
  const { scope } = environment;
  const [name, specification] = stageOf(pipeline[index]);
  switch (name) {
    case '$match': {
      const matches = compileFilter(specification, scope);
      return streaming((document, next) => !matches(document) || next.push(document));
    }
    case '$project':
      return mapping(compileProjection(specification, scope));
    case '$addFields':
      return mapping(compileAddFields(specification, scope));
    case '$group':
      return compileGroup(specification, scope);
    case '$sort':
      return compileSort(specification, demandOf(pipeline.slice(index + 1)));
    case '$sortByCount': {
      const isExpression = /^\$/.test(
        isDocument(specification) ? `${Object.keys(specification)[0]}` : `${specification}`,
      );
      if (!isExpression) refuse(name, 'a path such as "$rawTrace.action", or an operator', specification);
      const group = compileGroup({ _id: specification, count: { $sum: 1 } }, scope);
      const sort = compileSort({ count: -1 }, demandOf(pipeline.slice(index + 1)));
      return (next) => group(sort(next));
    }
    case '$limit':
      return limiting(integer(name, specification, 1));
    case '$skip':
      return skipping(integer(name, specification, 0));
    case '$count':
      return counting(specification);
    case '$unwind':
      return compileUnwind(specification);
    case '$lookup':
      return environment.compileLookup(specification, scope);
    case '$facet':
      return compileFacet(specification, (stages) =>
        stages.map((_, i) => compileStage(stages, i, environment)),
      );
  }
}

export function stageOf(stage: Document | undefined): [StageName, unknown] {
  return Object.entries(stage ?? {})[0] as [StageName, unknown];
}

/** How many documents these stages can use, at most. */
export function demandOf(stages: readonly Document[]): number {
  let skipped = 0;
  for (const [name, specification] of stages.map(stageOf)) {
    if (name === '$limit') return skipped + integer(name, specification, 1);
    if (name === '$skip') skipped += integer(name, specification, 0);
    else if (name !== '$project' && name !== '$addFields' && name !== '$lookup') break;
  }
  return Infinity;
}

function limiting(limit: number): Stage {
  return (next) => {
    let passed = 0;
    return { push: (document) => next.push(document) && ++passed < limit, end: () => next.end() };
  };
}

function skipping(count: number): Stage {
  return (next) => {
    let seen = 0;
    return { push: (document) => ++seen <= count || next.push(document), end: () => next.end() };
  };
}

function counting(field: unknown): Stage {
  if (typeof field !== 'string' || !/^[^$.\0][^.\0]*$/.test(field) || field === '_id') {
    refuse('$count', 'a plain name for the count, such as "total"', field);
  }
  return (next) => {
    let count = 0;
    return { push: () => ++count > 0, end: () => drain(count > 0 ? [{ [field]: count }] : [], next) };
  };
}
