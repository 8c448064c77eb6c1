import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PatternsReply } from '../../replies.js';
import { filterOf, hiding, refilter, withCondition } from '../data/filter.js';
import type { RunsReply } from '../data/replies.js';
import { useLive } from '../data/use-live.js';
import { Filters } from '../logs/filters.js';
import { amount, percent } from '../parts/amounts.js';
import { Select } from '../parts/controls.js';
import { Link } from '../parts/link.js';
import { More } from '../parts/more.js';
import { Complaint, Empty, HowToStart, Waiting } from '../parts/notices.js';
import { nameOfRun } from '../parts/run-status.js';
import { moment } from '../parts/times.js';
import type { ViewProps } from '../shell/view.js';

const CHART_HEIGHT = 20;
const LEAST_BARS = 12;

export function PatternsView({ place, overview }: ViewProps): VNode {
  const [limit, setLimit] = useState(100);
  const query = { ...filterOf(place), limit };
  const { data, complaint } = useLive<PatternsReply>('patterns', query, { leastPauseMs: 2000 });
  if (overview.processes.length === 0) {
    return <HowToStart title="No patterns yet">The messages that it repeats are counted here.</HowToStart>;
  }
  return (
    <>
      <Filters place={place} overview={overview} runChoice={<RunChoice place={place} />} />
      {complaint && <Complaint text={complaint} />}
      {data?.cut && <p class="complaint">The counts are not exact: {data.cut}.</p>}
      <div class="scroller" tabIndex={0}>
        {!data && !complaint && <Waiting />}
        {data?.total === 0 && <Empty title="No lines match">New ones that do will be counted here.</Empty>}
        {data && data.total > 0 && (
          <>
            <ol class="patterns" aria-label="Patterns">
              {data.rows.map((row) => (
                <PatternRow key={row.pattern} row={row} reply={data} />
              ))}
            </ol>
            <More
              shown={data.rows.length}
              total={data.patterns}
              noun="patterns"
              limit={limit}
              onMore={setLimit}
            />
          </>
        )}
      </div>
    </>
  );
}

function RunChoice({ place: { workspace, process, run = '' } }: Pick<ViewProps, 'place'>): VNode {
  const runs = useLive<RunsReply>('processes', { workspace, process, limit: 100 }).data?.processes ?? [];
  const options = runs.map((one): [string, string] => [String(one.id), nameOfRun(one)]);
  return (
    <Select
      label="Run"
      value={run}
      options={[['', 'All runs'], ...options]}
      onChange={(run) => refilter({ run })}
    />
  );
}

/** The row is about to go. The focus moves after the history has noted where it was. */
function focusNeighbour({ currentTarget }: MouseEvent): void {
  const row = (currentTarget as Element).closest('li')!;
  const next = (row.nextElementSibling ?? row.previousElementSibling)?.querySelector<HTMLElement>('.button');
  setTimeout(() => next?.focus({ preventScroll: true }));
}

function PatternRow({ row, reply }: { row: PatternsReply['rows'][number]; reply: PatternsReply }): VNode {
  const { pattern, count, level, over_time } = row;
  const share = (100 * count) / reply.total;
  const highest = Math.max(...over_time);
  const bar = (lines: number, step: number) =>
    lines > 0 ? `M${step + 0.5} ${CHART_HEIGHT}v-${Math.max(2, (lines / highest) * CHART_HEIGHT)}` : '';
  return (
    <li class={level}>
      <strong class="times">{amount(count)}</strong>
      <span class="share muted">{share < 0.1 ? '<0.1%' : percent(share)}</span>
      <svg
        role="img"
        viewBox={`0 0 ${Math.max(LEAST_BARS, over_time.length)} ${CHART_HEIGHT}`}
        preserveAspectRatio="none"
      >
        <title>{`Lines over time, from ${moment(reply.start)}`}</title>
        <path d={over_time.map(bar).join('')} />
      </svg>
      <Link
        class="pattern mono"
        to={withCondition(`pattern=${JSON.stringify(pattern)}`, { view: 'logs' })}
        title="Show its lines"
      >
        {pattern || '(an empty line)'}
      </Link>
      <Link
        class="button"
        to={withCondition(hiding(pattern))}
        onClickCapture={focusNeighbour}
        title="Hide its lines from the log"
      >
        Hide
      </Link>
    </li>
  );
}
