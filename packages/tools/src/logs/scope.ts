import { sep } from 'node:path';
import { InputError, type LogStore, type NameKind, type Run, type Scope } from '@console-mcp/core';
import { HOW_TO_START } from '../render/runs.js';
import { inline, plural } from '../render/text.js';
import type { ToolContext } from '../tool.js';
import { workspaceRoots } from '../workspace.js';

const NAMES_SHOWN = 30;
const OTHERS_SHOWN = 3;
const RUNS_CONSULTED = 50;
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

/** For what has yet to happen: it keeps to the workspace even if nothing has run there, and checks no name. */
export async function liveScope(context: ToolContext, given: ScopeArguments): Promise<Scope> {
  const { process, project, part, run_id: runId } = given;
  let roots = (project ?? runId ?? context.remote) === undefined ? await workspaceRoots(context) : undefined;
  // A name means the workspace's own process before that of a project inside it.
  const own = roots?.filter((root) => !root.endsWith(sep));
  if (
    own &&
    process !== undefined &&
    (await context.store.listNames('root', { process, roots: own })).length > 0
  )
    roots = own;
  return { process, part, runId, roots, project: project === '*' ? undefined : project };
}

/** For what is recorded: the workspace, or everything for a named process that has only run elsewhere. */
export async function resolveScope(context: ToolContext, given: ScopeArguments): Promise<ResolvedScope> {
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
  const places = await placesOf(store, anywhere);
  return { scope, notices: [`from ${places.join(', ')}: it has not run in this workspace`] };
}

/** Whether a reply is about a workspace in which nothing has run. Its notices then say all there is to say. */
export function isVacant(data: object): boolean {
  return (data as Partial<ResolvedScope>).notices?.[0] === NOTHING_HERE;
}

/** The same question, about all that the workspace left out. */
export function restOf({ roots, ...scope }: Scope): Scope | undefined {
  return roots && { ...scope, exceptRoots: roots };
}

/** The first few projects, each with its root. */
export async function placesOf(store: LogStore, scope: Scope): Promise<string[]> {
  const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
  const places = [...new Set(runs.map(placeOf))];
  return places.length > OTHERS_SHOWN ? [`${places.length} projects`] : places;
}

function placeOf({ project, root }: Run): string {
  return `project ${inline(project ?? 'unknown', 60)}${root ? ` (${inline(root, 120)})` : ''}`;
}

/** A misspelt name must not look like a process that printed nothing. */
async function checkNames({ store, remote }: ToolContext, scope: Scope): Promise<void> {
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

/** Names such as `dev` are used in many projects, and the latest run may be another's than the caller means. */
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
