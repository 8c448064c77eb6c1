import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LineReply, ShownField, ShownLine } from '../../replies.js';
import { address, changed, go, note } from '../data/address.js';
import { get, type Query } from '../data/api.js';
import { hiding, withCondition } from '../data/filter.js';
import { useLive } from '../data/use-live.js';
import { CopyButton } from '../parts/controls.js';
import { Link } from '../parts/link.js';
import { moment } from '../parts/times.js';
import { contextOf } from './line-list.js';
import { Marked, spansOf, termsOf } from './marked.js';

/** The selected line in full. */
export function LineDetail({ line, filter }: { line: ShownLine; filter: Query }): VNode {
  const { data } = useLive<LineReply>('line', { id: line.id! }, { leastPauseMs: 600_000 });
  const { message, fields = line.record?.fields ?? [] }: Pick<LineReply, 'message'> & Partial<LineReply> =
    data ?? line;
  const spans = message === line.message ? (line.matches ?? []) : spansOf(message, termsOf(line));
  const text = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const pre = text.current!;
    pre.scrollTop = (pre.querySelector('mark')?.offsetTop ?? 0) - pre.clientHeight / 3;
  }, [message]);
  const { process_label, part, process_id, source, timestamp, id } = line;
  const facts = [process_label, part, `run ${process_id}`, source, moment(timestamp), `id ${id}`];
  const hide = async () => {
    const { pattern } = await get<{ pattern: string }>('line_pattern', { ...filter, id: line.id! });
    document.querySelector<HTMLElement>('main .lines')?.focus();
    go(withCondition(hiding(pattern), { at: address.value.place.at }));
  };
  return (
    <section class="line-detail" aria-label="Selected line">
      <header>
        <span class="muted">{facts.filter(Boolean).join(' · ')}</span>
        <Link class="button" to={contextOf(line)} title="Enter">
          Show context
        </Link>
        <button class="button" title="Hide the lines of this pattern" onClick={() => hide().catch(() => {})}>
          Hide
        </button>
        <CopyButton text={message} label="Copy" />
        <button class="icon" aria-label="Close" title="Escape" onClick={() => note({ line: undefined })}>
          ×
        </button>
      </header>
      <pre ref={text} tabIndex={0}>
        <Marked text={message} spans={spans} />
      </pre>
      {fields.length > 0 && (
        <ul class="fields mono" aria-label="Fields">
          {fields.map((field) => (
            <FieldItem key={field.name} {...field} />
          ))}
        </ul>
      )}
    </section>
  );
}

function FieldItem({ name, value, where, numeric }: ShownField): VNode {
  return (
    <li>
      <span class="muted">{name}</span>{' '}
      {where ? (
        <Link to={withCondition(where)} title={`Show only ${where}`}>
          {value || '""'}
        </Link>
      ) : (
        value
      )}{' '}
      {numeric && (
        <Link class="tag" to={changed({ chart: name })} aria-label={`Chart ${name}`}>
          chart
        </Link>
      )}
    </li>
  );
}
