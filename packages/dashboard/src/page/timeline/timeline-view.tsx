import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Query } from '../data/api.js';
import { recallRuns } from '../data/recall.js';
import { ALL_HOURS, type RunsReply, type SummariesReply } from '../data/replies.js';
import { useLive } from '../data/use-live.js';
import { Chip, SearchBox } from '../parts/controls.js';
import { More } from '../parts/more.js';
import { Complaint, Empty, HowToStart, Waiting } from '../parts/notices.js';
import { dayName } from '../parts/times.js';
import type { ViewProps } from '../shell/view.js';
import { arrange } from './arrange.js';
import { RunEvents } from './run-events.js';
import { SummaryEvent } from './summary-event.js';

export function TimelineView({ place, overview }: ViewProps): VNode {
  const { project, q, summary } = place;
  const [limit, setLimit] = useState(100);
  const searching = q !== undefined || summary !== undefined;
  const withRuns = !searching && overview.projects.find(({ name }) => name === project)?.has_runs !== false;
  const runs = useLive<RunsReply>('processes', withRuns ? { project, limit } : null, {
    recall: recallRuns({ project }),
  });
  const [route, query] = summariesQuery(place);
  const summaries = useLive<SummariesReply>(`summaries/${route}`, { ...query, limit });
  if (overview.processes.length === 0 && overview.projects.length === 0) {
    return (
      <HowToStart title="No work recorded yet">
        Its runs appear here, with the summaries that your agent saves through{' '}
        <code>create_session_summary</code>.
      </HowToStart>
    );
  }

  const complaint = runs.complaint ?? summaries.complaint;
  const [runList, summaryList] = [runs.data?.processes ?? [], summaries.data?.summaries ?? []];
  const more = { limit, onMore: setLimit };
  return (
    <>
      <div class="toolbar">
        <SearchBox label="Search summaries" reset={{ summary: undefined }} />
        {summary && <Chip text={`summary ${summary}`} without={{ summary: undefined }} />}
      </div>
      {complaint && <Complaint text={complaint} />}
      <div class="scroller timeline" tabIndex={0}>
        {!summaries.data && !complaint && runList.length === 0 && <Waiting />}
        {q && summaries.data?.total === 0 && (
          <Empty title="No summary matches">Try other words, or fewer.</Empty>
        )}
        {arrange(runList, summaryList).map(({ time, projects }) => (
          <section key={dayName(time)}>
            <h2>{dayName(time)}</h2>
            {projects.map(({ name, blocks }) => (
              <section key={name} class="project">
                <h3>{name ?? 'No project'}</h3>
                {blocks.map((block) =>
                  'runs' in block ? (
                    <RunEvents key={`runs ${block.runs.at(-1)!.id}`} runs={block.runs} />
                  ) : (
                    <SummaryEvent key={block.summary.id} summary={block.summary} />
                  ),
                )}
              </section>
            ))}
          </section>
        ))}
        <More shown={runList.length} total={runs.data?.total ?? 0} noun="runs" {...more} />
        <More shown={summaryList.length} total={summaries.data?.total ?? 0} noun="summaries" {...more} />
      </div>
    </>
  );
}

function summariesQuery({ project, q, summary }: ViewProps['place']): [string, Query] {
  if (summary || q) return ['search', { id: summary, query: q, project }];
  return project ? ['by_project', { project }] : ['recent', { hours: ALL_HOURS }];
}
