import { address } from './address.js';
import { get, Refusal } from './api.js';
import { ageLimitMs } from './filter.js';
import { Observable } from './observable.js';

const BUSY_MS = 300;
const IDLE_MS = 800;
const AWAY_MS = 3000;
const PATIENCE_MS = 10_000;
const MINUTE_MS = 60_000;
const TICKS_IN_PERIOD = 100;

export type Connection = 'live' | 'gone' | 'expired';

export const connection = new Observable<Connection>('live');
/** Changes when there may be something new to show. */
export const revision = new Observable('');

/** One cheap question tells all views when to ask again. Unlike a stream, it holds none of the browser's six connections. */
export function startPulse(): void {
  const beat = async () => {
    const previous = revision.value;
    try {
      const reply = await get<{ revision: string }>('revision', {}, AbortSignal.timeout(PATIENCE_MS));
      connection.set('live');
      // Periods such as "the last hour" move on without a write.
      const tickMs = Math.min(
        MINUTE_MS,
        (ageLimitMs(address.value.place.since) ?? Infinity) / TICKS_IN_PERIOD,
      );
      revision.set(`${reply.revision} ${Math.floor(Date.now() / Math.max(IDLE_MS, tickMs))}`);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : undefined;
      connection.set(status === undefined ? 'gone' : status === 401 ? 'expired' : 'live');
      revision.set('failed');
    }
    if (connection.value === 'expired') return;
    setTimeout(beat, document.hidden ? AWAY_MS : revision.value === previous ? IDLE_MS : BUSY_MS);
  };
  void beat();
}
