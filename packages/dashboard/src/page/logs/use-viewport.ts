import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Feed, LineWindow } from './feed.js';

/** As in logs.css. */
export const ROW_PIXELS = 20;

export interface Viewport {
  element: RefObject<HTMLDivElement>;
  /** The index in the window of the first line in view, and how many fit. */
  first: number;
  rows: number;
  /** In pixels. */
  height: number;
  onScroll(): void;
  /** Scrolls as little as it takes to show the line at this index. */
  reveal(index: number): void;
}

/** Ties a scrolling element to a feed: what is being read stays still while the window slides beneath it. */
export function useViewport(feed: Feed, window: LineWindow, following: boolean, centre: boolean): Viewport {
  const element = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(innerHeight);
  const [, redraw] = useState(0);
  // `top` counts from row 0. `origin` is that of the lines in the element now.
  const view = useRef({ top: 0, origin: 0, scrollTop: 0, start: undefined as object | undefined }).current;
  const rows = Math.ceil(height / ROW_PIXELS);
  const jumped = view.start !== window.start;
  if (jumped) view.top = Math.max(0, window.start.row - (centre ? Math.floor(rows / 3) : 0)) * ROW_PIXELS;

  const record = () => {
    view.scrollTop = element.current!.scrollTop;
    view.top = view.scrollTop + view.origin * ROW_PIXELS;
    const row = Math.floor(view.top / ROW_PIXELS);
    feed.look(row, row + rows);
    redraw(row);
  };
  const noticeScrolling = () => {
    const { scrollTop, scrollHeight, clientHeight } = element.current!;
    const atBottom = scrollHeight - scrollTop - clientHeight < 2;
    if (scrollTop < view.scrollTop && !atBottom) feed.following.set(false);
    if (scrollTop > view.scrollTop && atBottom && window.atEnd) feed.following.set(true);
  };
  useLayoutEffect(() => {
    const list = element.current!;
    // New lines can arrive between a scroll and its event, and must not undo it.
    if (following && !jumped) noticeScrolling();
    if (jumped) list.scrollLeft = 0;
    if (following && (jumped || feed.following.value)) list.scrollTop = list.scrollHeight;
    else if (jumped) list.scrollTop = view.top - window.origin * ROW_PIXELS;
    else if (view.origin !== window.origin) list.scrollTop += (view.origin - window.origin) * ROW_PIXELS;
    Object.assign(view, { origin: window.origin, start: window.start });
    record();
  }, [window, following, height]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(element.current?.clientHeight ?? 0));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  const last = Math.max(0, window.lines.length - rows);
  return {
    element,
    first: following ? last : Math.min(last, Math.max(0, Math.floor(view.top / ROW_PIXELS) - window.origin)),
    rows,
    height,
    onScroll() {
      // The event comes a frame after the scroll, by when the list may have been removed.
      if (!element.current) return;
      noticeScrolling();
      record();
    },
    reveal(index) {
      const list = element.current!;
      const lowest = (index + 1) * ROW_PIXELS - list.clientHeight;
      list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, index * ROW_PIXELS));
      record();
    },
  };
}
