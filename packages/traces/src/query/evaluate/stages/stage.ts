import type { Document } from '../values.js';

/**
 * Documents are pushed through a pipeline, so that one pass feeds every facet and only `$sort` and
 * `$group` hold anything.
 */
export interface Sink {
  /** False when no more documents are wanted. */
  push(document: Document): boolean;
  end(): void;
}

/** Starts one run of a stage, which feeds `next`. */
export type Stage = (next: Sink) => Sink;

export function connect(stages: readonly Stage[], last: Sink): Sink {
  return stages.reduceRight((next, stage) => stage(next), last);
}

/** A stage that holds nothing back. */
export function streaming(push: (document: Document, next: Sink) => boolean): Stage {
  return (next) => ({ push: (document) => push(document, next), end: () => next.end() });
}

export function mapping(map: (document: Document) => Document): Stage {
  return streaming((document, next) => next.push(map(document)));
}

export function collectInto(documents: Document[]): Sink {
  return { push: (document) => documents.push(document) > 0, end() {} };
}

export function drain(documents: Iterable<Document>, sink: Sink): void {
  for (const document of documents) if (!sink.push(document)) break;
  sink.end();
}
