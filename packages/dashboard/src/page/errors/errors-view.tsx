import type { ErrorGroup } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changed, go, note } from '../data/address.js';
import { causeOf, keyOf, recallErrors } from '../data/recall.js';
import { ALL_HOURS, type ErrorsReply } from '../data/replies.js';
import { useLive } from '../data/use-live.js';
import { folderOf } from '../parts/folders.js';
import { PartChip, Select } from '../parts/controls.js';
import { Link } from '../parts/link.js';
import { More } from '../parts/more.js';
import { Complaint, HowToStart, NoneFound, Waiting } from '../parts/notices.js';
import { amount, plural } from '../parts/amounts.js';
import type { ViewProps } from '../shell/view.js';
import { ErrorItem, STATUSES } from './error-item.js';

export const DEFAULT_HOURS = '24';

const PERIODS: [string, string][] = [
  ['1', 'Last hour'],
  [DEFAULT_HOURS, 'Last 24 hours'],
  ['168', 'Last 7 days'],
  [String(ALL_HOURS), 'Any time'],
];

export function ErrorsView({ place, overview }: ViewProps): VNode {
  const [limit, setLimit] = useState(100);
  const hours = place.hours ?? DEFAULT_HOURS;
  const query = { workspace: place.workspace, process: place.process, part: place.part, hours, limit };
  const { data, complaint } = useLive<ErrorsReply>('errors', query, { recall: recallErrors(query) });
  if (overview.processes.length === 0) {
    return <HowToStart title="No errors yet">Its errors appear here, grouped, with their traces.</HowToStart>;
  }

  // The alert of a failed exit names only its run, if the error has not been loaded yet.
  const cause = causeOf(Number(place.run), data?.errors ?? []);
  const opened = place.error ?? (cause && keyOf(cause));
  return (
    <>
      <div class="toolbar">
        <span class="tally">
          {data &&
            (['new', 'recurring', 'not_seen'] as const).map((status) => (
              <span title={STATUSES[status].meaning}>
                <strong>{amount(data.counts[status])}</strong> {STATUSES[status].word}
              </span>
            ))}
        </span>
        <PartChip />
        <Select label="Period" value={hours} options={PERIODS} onChange={(hours) => go(changed({ hours }))} />
      </div>
      {complaint && <Complaint text={complaint} />}
      {!data && !complaint && <Waiting />}
      {data && (
        <div class="scroller">
          {data.unrecognised && (
            <p class="complaint">
              No error was recognised in{' '}
              <Link to={{ view: 'logs', process: place.process, line: data.unrecognised.first_id }}>
                {plural(
                  data.unrecognised.lines,
                  'line that looks like a failure',
                  'lines that look like failures',
                )}
              </Link>
              .
            </p>
          )}
          {data.total === 0 && !data.unrecognised && (
            <NoneFound title="No errors in this period">
              {data.runs?.some(({ cut }) => cut) && 'Some output was cut, and may have held one. '}A new one
              appears here as soon as a process prints it.
            </NoneFound>
          )}
          {data.errors.toSorted(inSteadyOrder).map((group) => {
            const key = keyOf(group);
            const open = key === opened;
            const toggle = () => note({ error: open ? undefined : key, run: undefined });
            const folder = folderOf(group.process_name, group.root, overview.processes);
            return (
              <ErrorItem
                key={key}
                group={group}
                folder={folder}
                hours={hours}
                open={open}
                onToggle={toggle}
              />
            );
          })}
          <More shown={data.errors.length} total={data.total} noun="errors" limit={limit} onMore={setLimit} />
        </div>
      )}
    </>
  );
}

/** The tool goes by the latest occurrence, so two errors that alternate would swap places under the pointer. */
function inSteadyOrder(a: ErrorGroup, b: ErrorGroup): number {
  return (
    Number(a.status === 'not_seen') - Number(b.status === 'not_seen') ||
    b.first_seen.localeCompare(a.first_seen) ||
    (a.log_id ?? 0) - (b.log_id ?? 0)
  );
}
