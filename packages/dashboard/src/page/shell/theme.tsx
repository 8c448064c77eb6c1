import type { VNode } from 'preact';
import { Observable, useObservable } from '../data/observable.js';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = () => (system.matches ? 'dark' : 'light');
const wantedTheme = () => withStorage((storage) => storage.getItem('theme')) ?? systemTheme();

export const theme = new Observable<string>(wantedTheme());

const show = () => (document.documentElement.dataset.theme = theme.value);
theme.watch(show);
show();
system.addEventListener('change', () => theme.set(wantedTheme()));

export function ThemeButton(): VNode {
  const other = useObservable(theme) === 'dark' ? 'light' : 'dark';
  const label = `Switch to the ${other} theme`;
  return (
    <button class="icon" aria-label={label} title={label} onClick={() => choose(other)}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <circle cx="8" cy="8" r="6" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M8 2a6 6 0 0 1 0 12z" fill="currentColor" />
      </svg>
    </button>
  );
}

/** Only a choice that differs from the system's is remembered. */
function choose(name: string): void {
  theme.set(name);
  withStorage((storage) =>
    name === systemTheme() ? storage.removeItem('theme') : storage.setItem('theme', name),
  );
}

/** A browser that blocks site data throws at the mere mention of the storage. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
