import { isAbsolute, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Summary } from '@console-mcp/core';
import { readGitContext } from '@console-mcp/git-context';
import { StoreError, SUMMARY_LIMITS, type NewSummary } from '@console-mcp/storage';
import * as z from 'zod';
import { errorLine, gitPlace, titleOf } from '../render/summaries.js';
import { dotted, inline, plural } from '../render/text.js';
import { readWork, recordedProject } from './stretch.js';
import { defineTool, type ToolContext } from '../tool.js';
import { resolveWorkspace } from '../workspace.js';
import { headlinesOf } from './headlines.js';

const ERRORS_SHOWN = 5;
/** Each try waits a second for the lock. Failing would make the model write its text again. */
const SAVE_TRIES = 15;

export const createSessionSummary = defineTool({
  toolset: 'summaries',
  effect: 'adds',
  description:
    'Save a note (memory) of what you fixed, built or learned, for later sessions in any editor. Project, commit and changed files are filled in. If an error tied to it returns, get_recent_errors names this summary.',
  input: {
    title: z.string().min(1),
    description: z.string().min(1).describe('Cause, fix, and what to know next time'),
    tags: z.array(z.string()).optional(),
    project: z.string().optional().describe('Best left out: the default matches the logs'),
    llm_model: z.string().optional(),
    files_changed: z.array(z.string()).optional(),
    workspace_root: z.string().optional().describe("The project's absolute path"),
    errors: z
      .array(z.string())
      .optional()
      .describe('Fingerprints. Default: the errors that went away in this work'),
  },
  async run({ workspace_root, ...given }, context) {
    const { dir, source, warnings } = await resolveWorkspace(context, workspace_root);
    const git = await readGitContext(dir, { env: context.env });
    const project = given.project?.trim() || git.project;
    const notes = [...warnings, ...git.unknown];
    if (!git.root && !git.commit && git.unknown.length === 0) {
      notes.push(
        'The workspace is not in a git repository, so the branch, commit and changed files are unknown.',
      );
    }
    if (
      !given.errors &&
      !(await recordedProject(context.store, project)) &&
      (await recordedProject(context.store, git.project))
    ) {
      notes.push(
        `No run has this project. The workspace's runs are in "${git.project}": leave project out to tie their errors.`,
      );
    }
    const atMost = (list: keyof typeof SUMMARY_LIMITS, found: string[]): string[] => {
      const most = SUMMARY_LIMITS[list];
      if (found.length > most) notes.push(`${list} keeps the first ${most} of ${found.length}.`);
      return found.slice(0, most);
    };
    const goneErrors = async (): Promise<string[]> => [
      ...new Set(
        (await readWork(context.store, project, git.commits)).gone.map(({ fingerprint }) => fingerprint),
      ),
    ];

    const summary = await save(context, {
      ...given,
      project,
      branch: git.branch,
      commit: git.commit,
      files_changed:
        given.files_changed?.map((file) => within(git.root ?? dir, file)) ??
        atMost('files_changed', git.changedFiles),
      errors: given.errors ?? atMost('errors', await goneErrors()),
    });
    return {
      summary,
      workspace: { dir, source },
      notes,
      error_messages: headlinesOf(context.store, summary.id),
    };
  },
  render({ summary, workspace, notes, error_messages }, input) {
    const { errors } = summary;
    const untied = input.errors
      ? 'Tied to no error.'
      : 'Tied to no error: none went away in this stretch of work.';
    return [
      `Saved ${titleOf(summary, 200)}`,
      dotted(
        `project ${inline(summary.project)}`,
        gitPlace(summary),
        plural(summary.files_changed.length, 'file'),
      ),
      `workspace ${inline(workspace.dir, 1000)} (${workspace.source})`,
      errors.length > 0 ? `Tied to ${plural(errors.length, 'error')}:` : untied,
      ...errors.slice(0, ERRORS_SHOWN).map((error) => `  ${errorLine(error, error_messages)}`),
      ...(errors.length > ERRORS_SHOWN ? [`  … ${errors.length - ERRORS_SHOWN} more`] : []),
      ...notes.map((note) => inline(note, 600)),
    ].join('\n');
  },
});

async function save({ store, signal }: ToolContext, summary: NewSummary): Promise<Summary> {
  for (let tries = 1; ; tries++) {
    try {
      return store.summaries.save(summary, Date.now());
    } catch (error) {
      if (!(error instanceof StoreError && error.code === 'busy') || tries === SAVE_TRIES) throw error;
      await sleep(50, undefined, { signal });
    }
  }
}

/** An absolute path in the project means nothing in another checkout. */
function within(root: string, file: string): string {
  if (!isAbsolute(file)) return file;
  const steps = relative(root, file).split(sep);
  return steps[0] === '..' || steps[0] === '' ? file : steps.join('/');
}
