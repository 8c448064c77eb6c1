import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterError, DocumentsError, type Connection } from '../client.js';
import { allowLongLines } from '../set-up.js';

const SMALL_BULK_BYTES = 16_000;
/** A proxy that refuses this little refuses all, so the document is kept until that is mended. */
const TINY_BULK_CHARS = 1000;
const BUSY = [429, 502, 503, 504];
/** These come with status 400 too, but pass: a closed index, the limit of shards, a missing pipeline. */
const CLUSTER_STATE = /^(?:index_closed|invalid_index|validation|pipeline with id)/i;
const PAUSES_MS = [100, 300, 900];

interface Outcome {
  _index?: string;
  status: number;
  error?: { type: string; reason?: string };
}

export type Refresh = 'true' | 'wait_for' | 'false';

/** With a `version`, an older document never replaces a newer one. */
export function indexing(index: string, id: string, document: object, version?: number): string {
  const action = {
    _index: index,
    _id: id,
    ...(version !== undefined && { version, version_type: 'external_gte' }),
  };
  return `${JSON.stringify({ index: action })}\n${JSON.stringify(document)}\n`;
}

/**
 * Settles once every item is stored or refused for good. Gives the reason for each of the latter.
 * Each has an id, so sending it again does no harm.
 */
export async function sendBulk(
  connection: Connection,
  items: readonly string[],
  refresh: Refresh,
  signal?: AbortSignal,
): Promise<string[]> {
  const refusals: string[] = [];
  let waiting = items;
  for (let tries = 0; waiting.length > 0;) {
    const batch = firstBytes(waiting, connection.maxBulkBytes);
    const rest = waiting.slice(batch.length);
    const outcomes = await post(connection, batch, rest.length === 0 ? refresh : 'false', signal);
    if (!outcomes) continue;
    const failed = outcomes.filter((outcome) => verdictOf(outcome) === 'retry');
    refusals.push(...outcomes.filter((outcome) => verdictOf(outcome) === 'refused').map(reasonOf));
    waiting = [...batch.filter((_, at) => verdictOf(outcomes[at]!) === 'retry'), ...rest];
    if (failed.length === 0) {
      tries = 0;
      continue;
    }
    if (tries === PAUSES_MS.length)
      throw new DocumentsError(
        `OpenSearch at ${connection.address} did not take ${failed.length} documents (${reasonOf(failed[0]!)}).`,
        failed[0]!.status,
      );
    for (const index of new Set(failed.filter(isTooLong).map(({ _index }) => _index!)))
      await allowLongLines(connection, index, signal);
    await sleep(PAUSES_MS[tries++], undefined, { signal });
  }
  return refusals;
}

/** At least one item. */
function firstBytes(items: readonly string[], most: number): string[] {
  let bytes = 0;
  const end = items.findIndex((item) => (bytes += Buffer.byteLength(item)) > most);
  return items.slice(0, end < 0 ? undefined : Math.max(1, end));
}

/** An outcome for each item, or undefined if the request must be smaller. */
async function post(
  connection: Connection,
  items: readonly string[],
  refresh: Refresh,
  signal?: AbortSignal,
): Promise<Outcome[] | undefined> {
  const bulk = items.join('');
  const query = { refresh, filter_path: 'items.*._index,items.*.status,items.*.error' };
  try {
    const reply = await connection.request<{ items?: Record<string, Outcome>[] }>('POST', '/_bulk', {
      bulk,
      query,
      signal,
    });
    return items.map((_, at) => Object.values(reply?.items?.[at] ?? {})[0] ?? { status: 500 });
  } catch (error) {
    if (!(error instanceof ClusterError)) throw error;
    const { status } = error;
    const half = Math.min(connection.maxBulkBytes, Buffer.byteLength(bulk) / 2);
    // A proxy may hang up on a large request before its 413 can be read.
    const isHungUp = /EPIPE|ECONNRESET|hang up/.test(error.message) && half > SMALL_BULK_BYTES;
    if (items.length > 1 && (status === 413 || isHungUp)) {
      connection.maxBulkBytes = half;
      return undefined;
    }
    const isTooLarge = status === 413 && bulk.length > TINY_BULK_CHARS;
    if (!status || !(isTooLarge || BUSY.includes(status))) throw error;
    return items.map(() => ({ status }));
  }
}

function verdictOf(outcome: Outcome): 'stored' | 'refused' | 'retry' {
  const { status, error } = outcome;
  // A conflict means that a newer version is there.
  if (status < 300 || status === 409) return 'stored';
  if (isTooLong(outcome) || CLUSTER_STATE.test(error?.type ?? '') || CLUSTER_STATE.test(error?.reason ?? ''))
    return 'retry';
  return status === 400 || status === 413 ? 'refused' : 'retry';
}

function isTooLong({ error }: Outcome): boolean {
  return error?.reason?.startsWith('DocValuesField "message" is too large') ?? false;
}

/** The engine's own words may quote the document. */
function reasonOf({ status, error }: Outcome): string {
  return error?.type ?? (status === 413 ? 'status 413, too large for a proxy' : `status ${status}`);
}
