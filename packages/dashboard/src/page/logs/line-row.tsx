import type { ComponentChild, VNode } from 'preact';
import type { ShownLine } from '../../replies.js';
import { clock, shortDay } from '../parts/times.js';

/** As many as base.css has. */
const HUES = 6;

interface Props {
  line: ShownLine;
  dated: boolean;
  /** The place of its process among those shown, which gives the name its colour. Without it no name is shown. */
  rank?: number;
  selected: boolean;
  onClick(): void;
}

export function LineRow({ line, dated, rank, selected, onClick }: Props): VNode {
  const { id, timestamp, level, process_name } = line;
  return (
    <div
      id={id === null ? undefined : `line-${id}`}
      class={`line ${level}${line.partial ? ' partial' : ''}`}
      role="option"
      aria-selected={selected}
      onClick={onClick}
    >
      <time dateTime={timestamp}>
        {dated && <span class="wide">{shortDay(timestamp)} </span>}
        {clock(timestamp)}
        <span class="wide">{timestamp.slice(-5, -1)}</span>
      </time>
      {rank !== undefined && <span class={`process hue-${rank % HUES}`}>{process_name}</span>}
      <span class="level wide">{level}</span>
      <span class="message">{highlight(line)}</span>
    </div>
  );
}

function highlight({ message, matches = [] }: ShownLine): ComponentChild[] {
  const parts = matches.flatMap(([start, end], index) => [
    message.slice(matches[index - 1]?.[1] ?? 0, start),
    <mark>{message.slice(start, end)}</mark>,
  ]);
  return [...parts, message.slice(matches.at(-1)?.[1] ?? 0)];
}
