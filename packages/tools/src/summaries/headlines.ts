import type { Store } from '@console-mcp/storage';

/** The headline of each error that a summary is tied to, by fingerprint. */
export function headlinesOf(store: Store, summaryId: number): Record<string, string> {
  const errors = store.summaries.get(summaryId)?.errors ?? [];
  return Object.fromEntries(errors.map(({ fingerprint, message }) => [fingerprint, message]));
}
