import { encodeQuery, TOKEN } from './api.js';
import { keepPosition, restorePosition } from './history-state.js';
import { Observable } from './observable.js';

/** All the state of the page that outlives a reload. It is the query of the page's address. */
export type Place = Partial<
  Record<
    | 'view'
    | 'workspace'
    | 'process'
    | 'part'
    | 'project'
    | 'run'
    | 'base'
    | 'where'
    | 'chart'
    | 'q'
    | 'mode'
    | 'level'
    | 'since'
    | 'until'
    | 'line'
    | 'at'
    | 'hours'
    | 'error'
    | 'summary',
    string | number
  >
>;

export interface Address {
  place: { [Name in keyof Place]?: string };
  /** Counts the moves through the history, but not the notes made in its current entry. */
  visit: number;
}

export const address = new Observable<Address>({ place: readPlace(), visit: 0 });

addEventListener('popstate', () => {
  arrive(1);
  const { visit } = address.value;
  restorePosition(() => visit === address.value.visit);
});

/** The chosen workspace goes along to every place that does not name one. */
export function hrefOf(place: Place): string {
  return `?${encodeQuery({ token: TOKEN, workspace: address.value.place.workspace, ...place })}`;
}

/** Goes to a place, which Back leaves again. */
export function go(place: Place): void {
  keepPosition();
  history[hrefOf(place) === location.search ? 'replaceState' : 'pushState'](null, '', hrefOf(place));
  arrive(1);
}

/** The current place with some changes. */
export function changed(changes: Place): Place {
  return { ...address.value.place, ...changes };
}

/** Keeps a detail, such as the scroll position, in the current entry of the history. */
export function note(changes: Place): void {
  const href = hrefOf(changed(changes));
  if (href === location.search) return;
  history.replaceState(history.state, '', href);
  arrive(0);
}

function arrive(steps: number): void {
  address.set({ place: readPlace(), visit: address.value.visit + steps });
}

function readPlace(): Address['place'] {
  const given = [...new URLSearchParams(location.search)];
  return Object.fromEntries(given.filter(([name, value]) => name !== 'token' && value !== ''));
}
