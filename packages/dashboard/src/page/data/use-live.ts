import { useEffect, useState } from 'preact/hooks';
import { complaintOf, encodeQuery, get, type Query } from './api.js';
import { revision } from './pulse.js';

/** However slow a query is, repeating it takes at most this share of the server's time. */
const DUTY = 0.1;

export interface Live<Reply> {
  /** While a changed query loads, this is still the reply to the previous one. */
  data?: Reply;
  complaint?: string;
}

/** A route's reply, asked for again whenever the store changes. A null query asks nothing. */
export function useLive<Reply>(route: string, query: Query | null, leastPauseMs = 1000): Live<Reply> {
  const key = query && `${route}?${encodeQuery(query)}`;
  const [state, setState] = useState<Live<Reply>>({});
  useEffect(() => {
    if (!key) return;
    const cancel = new AbortController();
    let [busy, stale] = [false, true];
    const refresh = async () => {
      if (busy || !stale || cancel.signal.aborted) return;
      [busy, stale] = [true, false];
      const started = performance.now();
      try {
        setState({ data: await get<Reply>(route, query, cancel.signal) });
      } catch (error) {
        const complaint = complaintOf(error);
        if (complaint) setState({ complaint });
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
  return key ? state : {};
}
