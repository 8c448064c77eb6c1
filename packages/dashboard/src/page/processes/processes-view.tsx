import type { Run } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { changed, go } from '../data/address.js';
import { recallRuns } from '../data/recall.js';
import type { RunsReply } from '../data/replies.js';
import { useLive } from '../data/use-live.js';
import { folderOf } from '../parts/folders.js';
import { Link } from '../parts/link.js';
import { More } from '../parts/more.js';
import { Complaint, HowToStart, Waiting } from '../parts/notices.js';
import { RunDuration, RunStatus } from '../parts/run-status.js';
import { amount, bytes, percent } from '../parts/amounts.js';
import { moment } from '../parts/times.js';
import type { ViewProps } from '../shell/view.js';
import { RunDetail } from './run-detail.js';

export function ProcessesView({ place, overview }: ViewProps): VNode {
  const [limit, setLimit] = useState(100);
  const scope = { workspace: place.workspace, process: place.process };
  const active = { ...scope, active_only: 'true' };
  const { data, complaint } = useLive<RunsReply>(
    'processes',
    { ...scope, limit },
    { recall: recallRuns(scope) },
  );
  const live = useLive<RunsReply>('processes', active, { recall: recallRuns(active) }).data;
  const shownId = useRef<number>();
  if (complaint) return <Complaint text={complaint} />;
  if (overview.processes.length === 0) {
    return <HowToStart title="No runs yet">Its status, CPU and memory appear here.</HowToStart>;
  }
  if (!data?.total || !live) return <Waiting />;
  // Live runs come first, however long ago they started.
  const runs = [...new Map([...live.processes, ...data.processes].map((run) => [run.id, run])).values()];
  const find = (id: number | undefined) => runs.find((run) => run.id === id);
  const selected = place.run ? find(Number(place.run)) : (find(shownId.current) ?? runs[0]);
  shownId.current = selected?.id;
  return (
    <div class="split">
      {selected ? (
        <RunDetail key={selected.id} run={selected} />
      ) : (
        <Complaint text={`Run ${place.run} is not among the runs below.`} />
      )}
      <div class="scroller">
        <table class="runs">
          <thead>
            <tr>
              <th>Process</th>
              <th>Status</th>
              <th class="wider">Command</th>
              <th class="number wide">Started</th>
              <th class="number wide">Duration</th>
              <th class="number wide">Lines</th>
              <th class="number">Error lines</th>
              <th class="number wide">CPU</th>
              <th class="number wide">Memory</th>
            </tr>
          </thead>
          <tbody>
            {runs.map((run) => (
              <RunRow
                key={run.id}
                run={run}
                folder={folderOf(run.name, run.root, overview.processes)}
                selected={run === selected}
              />
            ))}
          </tbody>
        </table>
        <More shown={data.processes.length} total={data.total} noun="runs" limit={limit} onMore={setLimit} />
      </div>
    </div>
  );
}

function RunRow({ run, folder, selected }: { run: Run; folder?: string; selected: boolean }): VNode {
  const to = changed({ run: run.id });
  // What a run used last says little once it has ended.
  const now = run.status === 'running';
  const cpu = run.resources?.[now ? 'cpu_percent' : 'peak_cpu_percent'];
  const memory = run.resources?.[now ? 'memory_bytes' : 'peak_memory_bytes'];
  const usage = { class: now ? 'number wide' : 'number wide muted', title: now ? 'Latest' : 'Peak' };
  return (
    <tr
      class={selected ? 'selected' : ''}
      onClick={({ target }) => (target as Element).closest('a') ?? go(to)}
    >
      <td class="run-name">
        <Link to={to} aria-current={selected}>
          {run.name}{' '}
          <span class="muted">
            #{run.id}
            {folder && ` in ${folder}`}
          </span>
        </Link>
      </td>
      <td>
        <RunStatus run={run} />
      </td>
      <td class="run-command mono muted wider" title={run.command}>
        {run.command}
      </td>
      <td class="number wide">{moment(run.start_time)}</td>
      <td class="number wide">
        <RunDuration run={run} />
      </td>
      <td class="number wide">{amount(run.lines)}</td>
      <td class={run.error_lines > 0 ? 'number bad' : 'number muted'}>{amount(run.error_lines)}</td>
      <td {...usage}>{cpu === undefined ? '–' : percent(cpu)}</td>
      <td {...usage}>{memory === undefined ? '–' : bytes(memory)}</td>
    </tr>
  );
}
