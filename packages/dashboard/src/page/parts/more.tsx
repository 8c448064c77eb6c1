import type { VNode } from 'preact';
import { amount } from './amounts.js';

/** The most that a tool lists. */
const MAX_LIMIT = 1000;

interface Props {
  shown: number;
  total: number;
  noun: string;
  limit: number;
  onMore(limit: number): void;
}

/** Says that a list is not whole, and offers more of it. */
export function More({ shown, total, noun, limit, onMore }: Props): VNode | null {
  if (shown >= total) return null;
  return (
    <p class="more">
      Showing {amount(shown)} of {amount(total)} {noun}.{' '}
      {limit < MAX_LIMIT && shown >= limit ? (
        <button class="button" onClick={() => onMore(Math.min(limit * 3, MAX_LIMIT))}>
          Show more
        </button>
      ) : (
        'Narrow the view to see others.'
      )}
    </p>
  );
}
