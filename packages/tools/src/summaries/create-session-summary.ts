import { isAbsolute, relative, sep } from 'node:path';
import { InputError, type ErrorGroup, type Summary } from '@console-mcp/core';
import { readGitContext } from '@console-mcp/git-context';
import { findRoot, patiently, SUMMARY_LIMITS, type NewSummary } from '@console-mcp/storage';
import * as z from 'zod';
import { errorLine, gitPlace, titleOf } from '../render/summaries.js';
import { dotted, inline, plural } from '../render/text.js';
import { readWork, recordedProject } from './stretch.js';
import { shareSummaries } from '../team.js';
import { defineTool, type ToolContext } from '../tool.js';
import { resolveWorkspace } from '../workspace.js';
import { headlinesOf } from './headlines.js';
import { sortByEvidence } from './ties.js';

const ERRORS_SHOWN = 10;
const CANDIDATES_KEPT = 20;

export const createSessionSummary = defineTool({
  toolset: 'summaries',
  effect: 'adds',
  description:
    'Save a note (memory) of what you fixed, built or learned. Project, files and fixed errors are filled in.',
  input: {
    title: z.string().min(1).optional(),
    description: z.string().min(1).optional().describe('Cause and fix'),
    tags: z.array(z.string()).optional(),
    project: z.string().optional(),
    llm_model: z.string().optional(),
    files_changed: z.array(z.string()).optional(),
    workspace_root: z.string().optional(),
    errors: z.array(z.string()).optional().describe('Fingerprints'),
    id: z.number().int().positive().optional().describe('To edit one'),
  },
  async run({ id, workspace_root, ...given }, context) {
    const workspace = await resolveWorkspace(context, workspace_root);
    const { dir, source } = workspace;
    const saved = await (id === undefined
      ? create(given, workspace, context)
      : replace(id, given, dir, context));
    saved.notes.push(...(await shareSummaries(context, id === undefined ? saved.summary.id : undefined)));
    return {
      ...saved,
      workspace: { dir, source },
      error_messages: headlinesOf(context.store, saved.summary.id),
    };
  },
  render({ summary, workspace, notes, candidates, error_messages }, input) {
    const { errors } = summary;
    const untied =
      input.errors || input.id || candidates.length > 0
        ? 'Tied to no error.'
        : 'Tied to no error: none went away in this stretch of work.';
    return [
      `${input.id ? 'Updated' : 'Saved'} ${titleOf(summary, 200)}`,
      dotted(
        `project ${inline(summary.project)}`,
        gitPlace(summary),
        plural(summary.files_changed.length, 'file'),
      ),
      `workspace ${inline(workspace.dir, 1000)} (${workspace.source})`,
      errors.length > 0 ? `Tied to ${plural(errors.length, 'error')}:` : untied,
      ...errors.slice(0, ERRORS_SHOWN).map((error) => `  ${errorLine(error, error_messages)}`),
      ...(errors.length > ERRORS_SHOWN ? [`  … ${errors.length - ERRORS_SHOWN} more`] : []),
      ...(candidates.length > 0
        ? [
            `Not tied, as nothing shows that this work fixed them. To tie any, call again with id ${summary.id} and errors:`,
          ]
        : []),
      ...candidates
        .slice(0, ERRORS_SHOWN)
        .map(
          ({ fingerprint, message, file }) =>
            `  ${dotted(`fp ${fingerprint}`, message, file && inline(file, 100))}`,
        ),
      ...(candidates.length > ERRORS_SHOWN ? ['  … and more'] : []),
      ...notes.map((note) => inline(note, 600)),
    ].join('\n');
  },
});

type Given = Partial<Omit<NewSummary, 'branch' | 'commit'>>;

interface Saved {
  summary: Summary;
  notes: string[];
  /** Errors that went away, with nothing to show that this work was the cause. */
  candidates: Pick<ErrorGroup, 'fingerprint' | 'message' | 'file'>[];
}

async function create(
  given: Given,
  { dir, warnings }: { dir: string; warnings: readonly string[] },
  context: ToolContext,
): Promise<Saved> {
  const { title, description } = given;
  if (title === undefined || description === undefined)
    throw new InputError(
      `${title === undefined ? 'title' : 'description'} is missing. A new summary needs a title and a description.`,
    );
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
  const root = git.root ?? dir;
  const files =
    given.files_changed?.map((file) => within(root, file)) ?? atMost('files_changed', git.changedFiles);
  const verdicts = given.errors ? [] : (await readWork(context.store, project, git.commits)).verdicts;
  const evidence = {
    text: `${title}\n${description}`,
    root,
    files,
    filesAreGiven: Boolean(given.files_changed),
  };
  const { tied, candidates } = await sortByEvidence(context.store, verdicts, evidence);
  const errors =
    given.errors ??
    atMost(
      'errors',
      tied.map(({ fingerprint }) => fingerprint),
    );
  const fields = {
    ...given,
    title,
    description,
    project,
    branch: git.branch,
    commit: git.commit,
    files_changed: files,
    errors,
  };
  return {
    summary: await patiently(() => context.store.summaries.save(fields, Date.now()), {
      signal: context.signal,
    }),
    notes,
    candidates: candidates
      .slice(0, CANDIDATES_KEPT)
      .map(({ fingerprint, message, file }) => ({ fingerprint, message: inline(message, 200), file })),
  };
}

async function replace(
  id: number,
  given: Given,
  dir: string,
  { store, signal }: ToolContext,
): Promise<Saved> {
  const fields = { ...given, files_changed: given.files_changed?.map((file) => within(findRoot(dir), file)) };
  return {
    summary: await patiently(() => store.summaries.update(id, fields), { signal }),
    notes: [],
    candidates: [],
  };
}

/** An absolute path in the project means nothing in another checkout. */
function within(root: string, file: string): string {
  if (!isAbsolute(file)) return file;
  const steps = relative(root, file).split(sep);
  return steps[0] === '..' || steps[0] === '' ? file : steps.join('/');
}
