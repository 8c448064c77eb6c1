import type { Document } from './evaluate/values.js';

export interface TraceResult {
  /** Plain JSON. A date is its ISO 8601 text. */
  documents: Record<string, unknown>[];
  /** The limit that was applied. */
  limit: number;
  /** Why there are documents that are not given, if there are. */
  cutBy: 'limit' | 'bytes' | null;
}

/** A query was valid, but passed a limit or could not reach its database. The message says what to do. */
export class TraceQueryError extends Error {
  override name = 'TraceQueryError';
}

export function limitPassed(limit: string): TraceQueryError {
  return new TraceQueryError(
    `The query was stopped at its ${limit}. Begin with a filter on an indexed field (rawId, parentId, process_id, ` +
      'process_name, rawTrace.action, .functionName, .variableName, .timestamp), put $limit after $sort and before ' +
      '$lookup, and count rather than $push.',
  );
}

/** Takes documents up to the limits on their number and size. */
export class ResultBuilder {
  readonly #result: TraceResult;
  #room: number;

  constructor({ limit, maxBytes }: { limit: number; maxBytes: number }) {
    this.#result = { documents: [], limit, cutBy: null };
    this.#room = maxBytes;
  }

  /** False once it is full. */
  add(document: Document): boolean {
    const result = this.#result;
    if (result.documents.length === result.limit) result.cutBy = 'limit';
    else if ((this.#room -= Buffer.byteLength(JSON.stringify(document)) + 1) < 0) result.cutBy = 'bytes';
    else result.documents.push(document);
    return result.cutBy === null;
  }

  finish(): TraceResult {
    return this.#result;
  }
}
