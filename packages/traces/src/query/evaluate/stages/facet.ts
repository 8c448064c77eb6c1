import { InputError } from '@console-mcp/core';
import { parseName } from '../paths.js';
import { isDocument, show, type Document } from '../values.js';
import { collectInto, connect, drain, type Stage } from './stage.js';

export function compileFacet(specification: unknown, compile: (pipeline: Document[]) => Stage[]): Stage {
  const entries = (isDocument(specification) ? Object.entries(specification) : []) as [string, Document[]][];
  if (entries.length === 0 || entries.some(([, pipeline]) => pipeline.some((stage) => '$facet' in stage))) {
    throw new InputError(
      `$facet takes names, each with a pipeline that has no $facet of its own; got ${show(specification)}.`,
    );
  }
  const facets = entries.map(([name, pipeline]) => ({ name: parseName(name), stages: compile(pipeline) }));

  return (next) => {
    const runs = facets.map(({ name, stages }) => {
      const documents: Document[] = [];
      return { name, documents, sink: connect(stages, collectInto(documents)), open: true };
    });
    return {
      push(document) {
        for (const run of runs) run.open &&= run.sink.push(document);
        return runs.some(({ open }) => open);
      },
      end() {
        for (const { sink } of runs) sink.end();
        drain([Object.fromEntries(runs.map(({ name, documents }) => [name, documents]))], next);
      },
    };
  };
}
