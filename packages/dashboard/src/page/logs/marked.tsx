import type { ComponentChild, VNode } from 'preact';
import type { ShownLine } from '../../replies.js';

type Spans = NonNullable<ShownLine['matches']>;

/** The texts that a line's query matched. */
export function termsOf({ message, matches = [] }: ShownLine): string[] {
  return [...new Set(matches.map((span) => message.slice(...span)))].filter(Boolean);
}

export function spansOf(text: string, terms: readonly string[]): Spans {
  if (terms.length === 0) return [];
  const escaped = terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(escaped.sort((a, b) => b.length - a.length).join('|'), 'g');
  return [...text.matchAll(pattern)].map(({ index, 0: match }) => [index, index + match.length]);
}

/** Text with its matches marked. In the list, what comes before the first gives way so that it is in view. */
export function Marked({ text, spans }: { text: string; spans: Spans }): VNode {
  const parts = spans.flatMap(([start, end], index): ComponentChild[] => [
    index === 0 ? (
      <span class="before">{text.slice(0, start)}</span>
    ) : (
      text.slice(spans[index - 1]![1], start)
    ),
    <mark>{text.slice(start, end)}</mark>,
  ]);
  return <>{[...parts, text.slice(spans.at(-1)?.[1] ?? 0)]}</>;
}
