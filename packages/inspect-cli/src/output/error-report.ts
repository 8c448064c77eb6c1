import { isAbsolute, relative, resolve, sep } from 'node:path';
import { reportErrors, type LintReport } from '@console-mcp/lint';
import type { ToolData } from '@console-mcp/tools';
import { counted } from './amounts.js';

/** The errors that still occur, by file. As in a lint report, paths count from the workspace where they can. */
export function errorReport(
  { errors, counts, runs }: ToolData<'get_recent_errors'>,
  workspace: string,
): LintReport {
  const occurring = errors.filter(({ status }) => status !== 'not_seen');
  const leftOut = counts.new + counts.recurring - occurring.length;
  const notes = new Set(leftOut > 0 ? [`${counted(leftOut, 'more error')} left out by the limit.`] : []);
  const report = reportErrors(
    occurring.map((group) => {
      const cwd = runs.find(({ id }) => id === group.process_id)?.cwd;
      if (!group.file || isAbsolute(group.file) || !cwd) return group;
      const file = pathWithin(workspace, resolve(cwd, group.file));
      if (!file && cwd !== workspace) notes.add(`The paths of ${group.process_name} count from ${cwd}.`);
      return { ...group, file: file ?? group.file };
    }),
  );
  return notes.size > 0 ? { ...report, notes: [...notes, ...(report.notes ?? [])] } : report;
}

function pathWithin(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  const steps = way.split(sep);
  return steps[0] === '..' || isAbsolute(way) ? undefined : steps.join('/');
}
