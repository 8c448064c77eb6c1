import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { ShownLine } from '../../replies.js';
import { address, go, note, type Place } from '../data/address.js';
import { isModified } from '../parts/keys.js';
import { isToday } from '../parts/times.js';
import type { Feed, LineWindow } from './feed.js';
import { LineRow } from './line-row.js';
import { useDrawnRows } from './use-drawn-rows.js';
import { ROW_PIXELS, useViewport } from './use-viewport.js';

/** Rows drawn beyond each edge of the view. */
const OVERSCAN = 20;
const NOTE_DELAY_MS = 150;
const MAX_NAME_WIDTH = 14;

interface Props {
  feed: Feed;
  window: LineWindow;
  following: boolean;
  selected?: number;
  /** The processes, or the parts of one, that the lines may come from. With none, their column is left out. */
  sources: { kind: 'process_label' | 'part'; names: string[] };
  /** Set when the user has come from the search box. It is called once a line is selected. */
  onEntered?(): void;
}

/** The lines around one line in its own run, with no filter. */
export function contextOf({ process_name, process_id, id }: ShownLine): Place {
  return { view: 'logs', process: process_name, run: process_id, line: id ?? undefined };
}

/** Only the rows in view exist as elements. */
export function LineList({ feed, window, following, selected, sources, onEntered }: Props): VNode {
  const { lines } = window;
  const { kind, names } = sources;
  const centre = selected !== undefined && address.value.place.at === undefined;
  const { element, first, rows, height, onScroll, reveal } = useViewport(feed, window, following, centre);
  const selectedIndex = lines.findIndex(({ id }) => id === selected);

  const at = following ? undefined : (lines[first]?.id ?? undefined);
  useEffect(() => {
    const { visit } = address.value;
    const timer = setTimeout(() => visit === address.value.visit && note({ at }), NOTE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [at]);
  // The selected line stays in view when its pane or an alert takes room from the list.
  const rowsBefore = useRef(rows);
  useLayoutEffect(() => {
    const last = first + Math.max(rows, rowsBefore.current);
    if (!following && selectedIndex >= first - 1 && selectedIndex >= 0 && selectedIndex <= last)
      reveal(selectedIndex);
    rowsBefore.current = rows;
  }, [selected, window.start, height]);

  const select = (index: number) => {
    const line = lines[Math.max(0, Math.min(index, lines.length - 1))];
    if (line?.id == null) return;
    feed.following.set(false);
    reveal(lines.indexOf(line));
    note({ line: line.id });
  };
  const move = (step: number) => {
    const inView = selectedIndex >= first && selectedIndex <= first + rows;
    select(inView ? selectedIndex + step : following ? lines.findLastIndex(({ id }) => id !== null) : first);
  };
  useEffect(() => {
    if (!onEntered) return;
    element.current!.focus();
    move(0);
    onEntered();
  }, [onEntered !== undefined]);
  const jump = (target: 'start' | 'end') => {
    note({ line: undefined });
    feed.jump(target);
  };
  const actions: Record<string, () => void> = {
    ArrowUp: () => move(-1),
    k: () => move(-1),
    ArrowDown: () => move(1),
    j: () => move(1),
    Home: () => jump('start'),
    End: () => jump('end'),
    Escape: () => note({ line: undefined }),
    Enter: () => selectedIndex >= 0 && go(contextOf(lines[selectedIndex]!)),
  };
  // The keys work from anywhere on the page that has no use for them itself.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const action = actions[event.key];
      const owners = event.key === 'Enter' ? 'input, select, a, button' : 'input, select, pre';
      if (!action || isModified(event) || (event.target as Element).matches(owners)) return;
      event.preventDefault();
      element.current!.focus();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const drawn = useDrawnRows(feed, window, first - OVERSCAN, first + rows + OVERSCAN);
  const nameWidth = Math.min(MAX_NAME_WIDTH, Math.max(0, ...names.map(({ length }) => length)));
  const dated = [lines[0], lines.at(-1)].some((line) => line && !isToday(line.timestamp));
  return (
    <div
      ref={element}
      class="lines mono"
      role="listbox"
      aria-label="Log lines"
      aria-activedescendant={selectedIndex >= 0 ? `line-${selected}` : undefined}
      tabIndex={0}
      onScroll={onScroll}
    >
      <div
        class="canvas"
        style={{
          height: lines.length * ROW_PIXELS,
          '--name': `${nameWidth}ch`,
          '--day': dated ? '7ch' : '0ch',
        }}
      >
        {drawn.map((index, at) => {
          const line = lines[index]!;
          const rank = Math.max(0, names.indexOf(line[kind] ?? ''));
          return (
            <LineRow
              key={line.id ?? `unfinished ${lines.length - index}`}
              line={line}
              dated={dated}
              source={names.length > 0 ? { name: line[kind], rank } : undefined}
              gap={(index - (drawn[at - 1] ?? -1) - 1) * ROW_PIXELS}
              selected={line.id === selected}
              // Whoever drags over the text wants to copy it.
              onClick={() => getSelection()?.isCollapsed && select(index)}
            />
          );
        })}
      </div>
    </div>
  );
}
