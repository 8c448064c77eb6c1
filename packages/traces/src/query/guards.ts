import { InputError } from '@console-mcp/core';
import { isDocument, show, type Document } from './evaluate/values.js';

export const COLLECTION = 'traces';

const STAGES = [
  '$match',
  '$group',
  '$sort',
  '$project',
  '$limit',
  '$skip',
  '$unwind',
  '$lookup',
  '$count',
  '$facet',
  '$addFields',
  '$sortByCount',
] as const;
export type StageName = (typeof STAGES)[number];

const SCRIPTS = new Set(['$where', '$function', '$accumulator', '$code']);
/** Stages that write or reach another collection. They are refused even where no stage can stand. */
const ESCAPES = new Set(['$out', '$merge', '$unionWith', '$graphLookup']);
const MAX_DEPTH = 100;
const MAX_STAGES = 1000;

const INSTEAD = new Map([
  ['$set', '$addFields'],
  ['$unset', '$project with 0'],
  ['$replaceRoot', '$project'],
  ['$replaceWith', '$project'],
  ['$sample', '$limit'],
  ['$bucket', '$group'],
  ['$graphLookup', '$lookup'],
]);

/** Refuses scripts and writing stages wherever they stand in a filter, projection, sort or pipeline. */
export function guardOperators(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new InputError(`The query is nested more than ${MAX_DEPTH} levels deep.`);
  for (const [key, inner] of Object.entries(value)) {
    if (SCRIPTS.has(key)) {
      throw new InputError(`${key} is not allowed, as it runs a script. Use query operators or $expr.`);
    }
    if (ESCAPES.has(key)) throw refusedStage(key);
    guardOperators(inner, depth + 1);
  }
}

/** Accepts the allowed stages only, also within `$facet` and `$lookup`. */
export function guardPipeline(pipeline: unknown): asserts pipeline is Document[] {
  if (!Array.isArray(pipeline)) {
    throw new InputError(
      `A pipeline is an array of stages, such as [{"$count":"total"}]; got ${show(pipeline)}.`,
    );
  }
  if (pipeline.length > MAX_STAGES) {
    throw new InputError(`A pipeline has at most ${MAX_STAGES} stages; got ${pipeline.length}.`);
  }
  for (const stage of pipeline) guardStage(stage);
}

function guardStage(stage: unknown): void {
  const names = isDocument(stage) ? Object.keys(stage) : [];
  const refused = names.find((name) => !STAGES.includes(name as StageName));
  if (refused !== undefined) throw refusedStage(refused);
  if (!isDocument(stage) || names.length !== 1) {
    throw new InputError(`A stage is an object with one key, such as {"$limit":5}; got ${show(stage)}.`);
  }
  if (isDocument(stage.$facet)) Object.values(stage.$facet).forEach(guardPipeline);
  if ('$lookup' in stage) {
    const { from, pipeline = [] } = isDocument(stage.$lookup) ? stage.$lookup : ({} as Document);
    guardPipeline(pipeline);
    if (from !== COLLECTION) {
      throw new InputError(`$lookup from ${show(from)} is not allowed. Use "from": "${COLLECTION}".`);
    }
  }
}

function refusedStage(name: string): InputError {
  const hint = INSTEAD.has(name) ? ` Use ${INSTEAD.get(name)} instead.` : '';
  return new InputError(
    `The stage ${name.slice(0, 100)} is not allowed.${hint} Queries are read-only, with these stages: ${STAGES.join(', ')}.`,
  );
}
