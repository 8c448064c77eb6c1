import type { ErrorGroup, Run } from '@console-mcp/core';
import type { VNode } from 'preact';
import type { OverviewReply } from '../../replies.js';
import { address, changed, go, type Place } from '../data/address.js';
import { hiddenPatterns, UNPINNED } from '../data/filter.js';
import { plural } from '../parts/amounts.js';
import { Select } from '../parts/controls.js';
import { folderOf, nameOfRoot } from '../parts/folders.js';
import { Link } from '../parts/link.js';
import { statusWords } from '../parts/run-status.js';

/** What is about one process makes no sense for another. */
const OF_ONE_PROCESS = ['part', 'run', 'base', 'line', 'at', 'error', 'chart'];
const PART_DOTS = { up: 'running', down: 'failed', ended: 'completed' };

interface ProcessRailProps {
  overview: OverviewReply;
  /** The chosen run, if it is not the latest of its process. */
  run?: Run;
  errors: ErrorGroup[];
  withParts: boolean;
}

export function ProcessRail({ overview, run: older, errors, withParts }: ProcessRailProps): VNode | null {
  const { workspace, process: chosen } = address.value.place;
  if (overview.processes.length === 0 && !workspace) return null;
  const standing = errors.filter(({ status }) => status !== 'not_seen');
  // By name, so that a restart moves nothing under the pointer.
  const sorted = overview.processes.toSorted(
    (a, b) => a.name.localeCompare(b.name) || `${a.root}`.localeCompare(`${b.root}`),
  );
  const toOption = (root: string): [string, string] => [
    root,
    nameOfRoot(root, overview.workspaces) + (overview.deleted.includes(root) ? ' (deleted)' : ''),
  ];
  return (
    <nav class="rail" aria-label="Filter by process">
      {(overview.workspaces.length > 1 || workspace) && (
        <Select
          label="Workspace"
          value={workspace ?? ''}
          options={[['', 'All workspaces'], ...overview.workspaces.toSorted().map(toOption)]}
          onChange={(root) => go(choosing({ process: undefined, workspace: root }))}
        />
      )}
      <Link to={choosing({ process: undefined })} aria-current={chosen === undefined}>
        <span class="name">All processes</span>
      </Link>
      {sorted.flatMap((run) => {
        const folder = folderOf(run.name, run.root, sorted);
        const own = standing.filter(
          (group) => group.process_name === run.name && (!folder || group.root === run.root),
        );
        const isChosen = chosen === run.name;
        return [
          <Link
            key={`${run.name} ${run.root}`}
            to={choosing({ process: run.name, ...(folder && { workspace: run.root! }) })}
            aria-current={isChosen}
            title={run.name}
          >
            <i class={`dot ${run.status}`} />
            <span class="name">{run.name}</span>
            {folder && <span class="folder muted">{folder}</span>}
            <ErrorCount errors={own} />
            <small>{statusWords(run)}</small>
          </Link>,
          isChosen && withParts && (
            <Parts key={`parts of ${run.name} ${run.root}`} run={older ?? run} errors={own} />
          ),
        ];
      })}
    </nav>
  );
}

function choosing(changes: Place): Place {
  const cleared = Object.fromEntries(OF_ONE_PROCESS.map((name) => [name, undefined]));
  return changed({ ...cleared, where: hiddenPatterns(), ...changes });
}

/** A second click on a part lets it go. */
function Parts({ run, errors }: { run: Run; errors: ErrorGroup[] }): VNode[] {
  const chosen = address.value.place.part;
  return run.parts.flatMap(({ name, status }) =>
    name === null ? (
      []
    ) : (
      <Link
        key={name}
        class="part"
        to={changed({ ...UNPINNED, part: chosen === name ? undefined : name })}
        aria-current={chosen === name}
        title={`Part ${name}, ${status}`}
      >
        <i class={`dot ${run.status === 'running' || status === 'down' ? PART_DOTS[status] : ''}`} />
        <span class="name">{name}</span>
        {status === 'down' && <span class="bad">down</span>}
        <ErrorCount errors={errors.filter(({ part }) => part === name)} />
      </Link>
    ),
  );
}

function ErrorCount({ errors: { length } }: { errors: ErrorGroup[] }): VNode | null {
  return length === 0 ? null : (
    <span class="count" title={plural(length, 'error')}>
      {length}
    </span>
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
