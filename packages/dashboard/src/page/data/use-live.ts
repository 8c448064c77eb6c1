import { useEffect, useState } from 'preact/hooks';
import { complaintOf, encodeQuery, get, type Query } from './api.js';
import { useObservable } from './observable.js';
import { connection, revision } from './pulse.js';

/** However slow a query is, repeating it takes at most this share of the server's time. */
const DUTY = 0.1;
const MAX_KEPT = 100;

export interface Live<Reply> {
  data?: Reply;
  complaint?: string;
}

interface Options<Reply> {
  leastPauseMs?: number;
  /** With the server gone, makes what answer it can from the route's earlier replies, the oldest first. */
  recall?(replies: Reply[]): Reply;
}

/** The latest replies by their requests, the oldest first. */
const kept = new Map<string, unknown>();

/** A route's reply, asked for again whenever the store changes. A null query asks nothing. */
export function useLive<Reply>(
  route: string,
  query: Query | null,
  { leastPauseMs = 1000, recall }: Options<Reply> = {},
): Live<Reply> {
  const key = query && `${route}?${encodeQuery(query)}`;
  // While more rows or another search or condition are loading, the old reply may stay. One about something else may not.
  const subject = `${route}?${encodeQuery({ ...query, limit: undefined, query: undefined, where: undefined })}`;
  const [state, setState] = useState<Live<Reply> & { key?: string; subject?: string }>({});
  const connected = useObservable(connection) === 'live';
  useEffect(() => {
    if (!key) return;
    const cancel = new AbortController();
    let [busy, stale] = [false, true];
    const refresh = async () => {
      if (busy || !stale || cancel.signal.aborted) return;
      [busy, stale] = [true, false];
      const started = performance.now();
      try {
        setState({ key, subject, data: keep(key, await get<Reply>(route, query, cancel.signal)) });
      } catch (error) {
        const complaint = complaintOf(error);
        if (complaint) setState({ key, subject, complaint });
      }
      const pause = Math.max(leastPauseMs, (performance.now() - started) / DUTY);
      await new Promise((resolve) => setTimeout(resolve, pause));
      busy = false;
      void refresh();
    };
    const stopWatching = revision.watch(() => {
      stale = true;
      void refresh();
    });
    void refresh();
    return () => {
      stopWatching();
      cancel.abort();
    };
  }, [key]);
  if (!key) return {};
  if (state.key === key || (connected && state.subject === subject)) return state;
  if (connected) return {};
  const replies = [...kept].flatMap(([other, reply]) => (other.startsWith(`${route}?`) ? [reply] : []));
  return { data: recall?.(replies as Reply[]) ?? (kept.get(key) as Reply | undefined) };
}

function keep<Reply>(key: string, reply: Reply): Reply {
  kept.delete(key);
  kept.set(key, reply);
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value!);
  return reply;
}
