import type { VNode } from 'preact';
import type { ShownLine } from '../../replies.js';
import { clock, shortDay } from '../parts/times.js';
import { Field } from './field.js';
import { Marked, spansOf, termsOf } from './marked.js';

/** As many as base.css has. */
const HUES = 6;

interface Props {
  line: ShownLine;
  dated: boolean;
  /** Its process or part, and the place of that among those shown, which gives it its colour. */
  source?: { name: string | null; rank: number };
  /** The pixels of the rows above it that are not drawn. */
  gap: number;
  selected: boolean;
  onClick(): void;
}

export function LineRow({ line, dated, source, gap, selected, onClick }: Props): VNode {
  const { id, timestamp, level } = line;
  return (
    <div
      id={id === null ? undefined : `line-${id}`}
      class={`line ${level}${line.partial ? ' partial' : ''}`}
      style={{ marginTop: gap }}
      role="option"
      aria-selected={selected}
      onClick={onClick}
    >
      <time dateTime={timestamp}>
        {dated && <span class="wide">{shortDay(timestamp)} </span>}
        {clock(timestamp)}
        <span class="wide">{timestamp.slice(-5, -1)}</span>
      </time>
      {source && <span class={`process hue-${source.rank % HUES}`}>{source.name}</span>}
      <span class="level wide">{level}</span>
      <span class={line.record ? 'message record' : 'message'}>
        {line.record ? (
          <JsonRecord {...line.record} terms={termsOf(line)} />
        ) : (
          <Marked text={line.message} spans={line.matches ?? []} />
        )}
      </span>
    </div>
  );
}

function JsonRecord({ lead, fields, terms }: NonNullable<ShownLine['record']> & { terms: string[] }): VNode {
  const pieces = [
    <Marked text={lead} spans={spansOf(lead, terms)} />,
    ...fields.map((field) => <Field field={field} terms={terms} />),
  ];
  const texts = [lead, ...fields.map(({ name, value }) => `${name}\n${value}`)];
  const first = texts.findIndex((text) => terms.some((term) => text.includes(term)));
  return (
    <>{first <= 0 ? pieces : [<span class="before">{pieces.slice(0, first)}</span>, pieces.slice(first)]}</>
  );
}
