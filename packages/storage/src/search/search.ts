import { setImmediate } from 'node:timers/promises';
import { InputError, parseSearchQuery, type Entry, type SearchMode } from '@console-mcp/core';
import { readPosition } from '../database/settings.js';
import type { Access } from '../read/access.js';
import { partialLines, scanLines, type LineFilter, type Scan, type ScanStep } from '../read/scan.js';
import { createMatcher, verbatimMatcher } from './matcher.js';

export const TIME_LIMIT_MS = 6000;
/** The event loop gets a turn this often, so that other calls are served meanwhile. */
const SLICE_MS = 20;

export interface LineQuery extends LineFilter {
  query?: string;
  /** `auto`, the default, is `fts` only for a query that is plainly meant so, and otherwise `literal`. */
  mode?: SearchMode | 'auto';
  signal?: AbortSignal;
}

export interface SearchRequest extends LineQuery {
  query: string;
  limit?: number;
  /** The `next` of the previous page. */
  before?: number;
}

export interface SearchResult {
  /** Newest first. */
  entries: Entry[];
  mode: SearchMode;
  /** Where the next page begins, or null after the last. */
  next: number | null;
  /** The search reached its time limit. Older lines, from `next` on, have not been looked at. */
  timedOut: boolean;
}

export async function search(access: Access, request: SearchRequest): Promise<SearchResult> {
  const { limit = 50, ...filter } = request;
  const deadline = performance.now() + TIME_LIMIT_MS;
  const mode = await chooseMode(access, request);
  const matcher = createMatcher(request.query, mode);
  const { entries, before } = access.read((session) => ({
    entries: request.before === undefined ? partialLines(session, filter, matcher).reverse() : [],
    before: request.before ?? readPosition(session.connection) + 1,
  }));
  for await (const step of scanPolitely(
    access,
    { ...filter, matcher, before, order: 'newest' },
    request.signal,
  )) {
    entries.push(...step.entries);
    if (entries.length > limit) {
      return {
        entries: entries.slice(0, limit),
        mode,
        next: entries[limit - 1]!.id ?? before,
        timedOut: false,
      };
    }
    if (step.frontier !== null && step.frontier + 1 < before && performance.now() > deadline) {
      return { entries, mode, next: step.frontier + 1, timedOut: true };
    }
  }
  return { entries, mode, next: null, timedOut: false };
}

/** Every line stored so far that passes the query, oldest first, in batches. */
export async function* streamLines(access: Access, query: LineQuery): AsyncGenerator<Entry[]> {
  const mode = await chooseMode(access, query);
  const matcher = query.query === undefined ? undefined : createMatcher(query.query, mode);
  const before = access.read(({ connection }) => readPosition(connection) + 1);
  for await (const { entries } of scanPolitely(
    access,
    { ...query, matcher, before, order: 'oldest' },
    query.signal,
  )) {
    if (entries.length > 0) yield entries;
  }
}

export async function chooseMode(
  access: Access,
  { query, mode = 'auto', signal }: LineQuery,
): Promise<SearchMode> {
  if (mode !== 'auto') return mode;
  if (query === undefined || !parseSearchQuery(query, 'literal').looksLikeFts) return 'literal';
  try {
    createMatcher(query, 'fts');
  } catch (error) {
    if (error instanceof InputError) return 'literal';
    throw error;
  }
  // "CREATE TABLE IF NOT EXISTS" parses, but whoever copied it from a log means the text.
  const deadline = performance.now() + TIME_LIMIT_MS / 2;
  for await (const step of scanPolitely(
    access,
    { matcher: verbatimMatcher(query.trim()), order: 'newest' },
    signal,
  )) {
    if (step.entries.length > 0) return 'literal';
    if (performance.now() > deadline) break;
  }
  return 'fts';
}

/** Holds no snapshot for long: that would keep the WAL from being reused. */
export async function* scanPolitely(
  access: Access,
  scan: Scan,
  signal?: AbortSignal,
): AsyncGenerator<ScanStep> {
  const session = access.read((current) => current);
  const steps = scanLines(session, scan);
  let pause = performance.now() + SLICE_MS;
  for (;;) {
    const step = session.connection.read(() => steps.next());
    if (step.done) return;
    yield step.value;
    if (performance.now() < pause) continue;
    await setImmediate();
    signal?.throwIfAborted();
    pause = performance.now() + SLICE_MS;
  }
}
