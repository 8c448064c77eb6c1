import { sep } from 'node:path';
import {
  InputError,
  type Cursor,
  type LogStore,
  type NameKind,
  type Run,
  type Scope,
} from '@console-mcp/core';
import { droppedNotice, HOW_TO_START } from '../render/runs.js';
import { inline, plural } from '../render/text.js';
import type { AnyHostContext } from '../tool.js';
import { workspaceRoots } from '../workspace.js';

const NAMES_SHOWN = 30;
const OTHERS_SHOWN = 3;
const RUNS_CONSULTED = 50;
const RUNS_WITH_GAPS_SOUGHT = 200;
const NOTHING_HERE = `Nothing has run in this workspace. ${HOW_TO_START}`;

export interface ScopeArguments {
  process?: string;
  /** `*` is every project. */
  project?: string;
  part?: string;
  run_id?: number;
}

export interface ResolvedScope {
  scope: Scope;
  /** Set where only other projects have such runs. They belong in the reply. */
  notices?: string[];
}

/** The scope for waiting and acting: the workspace even if nothing has run there. Names are not checked. */
export async function liveScope(context: AnyHostContext, given: ScopeArguments): Promise<Scope> {
  const { process, project, part, run_id: runId } = given;
  let roots = (project ?? runId ?? context.remote) === undefined ? await workspaceRoots(context) : undefined;
  // A root that ends in a separator stands for the projects inside it. The workspace's own process goes first.
  const own = roots?.filter((root) => !root.endsWith(sep));
  if (
    own &&
    process !== undefined &&
    (await context.store.listNames('root', { process, roots: own })).length > 0
  )
    roots = own;
  return { process, part, runId, roots, project: project === '*' ? undefined : project };
}

/** The scope for reading: the workspace, or all projects for a named process that has only run elsewhere. */
export async function resolveScope(context: AnyHostContext, given: ScopeArguments): Promise<ResolvedScope> {
  const { store } = context;
  const { roots, ...anywhere } = await liveScope(context, given);
  await checkNames(context, anywhere);
  const isHere = roots && (await latestRun(store, { ...anywhere, roots }));
  const others = roots && !isHere ? (await store.listRuns({ ...anywhere, limit: 0 })).total : 0;
  if (others > 0 && anywhere.process === undefined) {
    const count = `Elsewhere: ${plural(others, 'run')} (project "*" shows all)`;
    return { scope: { ...anywhere, roots }, notices: [NOTHING_HERE, count] };
  }
  const scope = isHere ? { ...anywhere, roots } : anywhere;
  await checkPart(store, scope);
  if (others === 0) return { scope };
  const places = await projectsOf(store, anywhere);
  return { scope, notices: [`from ${places.join(', ')}: it has not run in this workspace`] };
}

/** Whether a reply is about a workspace in which nothing has run. Its notices then say all there is to say. */
export function isVacant(data: object): boolean {
  return (data as Partial<ResolvedScope>).notices?.[0] === NOTHING_HERE;
}

/** The same scope for everything outside the workspace. */
export function outsideWorkspace({ roots, ...scope }: Scope): Scope | undefined {
  return roots && { ...scope, exceptRoots: roots };
}

/** The first few projects, each with its root. */
export async function projectsOf(store: LogStore, scope: Scope): Promise<string[]> {
  const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
  const places = [...new Set(runs.map(describeProject))];
  return places.length > OTHERS_SHOWN ? [`${places.length} projects`] : places;
}

function describeProject({ project, root }: Run): string {
  return `project ${inline(project ?? 'unknown', 60)}${root ? ` (${inline(root, 120)})` : ''}`;
}

/** A misspelt name must not look like a process that printed nothing. */
async function checkNames({ store, remote }: AnyHostContext, scope: Scope): Promise<void> {
  if (remote && remote.host !== '*' && !(await latestRun(store, {}))) {
    const known = (await knownNames(store, 'host', { host: '*' })) ?? 'Nothing has been sent to the cluster';
    throw new InputError(`No host named ${quoted(remote.host)}. ${known}.`);
  }
  for (const kind of ['process', 'project'] as const) {
    const name = scope[kind];
    if (name === undefined || (await latestRun(store, { [kind]: name }))) continue;
    const known =
      (await knownNames(store, kind)) ?? `Nothing is recorded in ${remote ? 'the cluster' : store.dir}`;
    const what = kind === 'process' ? 'process' : 'runs in a project';
    throw new InputError(`No ${what} named ${quoted(name)}. ${known}. ${HOW_TO_START}`);
  }
  if (scope.runId !== undefined) await requireRun(store, 'run_id', scope.runId, scope.process);
}

async function checkPart(store: LogStore, scope: Scope): Promise<void> {
  if (scope.part === undefined || (await store.listNames('part', scope)).includes(scope.part)) return;
  const known = (await knownNames(store, 'part', scope)) ?? 'These runs have no parts, so leave it out';
  throw new InputError(`No part named ${quoted(scope.part)}. ${known}.`);
}

async function knownNames(store: LogStore, kind: NameKind, scope?: Scope): Promise<string | undefined> {
  const names = await store.listNames(kind, scope);
  const shown = names.slice(0, NAMES_SHOWN).map((known) => inline(known, 60));
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.length > 0 ? `Known: ${shown.join(', ')}${more}` : undefined;
}

/** For a process and a project that both exist, but share no run. */
export function noRunsIn(process: string, project: string): string {
  return `${quoted(process)} has no runs in the project ${quoted(project)}. Leave project out to see its others.`;
}

/** Other projects with a process of this name. Many have a `dev`, and the caller may have meant one of those. */
export async function otherProjects(
  store: LogStore,
  run: Run | null,
  { process, project, roots, runId }: Scope,
): Promise<{ other_projects?: string[] }> {
  if (process === undefined || (project ?? runId) !== undefined || (run && roots)) return {};
  const others = (await store.listNames('project', { process })).filter((name) => name !== run?.project);
  return others.length > 0 ? { other_projects: others.slice(0, OTHERS_SHOWN) } : {};
}

export async function latestRun(store: LogStore, scope: Scope): Promise<Run | null> {
  return (await store.listRuns({ ...scope, limit: 1 })).runs[0] ?? null;
}

/** A cursor that lies before every line. */
export async function cursorAtStart(store: LogStore, scope: Scope): Promise<Cursor> {
  return store.cursorBefore([1], await store.cursorNow(scope));
}

/** Notices about output of the latest runs that was dropped or cut, and so cannot be found. */
export async function gapsIn(store: LogStore, scope: Scope): Promise<string[]> {
  return droppedNotice((await store.listRuns({ ...scope, limit: RUNS_WITH_GAPS_SOUGHT })).runs);
}

export async function requireRun(
  store: LogStore,
  argument: string,
  runId: number,
  process: string | undefined,
): Promise<Run> {
  const run = await latestRun(store, { runId, process });
  if (run) return run;
  const ids = (await store.listRuns({ process, limit: 10 })).runs.map(({ id }) => id);
  throw new InputError(
    `Bad ${argument}: ${runId}. ${process === undefined ? 'There is' : `${quoted(process)} has`} no such run. ` +
      (ids.length > 0 ? `The latest are ${ids.join(', ')}.` : HOW_TO_START),
  );
}

function quoted(name: string): string {
  return JSON.stringify(inline(name, 200));
}
