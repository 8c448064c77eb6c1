import * as z from 'zod';
import { cursor, cursorAt, processName, projectName } from '../fields.js';
import { clipEntries, renderEntries } from '../render/entries.js';
import { clipErrorGroups, renderErrorGroup } from '../render/errors.js';
import { clipRun, runHeading, whichProject } from '../render/runs.js';
import { dotted, inline } from '../render/text.js';
import { defineTool } from '../tool.js';
import { latestRun, otherProjects } from './scope.js';
import { focusOn } from './search-logs.js';

/** Clients give up on a call after a minute. */
const LONGEST_WAIT_SECONDS = 55;

export const waitForLog = defineTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'Use instead of sleeping: waits until a process prints the pattern, hits an error or exits. outcome is matched, error, exited or timeout.',
  input: {
    process: processName.min(1),
    project: projectName.optional(),
    pattern: z.string().optional().describe('Literal terms'),
    cursor: cursor.describe('From before your edit or restart'),
    timeout_seconds: z
      .number()
      .min(0)
      .default(30)
      .transform((seconds) => Math.min(seconds, LONGEST_WAIT_SECONDS)),
  },
  async run({ process, project, pattern, cursor: after, timeout_seconds }, { store, signal }) {
    const { outcome, position, run, entries, errors, totalErrors } = await store.wait({
      process,
      project,
      pattern,
      after,
      timeoutMs: timeout_seconds * 1000,
      signal,
    });
    const latest = outcome === 'exited' ? latestRun(store, { process, project }) : null;
    return {
      outcome,
      cursor: cursorAt(position),
      run,
      ...(latest && latest.id !== run?.id && { newer_run: latest }),
      ...(!run && { known_processes: store.listNames('process').slice(0, 10) }),
      ...otherProjects(store, run, project),
      ...(totalErrors > errors.length && { total_errors: totalErrors }),
      entries,
      errors,
    };
  },
  render(
    { outcome, cursor, run, newer_run, known_processes = [], other_projects, total_errors, entries, errors },
    input,
  ) {
    const known = known_processes.length > 0 ? ` (known: ${inline(known_processes.join(', '))})` : '';
    const where = input.project === undefined ? '' : ` in the project ${inline(input.project)}`;
    const heading = dotted(
      outcome === 'timeout'
        ? `timeout after ${input.timeout_seconds}s: no ${input.pattern ? 'match, ' : ''}error or exit`
        : outcome,
      run ? runHeading(run) : `${inline(input.process)} has not started${where}${known}`,
      whichProject(run, other_projects),
      total_errors !== undefined &&
        `showing ${errors.length} of ${total_errors} errors: get_recent_errors has all`,
      newer_run && `run ${newer_run.id} has started since: wait again with this cursor`,
      `cursor ${cursor}`,
    );
    return [
      heading,
      ...renderEntries(entries, run?.id),
      ...errors.map((group) => `\n${renderErrorGroup(group)}`),
    ].join('\n');
  },
  list: {
    noun: 'lines and errors',
    advice: 'use get_recent_errors',
    extras: ['run', 'newer_run', 'known_processes', 'other_projects'],
    length: ({ entries, errors }) => entries.length + errors.length,
    cut: (data, { keep, clip }, { pattern, format }) => ({
      ...data,
      run: data.run && clipRun(data.run, clip),
      newer_run: data.newer_run && clipRun(data.newer_run, clip),
      entries: clipEntries(
        data.entries.slice(0, keep),
        clip,
        pattern ? focusOn(pattern, 'literal') : undefined,
      ),
      errors: clipErrorGroups(data.errors.slice(0, Math.max(0, keep - data.entries.length)), clip, format),
    }),
  },
});
