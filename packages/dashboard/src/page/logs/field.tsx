import type { VNode } from 'preact';
import type { ShownField } from '../../replies.js';
import { go } from '../data/address.js';
import { withCondition } from '../data/filter.js';
import { Marked, spansOf } from './marked.js';

/** In a row of the list. The keyboard reaches the same filters in the pane of the selected line. */
export function Field({ field, terms }: { field: ShownField; terms: readonly string[] }): VNode {
  const { name, value, where } = field;
  const filter = (event: MouseEvent) => {
    if (!where || !getSelection()?.isCollapsed) return;
    event.stopPropagation();
    go(withCondition(where));
  };
  return (
    <span class="field">
      <span class="muted">
        {' '}
        <Marked text={name} spans={spansOf(name, terms)} />=
      </span>
      <span class={where && 'value'} title={where && `Show only ${where}`} onClick={filter}>
        <Marked text={value} spans={spansOf(value, terms)} />
      </span>
    </span>
  );
}
