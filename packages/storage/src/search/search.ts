import { setImmediate } from 'node:timers/promises';
import {
  collectShapes,
  isPatternFilter,
  LineTest,
  parseSearchQuery,
  resolvePatterns,
  type Condition,
  type Entry,
  type LineQuery,
  type SearchMode,
  type SearchRequest,
  type SearchResult,
} from '@console-mcp/core';
import { readPosition } from '../database/settings.js';
import type { Access, Session } from '../read/access.js';
import { readRevision } from '../read/revision.js';
import { partialLines, scanLines, type Scan, type ScanStep } from '../read/scan.js';
import { createMatcher, except, verbatimMatcher, type Matcher } from './matcher.js';

export const TIME_LIMIT_MS = 6000;
/** The event loop gets a turn this often, so that other calls are served meanwhile. */
const SLICE_MS = 20;

const lastResolved = new WeakMap<Access, { key: string; state: string; where: readonly Condition[] }>();

export async function search(access: Access, request: SearchRequest): Promise<SearchResult> {
  const { limit = 50, order = 'newest', after } = request;
  const deadline = performance.now() + TIME_LIMIT_MS;
  const { scan: filter, mode } = await planScan(access, request);
  const { partial, before } = access.read((session) => ({
    partial: request.before === undefined ? partialLines(session, filter) : [],
    before: request.before ?? readPosition(session.connection) + 1,
  }));
  const entries = order === 'newest' ? partial.splice(0).reverse() : [];
  const scan = { ...filter, after, before, order };
  for await (const { entries: found, frontier } of scanPolitely(access, scan, request.signal)) {
    if (entries.push(...found) > limit)
      return {
        entries: entries.slice(0, limit),
        mode,
        next: entries[limit - 1]!.id ?? before,
        timedOut: false,
      };
    const advanced = frontier !== null && frontier > (after ?? 0) + 1 && frontier + 1 < before;
    if (advanced && performance.now() > deadline)
      return { entries, mode, next: frontier + (order === 'newest' ? 1 : -1), timedOut: true };
  }
  return { entries: [...entries, ...partial].slice(0, limit), mode, next: null, timedOut: false };
}

/** Every line stored so far that passes the query, oldest first, in batches. */
export async function* streamLines(access: Access, query: LineQuery): AsyncGenerator<Entry[]> {
  const { scan } = await planScan(access, query);
  const before = access.read(({ connection }) => readPosition(connection) + 1);
  for await (const { entries } of scanPolitely(access, { ...scan, before, order: 'oldest' }, query.signal)) {
    if (entries.length > 0) yield entries;
  }
}

/** What a scan needs to answer a query, and how the query was read. */
export async function planScan(
  access: Access,
  query: SearchRequest,
): Promise<{ scan: Omit<Scan, 'order'>; mode: SearchMode }> {
  const { exclude = [] } = query;
  const where = await resolveWhere(access, query);
  const mode = await chooseMode(access, query);
  const wanted = query.query === undefined ? undefined : createMatcher(query.query, mode);
  const unwanted: Matcher[] = [];
  for (const text of exclude)
    unwanted.push(createMatcher(text, await chooseMode(access, { ...query, query: text })));
  const matcher = unwanted.length > 0 ? except(wanted, unwanted) : wanted;
  return { scan: { ...query, matcher, test: where.length > 0 ? new LineTest(where) : undefined }, mode };
}

/**
 * The conditions of a query, with the shapes of each pattern that they name. Finding those reads every line, so
 * they are kept for the query's later pages, and until something is written.
 */
export async function resolveWhere(access: Access, request: SearchRequest): Promise<readonly Condition[]> {
  const { where = [], before, after, limit: _limit, order: _order, since, ...query } = request;
  if (!where.some(isPatternFilter)) return where;
  // A `since` such as 15m moves on between pages.
  const [key, state] = [JSON.stringify([query, where]), `${access.read(readRevision)} ${since}`];
  const last = lastResolved.get(access);
  if (last?.key === key && (last.state === state || (before ?? after) !== undefined)) return last.where;
  const resolved = await resolvePatterns(where, async (others) => {
    const { scan } = await planScan(access, { ...query, since, where: others });
    const steps = scanPolitely(access, { ...scan, order: 'oldest' }, query.signal);
    return collectShapes(steps, ({ entries }) => entries);
  });
  lastResolved.set(access, { key, state, where: resolved });
  return resolved;
}

async function chooseMode(access: Access, { query, mode = 'auto', signal }: LineQuery): Promise<SearchMode> {
  if (mode !== 'auto') return mode;
  if (query === undefined || !parseSearchQuery(query, 'literal').looksLikeFts) return 'literal';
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

export function scanPolitely(access: Access, scan: Scan, signal?: AbortSignal): AsyncGenerator<ScanStep> {
  return stepPolitely(access, (session) => scanLines(session, scan), signal);
}

/** Lets other calls be served between steps. Holds no snapshot for long: that would keep the WAL from being reused. */
export async function* stepPolitely<Step>(
  access: Access,
  begin: (session: Session) => Generator<Step>,
  signal?: AbortSignal,
): AsyncGenerator<Step> {
  const session = access.read((current) => current);
  const steps = begin(session);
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
