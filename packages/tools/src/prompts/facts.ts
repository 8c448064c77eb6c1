import type { Run, Verdict } from '@console-mcp/core';
import { type GitContext, readGitContext } from '@console-mcp/git-context';
import { stillOccurs } from '../logs/error-report.js';
import { placeOf } from '../render/errors.js';
import { runHeading } from '../render/runs.js';
import { gitPlace } from '../render/summaries.js';
import { clock, dotted, inline } from '../render/text.js';
import { readWork, type Work } from '../summaries/stretch.js';
import type { ToolContext } from '../tool.js';
import { resolveWorkspace, type Workspace } from '../workspace.js';

const RUNS_SEARCHED = 1000;
const ROWS_SHOWN = 10;
const FILES_SHOWN = 40;

export interface Facts {
  workspace: Workspace;
  project: string;
  work: Work;
  runs: Run[];
  /** With the commits of the stretch. */
  git: GitContext;
}

export async function readFacts(context: ToolContext, given: Record<string, string>): Promise<Facts> {
  const { store, env } = context;
  const workspace = await resolveWorkspace(context, given.workspace_root);
  // The same commits as create_session_summary sees, so that both find the same stretch.
  const latest = await readGitContext(workspace.dir, { env });
  const project = given.project?.trim() || latest.project;
  const work = await readWork(store, project, latest.commits);
  const git = await readGitContext(workspace.dir, { env, since: work.since });
  const runs = (await store.listRuns({ project: work.project, limit: RUNS_SEARCHED })).runs.filter(
    ({ end_time }) => end_time === null || Date.parse(end_time) >= work.since,
  );
  return { workspace, project, work, runs, git };
}

export function renderFacts({ workspace, project, work, runs, git }: Facts): string {
  const cause = work.after === 'summary' ? "the project's last summary" : 'after a gap of two hours or more';
  const commits = git.commits.map(({ hash, subject }) => dotted(hash.slice(0, 7), subject));
  return [
    dotted(
      `Project ${inline(project)}`,
      gitPlace(git),
      `workspace ${inline(workspace.dir)} (${workspace.source})`,
    ),
    `This stretch of work began at ${clock(new Date(work.since).toISOString())} (${cause}).`,
    ...[...workspace.warnings, ...git.unknown].map((note) => inline(note, 600)),
    ...section(
      'Runs, newest first',
      runs.map((run) => dotted(runHeading(run), `$ ${inline(run.command, 100)}`)),
    ),
    ...section(
      'Errors that went away (not seen since the latest run or reload)',
      work.verdicts.filter((verdict) => !stillOccurs(verdict)).map(describeError),
    ),
    ...section('Errors that still occur', work.verdicts.filter(stillOccurs).map(describeError)),
    ...section('Commits', commits),
    ...section('Changed files', git.changedFiles, FILES_SHOWN),
  ].join('\n');
}

function describeError({ error, latest }: Verdict): string {
  const { message, count, total, fingerprint } = error;
  const place = placeOf({ ...error, column: null });
  return dotted(`fp ${fingerprint}`, `×${count || total} in ${latest.name}`, inline(message, 160), place);
}

function section(heading: string, rows: string[], most = ROWS_SHOWN): string[] {
  if (rows.length === 0) return [`${heading}: none`];
  const shown = rows.slice(0, most).map((row) => `  | ${inline(row)}`);
  return [`${heading}:`, ...shown, ...(rows.length > most ? [`  … ${rows.length - most} more`] : [])];
}
