import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OverviewReply } from '../../replies.js';
import { address, go, type Place } from '../data/address.js';
import { useObservable } from '../data/observable.js';
import type { ErrorsReply, RunsReply } from '../data/replies.js';
import { useLive } from '../data/use-live.js';
import { DEFAULT_HOURS, ErrorsView } from '../errors/errors-view.js';
import { LogsView } from '../logs/logs-view.js';
import { isModified } from '../parts/keys.js';
import { Link } from '../parts/link.js';
import { Complaint } from '../parts/notices.js';
import { ProcessesView } from '../processes/processes-view.js';
import { TimelineView } from '../timeline/timeline-view.js';
import { Alerts, useAlerts } from './alerts.js';
import { ConnectionBanner, ConnectionState } from './connection.js';
import { ProcessRail, ProjectRail } from './rails.js';
import { ThemeButton } from './theme.js';

const VIEWS = [
  { name: 'logs', title: 'Logs', View: LogsView },
  { name: 'errors', title: 'Errors', View: ErrorsView },
  { name: 'processes', title: 'Processes', View: ProcessesView },
  { name: 'timeline', title: 'Timeline', View: TimelineView },
] as const;

export function App(): VNode {
  const { place } = useObservable(address);
  const current = VIEWS.find(({ name }) => name === place.view) ?? VIEWS[0];
  const { data: overview, complaint } = useLive<OverviewReply>('overview', {});
  const errors = useLive<ErrorsReply>('errors', { hours: DEFAULT_HOURS, limit: 100 }).data;
  const runs = useLive<RunsReply>('processes', { limit: 20 }).data;
  const alerts = useAlerts(errors?.errors, runs && overview && [...runs.processes, ...overview.processes]);
  const occurring = errors ? errors.counts.new + errors.counts.recurring : 0;

  const title = `${alerts.list.length > 0 ? `(${alerts.list.length}) ` : ''}${current.title} · Console MCP`;
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => addEventListener('keydown', handleShortcut), []);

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
        <div class="frame">
          {current.name === 'timeline' ? (
            <ProjectRail projects={overview.projects} />
          ) : (
            <ProcessRail runs={overview.processes} errors={errors?.errors ?? []} />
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

/** The chosen process goes along to the other views. */
function placeOf(view: string): Place {
  return { view, process: address.value.place.process };
}

function handleShortcut(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (isModified(event) || target.matches('input, select')) return;
  const view = VIEWS[Number(event.key) - 1];
  const search = document.querySelector<HTMLInputElement>('input[type=search]');
  if (view) go(placeOf(view.name));
  if (event.key === '/' && search) {
    event.preventDefault();
    search.focus();
    search.select();
  }
}
