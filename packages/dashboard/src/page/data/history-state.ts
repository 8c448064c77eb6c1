// A browser restores the scroll position of the page alone, and only for what is there at once.

const SCROLLER = 'main .scroller';
/** A view has this long to load its rows. */
const PATIENCE_MS = 3000;

interface Kept {
  scrollTop: number;
  /** A selector. */
  focus: string | undefined;
}

/** Notes in the history's current entry where the reader is. */
export function keepPosition(): void {
  const focused = document.activeElement;
  const name = ['href', 'aria-label'].find((one) => focused?.hasAttribute(one));
  const kept: Kept = {
    scrollTop: document.querySelector(SCROLLER)?.scrollTop ?? 0,
    focus: name && `${focused!.localName}[${name}="${CSS.escape(focused!.getAttribute(name)!)}"]`,
  };
  history.replaceState(kept, '');
}

/** Goes back to that position, once the view has loaded. `isCurrent` turns false when the reader has moved on. */
export function restorePosition(isCurrent: () => boolean): void {
  const { scrollTop = 0, focus } = (history.state ?? {}) as Partial<Kept>;
  const deadline = performance.now() + PATIENCE_MS;
  const attempt = () => {
    if (!isCurrent()) return;
    const scroller = document.querySelector(SCROLLER);
    const element = focus ? document.querySelector<HTMLElement>(focus) : undefined;
    const isThere =
      element !== null && scrollTop <= (scroller ? scroller.scrollHeight - scroller.clientHeight + 1 : 0);
    if (!isThere && performance.now() < deadline) return void requestAnimationFrame(attempt);
    scroller?.scrollTo({ top: scrollTop });
    element?.focus({ preventScroll: true });
  };
  requestAnimationFrame(attempt);
}
