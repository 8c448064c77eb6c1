import { checkTraceDocument, InputError, type TraceDocument } from '@console-mcp/core';
import type { TraceStore } from '@console-mcp/storage';
import { wrappedNumber } from '../query/extended-json.js';
import { readLines } from './lines.js';
import { redactDocument } from './redact-document.js';

export interface TransferCounts {
  added: number;
  /** Those whose `rawId` was there already. */
  skipped: number;
}

/** MongoDB's limit. */
const MAX_DEPTH = 100;
const BATCH_DOCUMENTS = 5000;
const BATCH_CHARACTERS = 4_000_000;

/**
 * Stores the documents of a JSON Lines stream, with secrets redacted. A bad line is an `InputError`
 * that names it, and then nothing is stored.
 */
export async function importTraces(
  traces: TraceStore,
  input: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  { redact = true }: { redact?: boolean } = {},
): Promise<TransferCounts> {
  let read = 0;
  async function* batches(): AsyncGenerator<TraceDocument[]> {
    let batch: TraceDocument[] = [];
    let characters = 0;
    for await (const lines of readLines(input)) {
      for (const { text, number } of lines) {
        batch.push(parseLine(text, number, redact));
        read++;
        if (batch.length < BATCH_DOCUMENTS && (characters += text.length) < BATCH_CHARACTERS) continue;
        yield batch;
        [batch, characters] = [[], 0];
      }
    }
    yield batch;
  }
  const added = await traces.import(batches());
  return { added, skipped: read - added };
}

function parseLine(text: string, number: number, redact: boolean): TraceDocument {
  try {
    const document: unknown = JSON.parse(text);
    checkTraceDocument(document);
    checkDepth(document);
    // mongoexport wraps a number of this size.
    const { rawTrace } = document;
    rawTrace.timestamp = wrappedNumber(rawTrace.timestamp) ?? rawTrace.timestamp;
    return redact ? redactDocument(document) : document;
  } catch (error) {
    // The parser's message would quote the line, secrets and all.
    const reason = error instanceof SyntaxError ? 'not valid JSON' : (error as Error).message;
    throw new InputError(
      `Line ${number} is not a trace document (${reason}). Each line is one object such as ` +
        '{"rawId":"a","parentId":null,"children":[],"rawTrace":{"id":"a","action":"functionCall","timestamp":0}}. ' +
        'Nothing was imported.',
    );
  }
}

function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new InputError(`it is nested more than ${MAX_DEPTH} levels deep`);
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}
