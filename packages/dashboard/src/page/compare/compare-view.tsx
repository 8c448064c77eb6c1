import type { VNode } from 'preact';
import { changed, go } from '../data/address.js';
import { recallRuns } from '../data/recall.js';
import type { ComparisonReply, RunsReply } from '../data/replies.js';
import { useLive } from '../data/use-live.js';
import { Select } from '../parts/controls.js';
import { Empty, HowToStart, Waiting } from '../parts/notices.js';
import { nameOfRun } from '../parts/run-status.js';
import type { ViewProps } from '../shell/view.js';
import { Differences } from './differences.js';

export function CompareView({ place, overview }: ViewProps): VNode {
  const { workspace, process, run, base } = place;
  const query = { workspace, process, limit: 100 };
  const runs = useLive<RunsReply>('processes', query, { recall: recallRuns(query) }).data?.processes ?? [];
  const { data, complaint } = useLive<ComparisonReply>(
    'compare',
    overview.processes.length > 0 ? { workspace, process, run_id: run, base_run_id: base } : null,
    { leastPauseMs: 3000 },
  );
  if (overview.processes.length === 0) {
    return <HowToStart title="No runs yet">Run it twice to see here what differed.</HowToStart>;
  }
  const options = runs.map((one): [string, string] => [String(one.id), nameOfRun(one)]);
  return (
    <>
      <div class="toolbar">
        <Select
          label="Run"
          value={run ?? ''}
          options={[['', 'The latest run'], ...options]}
          onChange={(id) => go(changed({ run: id }))}
        />
        <span class="muted">against</span>
        <Select
          label="Base run"
          value={base ?? ''}
          options={[['', 'The one before, or the last good one'], ...options]}
          onChange={(id) => go(changed({ base: id }))}
        />
      </div>
      <div class="scroller" tabIndex={0}>
        {complaint && <Empty title="Choose two runs">{complaint}</Empty>}
        {data && <Differences {...data} />}
        {!data && !complaint && <Waiting />}
      </div>
    </>
  );
}
