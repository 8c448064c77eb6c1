import type { VNode } from 'preact';
import { useObservable } from '../data/observable.js';
import { connection } from '../data/pulse.js';

export function ConnectionState(): VNode {
  const live = useObservable(connection) === 'live';
  return (
    <span class="connection">
      <i class={`dot ${live ? 'running' : 'failed'}`} />
      {live ? 'Connected' : 'Offline'}
    </span>
  );
}

export function ConnectionBanner(): VNode | null {
  const state = useObservable(connection);
  if (state === 'live') return null;
  return (
    <p class="banner" role="alert">
      {state === 'gone'
        ? 'The server has gone, so this page is offline and shows only what it had loaded. Run '
        : 'This address has expired. Run '}
      <code>console-mcp ui</code> and open the address that it prints.
    </p>
  );
}
