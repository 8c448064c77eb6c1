import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterError, type Connection } from '../client.js';
import { allowLongLines } from '../set-up.js';

const MAX_BULK_CHARS = 5_000_000;
const PAUSES_MS = [100, 300, 900];

interface Outcome {
  _index: string;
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

/** Settles once every item is stored. Each has an id, so sending it again does no harm. */
export async function sendBulk(
  connection: Connection,
  items: readonly string[],
  refresh: Refresh,
  signal?: AbortSignal,
): Promise<void> {
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let size = 0; end < items.length && size < MAX_BULK_CHARS;) size += items[end++]!.length;
    await sendWhole(connection, items.slice(start, end), end === items.length ? refresh : 'false', signal);
  }
}

async function sendWhole(
  connection: Connection,
  items: string[],
  refresh: Refresh,
  signal?: AbortSignal,
): Promise<void> {
  for (let tries = 0; ; tries++) {
    const reply = await connection.request<{ errors: boolean; items: Record<string, Outcome>[] }>(
      'POST',
      '/_bulk',
      {
        bulk: items.join(''),
        query: { refresh, filter_path: 'errors,items.*._index,items.*.status,items.*.error' },
        ignore: tries < PAUSES_MS.length ? [429, 502, 503, 504] : [],
        signal,
      },
    );
    const outcomes = (reply?.items ?? []).map((item) => Object.values(item)[0]!);
    // A conflict means that a newer version is there.
    const isStored = (at: number) =>
      outcomes[at] !== undefined && (outcomes[at].status < 300 || outcomes[at].status === 409);
    const refusal = outcomes.find((_, at) => !isStored(at));
    items = items.filter((_, at) => !isStored(at));
    if (items.length === 0) return;
    const tooLong = outcomes.filter(({ error }) => error?.reason?.startsWith('DocValuesField "message"'));
    for (const index of new Set(tooLong.map(({ _index }) => _index)))
      await allowLongLines(connection, index, signal);
    if (tries === PAUSES_MS.length) {
      const reason = refusal?.error?.type ?? 'no reason given';
      throw new ClusterError(
        `OpenSearch at ${connection.address} refused ${items.length} documents (${reason}).`,
        refusal?.status,
      );
    }
    await sleep(PAUSES_MS[tries], undefined, { signal });
  }
}
