import type { Run } from '@console-mcp/core';
import type { ComponentChildren, VNode } from 'preact';
import type { ComparisonReply } from '../data/replies.js';
import { amount, plural } from '../parts/amounts.js';
import { Link } from '../parts/link.js';
import { GitState, RunDuration, RunStatus } from '../parts/run-status.js';

export function Differences(reply: ComparisonReply): VNode {
  const { run, base, files_changed } = reply;
  const row = (of: Run, line: number | null, count: string, text: ComponentChildren) => (
    <li>
      <span class="times">{count}</span>
      <Link class="mono" to={{ view: 'logs', process: of.name, run: of.id, line: line ?? undefined }}>
        {text}
      </Link>
    </li>
  );
  const errors = (of: Run, list: ComparisonReply['errors_added']) =>
    list.map(({ log_id, count, message }) => row(of, log_id, `×${amount(count)}`, message));
  const patterns = (of: Run, list: ComparisonReply['added']) =>
    list.map(({ first_id, count, pattern, example }) =>
      row(of, first_id, `×${amount(count)}`, count === 1 ? example : pattern),
    );
  const sections: [title: string, kind: string, rows: VNode[]][] = [
    ['Errors that came', 'bad', errors(run, reply.errors_added)],
    ['Errors that went', '', errors(base, reply.errors_removed)],
    [
      'Values that changed',
      '',
      reply.values.map(({ first_id, line, base_line }) =>
        row(run, first_id, '', [<del>{base_line}</del>, line]),
      ),
    ],
    [`Only in run ${run.id}`, '', patterns(run, reply.added)],
    [`Only in run ${base.id}`, '', patterns(base, reply.removed)],
    [
      'Counts that changed',
      '',
      reply.changed.map(({ first_id, count, base_count, pattern }) =>
        row(run, first_id, `${amount(base_count)} → ${amount(count)}`, pattern),
      ),
    ],
    [
      'Order that changed',
      '',
      reply.moved.map(({ first_id, line, base_line }) =>
        row(run, first_id, '', `“${line}” now comes before “${base_line}”`),
      ),
    ],
  ];
  const found = sections.filter(([, , rows]) => rows.length > 0);
  return (
    <div class="comparison">
      <RunFacts run={run} />
      <RunFacts run={base} />
      {!reply.complete && <p class="bad">Not all was compared: {reply.gaps.join(', ')}.</p>}
      {reply.truncated && <p class="bad">There are too many differences to show them all.</p>}
      {reply.same && <h2>Their output does not differ, apart from times, pids and random ids.</h2>}
      {found.map(([title, kind, rows]) => (
        <section key={title} aria-label={title}>
          <h2 class={kind}>{title}</h2>
          <ul>{rows}</ul>
        </section>
      ))}
      {reply.unlisted > 0 && <p>{plural(reply.unlisted, 'more difference')} not shown.</p>}
      {files_changed.length > 0 && (
        <section>
          <h2>{plural(files_changed.length, 'file')} changed between them</h2>
          <pre>{files_changed.join('\n')}</pre>
        </section>
      )}
    </div>
  );
}

function RunFacts({ run }: { run: Run }): VNode {
  return (
    <p class="facts">
      <Link to={{ view: 'logs', process: run.name, run: run.id }}>
        {run.name} #{run.id}
      </Link>
      <RunStatus run={run} />
      <span>
        <RunDuration run={run} />
      </span>
      <span>{plural(run.lines, 'line')}</span>
      <span class="mono strong" title={run.command}>
        $ {run.command}
      </span>
      <GitState {...run} />
    </p>
  );
}
