import type { Store } from '@console-mcp/storage';
import { openTraceQueries, type TraceQueries, type TraceResult } from '@console-mcp/traces';
import { count } from '../fields.js';
import { shorten } from '../render/clip.js';
import type { ListPolicy, ToolContext } from '../tool.js';
import { hotNotice, unknownField, whyNoTraces } from './gaps.js';

export interface TraceReply {
  /** Documents were left out for their size, even with no `max_bytes`. */
  truncated?: true;
  truncation?: string;
  success: true;
  count: number;
  limit: number;
  /** Given only where the limit or the size left documents out. */
  has_more?: true;
  note?: string;
  documents: Record<string, unknown>[];
}

/** Above the largest `max_bytes`, so that one large document can be clipped to fit. */
const MAX_RESULT_BYTES = 4_000_000;

export const limit = count(100);

const list: ListPolicy<unknown, TraceReply> = {
  noun: 'documents',
  maxBytes: 80_000,
  advice: 'project fewer fields or $skip',
  length: ({ documents }) => documents.length,
  cut(reply, { keep, clip: length }) {
    // A document is clipped only where not even one would fit whole.
    const documents = reply.documents
      .slice(0, keep)
      .map((whole) => (keep === 1 ? shorten(whole, length) : whole));
    return { ...reply, count: documents.length, documents };
  },
};

/** What the two tools share. */
export const TRACE_TOOL = {
  toolset: 'traces',
  effect: 'reads',
  list,
  renderError: (error: string): string => JSON.stringify({ success: false, error }),
} as const;

const opened = new WeakMap<Store, { mongodbUrl: string | undefined; queries: TraceQueries }>();

export async function ask(
  { store, env }: ToolContext,
  text: string | undefined,
  query: (queries: TraceQueries, bounds: { maxBytes: number }) => Promise<TraceResult>,
): Promise<TraceReply> {
  const mongodbUrl = env.CONSOLE_TRACE_MONGODB_URL?.trim() || undefined;
  let source = opened.get(store);
  if (!source || source.mongodbUrl !== mongodbUrl) {
    source = { mongodbUrl, queries: openTraceQueries({ dir: store.dir, mongodbUrl }) };
    opened.set(store, source);
  }
  const { documents, limit, cutBy } = await query(source.queries, { maxBytes: MAX_RESULT_BYTES });
  const cause = documents.length === 0 && !cutBy && !mongodbUrl && (await whyNone(store, text));
  const hot = !mongodbUrl && hotNotice(store.traces, {});
  const note = cause || (hot && `The ${hot}. Documents with the action functionSummary have their totals.`);
  return {
    ...(cutBy === 'bytes' && {
      truncated: true,
      truncation: `documents past ${MAX_RESULT_BYTES} bytes left out; ${list.advice}`,
    }),
    success: true,
    count: documents.length,
    limit,
    ...(cutBy && { has_more: true }),
    ...(note && { note }),
    documents,
  };
}

async function whyNone(store: Store, query: string | undefined): Promise<string | undefined> {
  const { traces } = store;
  const isEmpty = (processId?: number[]): boolean => {
    const [first] = traces.scan({ anyOf: [{ processId }], expected: 1 });
    return first === undefined;
  };
  const { runs } = await store.listRuns({ limit: 100 });
  if (isEmpty()) return whyNoTraces(traces, runs);
  const traced = runs.find(({ id }) => traces.recordingOf(id));
  return (
    unknownField(traces, query) ??
    (traced && isEmpty([traced.id]) ? whyNoTraces(traces, [traced]) : undefined)
  );
}
