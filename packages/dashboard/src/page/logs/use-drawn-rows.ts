import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Feed, LineWindow } from './feed.js';

/**
 * The indexes of the lines to draw: those from `from` up to `to`, and those that the user has selected as text,
 * since the browser can copy only what exists. A click's row is kept too, for a shift-click far away.
 */
export function useDrawnRows(feed: Feed, { lines, origin }: LineWindow, from: number, to: number): number[] {
  const [selection, setSelection] = useState<{ anchor?: string; open: boolean }>({ open: false });
  useLayoutEffect(() => {
    const notice = () => {
      const { anchorNode, isCollapsed } = getSelection()!;
      const element = anchorNode instanceof Element ? anchorNode : anchorNode?.parentElement;
      const anchor = element?.closest('.line')?.id;
      const open = anchor !== undefined && !isCollapsed;
      if (open) feed.following.set(false);
      setSelection((last) => (last.anchor === anchor && last.open === open ? last : { anchor, open }));
    };
    document.addEventListener('selectionchange', notice);
    return () => document.removeEventListener('selectionchange', notice);
  }, [feed]);

  const anchor = selection.anchor ? lines.findIndex(({ id }) => `line-${id}` === selection.anchor) : -1;
  // In row numbers, which hold while the window slides.
  const held = useRef<number[]>([]);
  const isOpen = selection.open && anchor >= 0;
  const edges = isOpen
    ? [from, to, anchor, anchor + 1, ...held.current.map((row) => row - origin)]
    : [from, to];
  const [start, end] = [Math.max(0, Math.min(...edges)), Math.min(lines.length, Math.max(...edges))];
  held.current = isOpen ? [start + origin, end + origin] : [];
  const rows = Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);
  return anchor < 0 || rows.includes(anchor) ? rows : [...rows, anchor].sort((a, b) => a - b);
}
