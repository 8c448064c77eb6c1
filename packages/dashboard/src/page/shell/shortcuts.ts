import { go, type Place } from '../data/address.js';
import { isModified } from '../parts/keys.js';

/** So much of a page stays in view when it is turned. */
const OVERLAP_PIXELS = 40;

/** The keys that work in every view. */
export function handleShortcut(event: KeyboardEvent, viewAt: (index: number) => Place | undefined): void {
  const target = event.target as HTMLElement;
  if (isModified(event)) return;
  const pages = { PageUp: -1, PageDown: 1 }[event.key];
  const list = document.querySelector('main :is(.lines, .scroller)');
  if (pages && list && !target.matches('select, textarea, pre')) {
    event.preventDefault();
    list.scrollTop += pages * (list.clientHeight - OVERLAP_PIXELS);
  }
  if (target.matches('input, select, textarea')) return;
  const view = viewAt(Number(event.key) - 1);
  const search = document.querySelector<HTMLInputElement>('input[type=search]');
  if (view) go(view);
  if (event.key === '/' && search) {
    event.preventDefault();
    search.focus();
    search.select();
  }
}
