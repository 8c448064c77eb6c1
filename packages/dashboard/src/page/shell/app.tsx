import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OverviewReply } from '../../replies.js';
import { CompareView } from '../compare/compare-view.js';
import { address, changed, type Place } from '../data/address.js';
import { UNPINNED } from '../data/filter.js';
import { useObservable } from '../data/observable.js';
import { connection } from '../data/pulse.js';
import { recallErrors, recallRuns } from '../data/recall.js';
import type { ErrorsReply, RunsReply } from '../data/replies.js';
import { useLive } from '../data/use-live.js';
import { DEFAULT_HOURS, ErrorsView } from '../errors/errors-view.js';
import { LogsView } from '../logs/logs-view.js';
import { Link } from '../parts/link.js';
import { Complaint } from '../parts/notices.js';
import { PatternsView } from '../patterns/patterns-view.js';
import { ProcessesView } from '../processes/processes-view.js';
import { TimelineView } from '../timeline/timeline-view.js';
import { Alerts } from './alerts.js';
import { ConnectionBanner, ConnectionState } from './connection.js';
import { ProcessRail, ProjectRail } from './rails.js';
import { handleShortcut } from './shortcuts.js';
import { ThemeButton } from './theme.js';
import { useAlerts } from './use-alerts.js';

const VIEWS = [
  { name: 'logs', title: 'Logs', View: LogsView },
  { name: 'errors', title: 'Errors', View: ErrorsView },
  { name: 'processes', title: 'Processes', View: ProcessesView },
  { name: 'timeline', title: 'Timeline', View: TimelineView },
  { name: 'patterns', title: 'Patterns', View: PatternsView },
  { name: 'compare', title: 'Compare', View: CompareView },
] as const;

export function App(): VNode {
  const { place } = useObservable(address);
  const { workspace } = place;
  const connected = useObservable(connection) === 'live';
  const current = VIEWS.find(({ name }) => name === place.view) ?? VIEWS[0];
  const { data: overview, complaint } = useLive<OverviewReply>(
    'overview',
    { workspace },
    { recall: (replies) => replies.at(-1)! },
  );
  const recent = { workspace, limit: 100 };
  const errors = useLive<ErrorsReply>(
    'errors',
    { ...recent, hours: DEFAULT_HOURS },
    { recall: recallErrors(recent) },
  ).data;
  const runs = useLive<RunsReply>('processes', recent, { recall: recallRuns(recent) }).data;
  const alerts = useAlerts(errors?.errors, runs && overview && [...runs.processes, ...overview.processes]);
  const occurring = errors ? errors.counts.new + errors.counts.recurring : 0;

  const title = `${alerts.list.length > 0 ? `(${alerts.list.length}) ` : ''}${current.title} · Console MCP`;
  useEffect(() => void (document.title = title), [title]);
  useEffect(
    () =>
      addEventListener('keydown', (event) =>
        handleShortcut(event, (at) => VIEWS[at] && placeOf(VIEWS[at].name)),
      ),
    [],
  );

  return (
    <>
      <header class="top">
        <h1>Console MCP</h1>
        <nav aria-label="Views">
          {VIEWS.map(({ name, title }, index) => (
            <Link
              to={placeOf(name)}
              aria-current={name === current.name && 'page'}
              title={`Key ${index + 1}`}
            >
              {title}
              {name === 'errors' && occurring > 0 && <span class="count">{occurring}</span>}
            </Link>
          ))}
        </nav>
        <ConnectionState />
        <ThemeButton />
      </header>
      <ConnectionBanner />
      {complaint && <Complaint text={complaint} />}
      {overview && (
        <div class={connected ? 'frame' : 'frame offline'}>
          {current.name === 'timeline' ? (
            <ProjectRail projects={overview.projects} />
          ) : (
            <ProcessRail
              overview={overview}
              run={runs?.processes.find(({ id }) => id === Number(place.run))}
              errors={errors?.errors ?? []}
              withParts={['logs', 'errors', 'patterns'].includes(current.name)}
            />
          )}
          <main aria-label={current.title}>
            <current.View place={place} overview={overview} />
          </main>
        </div>
      )}
      <Alerts {...alerts} />
    </>
  );
}

/** The chosen process goes along to the other views, and all filters between the two that read lines. */
function placeOf(view: string): Place {
  const { place } = address.value;
  const readsLines = (name = 'logs') => name === 'logs' || name === 'patterns';
  const keepsFilters = readsLines(view) && readsLines(place.view) && view !== (place.view ?? 'logs');
  const { process, part, where } = place;
  return keepsFilters ? changed({ view, ...UNPINNED }) : { view, process, part, where };
}
