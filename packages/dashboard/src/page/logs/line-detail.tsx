import type { Entry } from '@console-mcp/core';
import type { VNode } from 'preact';
import type { ShownLine } from '../../replies.js';
import { note } from '../data/address.js';
import { useLive } from '../data/use-live.js';
import { CopyButton } from '../parts/controls.js';
import { Link } from '../parts/link.js';
import { moment } from '../parts/times.js';
import { contextOf } from './line-list.js';

/** The selected line in full. */
export function LineDetail({ line }: { line: ShownLine }): VNode {
  const query = line.clipped ? { id: line.id!, before: 0, after: 0 } : null;
  const { data } = useLive<{ entries: Entry[] }>('context', query, 60_000);
  const { message } = data?.entries.find(({ id }) => id === line.id) ?? line;
  return (
    <section class="line-detail" aria-label="Selected line">
      <header>
        <span class="muted">
          {[
            line.process_name,
            `run ${line.process_id}`,
            line.source,
            moment(line.timestamp),
            `id ${line.id}`,
          ].join(' · ')}
        </span>
        <Link class="button" to={contextOf(line)} title="Enter">
          Show context
        </Link>
        <CopyButton text={message} label="Copy" />
        <button class="icon" aria-label="Close" title="Escape" onClick={() => note({ line: undefined })}>
          ×
        </button>
      </header>
      <pre tabIndex={0}>{message}</pre>
    </section>
  );
}
