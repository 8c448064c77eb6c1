import type { ErrorGroup, Run } from '@console-mcp/core';
import type { VNode } from 'preact';
import type { OverviewReply } from '../../replies.js';
import { address, changed } from '../data/address.js';
import { Link } from '../parts/link.js';
import { statusWords } from '../parts/run-status.js';
import { plural } from '../parts/amounts.js';

export function ProcessRail({ runs, errors }: { runs: Run[]; errors: ErrorGroup[] }): VNode | null {
  if (runs.length === 0) return null;
  const chosen = address.value.place.process;
  const to = (process?: string) =>
    changed({ process, run: undefined, line: undefined, at: undefined, error: undefined });
  // By name, so that a restart moves nothing under the pointer.
  const sorted = runs.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <nav class="rail" aria-label="Filter by process">
      <Link to={to()} aria-current={chosen === undefined}>
        <span class="name">All processes</span>
      </Link>
      {sorted.map((run) => {
        const { length } = errors.filter(
          (group) => group.process_name === run.name && group.status !== 'not_seen',
        );
        return (
          <Link key={run.name} to={to(run.name)} aria-current={chosen === run.name} title={run.name}>
            <i class={`dot ${run.status}`} />
            <span class="name">{run.name}</span>
            {length > 0 && (
              <span class="count" title={plural(length, 'error')}>
                {length}
              </span>
            )}
            <small>{statusWords(run)}</small>
          </Link>
        );
      })}
    </nav>
  );
}

export function ProjectRail({ projects }: Pick<OverviewReply, 'projects'>): VNode | null {
  if (projects.length === 0) return null;
  const chosen = address.value.place.project;
  const names = projects.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  return (
    <nav class="rail" aria-label="Filter by project">
      {[undefined, ...names].map((project) => (
        <Link to={changed({ project, summary: undefined })} aria-current={chosen === project} title={project}>
          <span class="name">{project ?? 'All projects'}</span>
        </Link>
      ))}
    </nav>
  );
}
