import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findRoot, isCheckout } from '@console-mcp/storage';
import type { Client, Machine, Places } from './clients.js';

export type Scope = 'project' | 'local' | 'user';

/** Where one client is set up, in one scope. */
export interface Target {
  client: Client;
  scope: Scope;
  config: string;
  /** The keys that lead to the servers. */
  servers: string[];
  hooks: string | undefined;
  skill: string | undefined;
}

/** A scope that the client lacks gives way to the nearest that it has. */
export function targetOf(client: Client, wanted: Scope, machine: Machine, workspace: string): Target {
  const { config, hooks, skills } = client;
  // In the home folder, the project's file may be the user's.
  const hasProject = config.project !== undefined && join(workspace, config.project) !== config.user(machine);
  const scope =
    wanted === 'local' && hooks?.local ? wanted : wanted !== 'user' && hasProject ? 'project' : 'user';
  const place = ({ project, user }: Places): string =>
    scope === 'project' ? join(workspace, project!) : user(machine);
  return {
    client,
    scope,
    config: place(config),
    servers: [...(scope === 'local' ? ['projects', projectKey(workspace)] : []), client.servers],
    hooks: hooks && (scope === 'local' ? join(workspace, hooks.local!) : place(hooks)),
    skill: skills && join(place(skills), 'console-mcp', 'SKILL.md'),
  };
}

/** One for each scope that the client has. */
export function targetsOf(client: Client, machine: Machine, workspace: string): Target[] {
  return (['project', 'local', 'user'] as const)
    .map((scope) => ({ scope, target: targetOf(client, scope, machine, workspace) }))
    .flatMap(({ scope, target }) => (target.scope === scope ? [target] : []));
}

/** Claude Code knows a project by its repository's main checkout, or else by its folder. */
function projectKey(workspace: string): string {
  const root = findRoot(workspace);
  const dotGit = join(root, '.git');
  const link =
    isCheckout(root) && statSync(dotGit).isFile() && /^gitdir: (.+)/.exec(readFileSync(dotGit, 'utf8'))?.[1];
  const worktrees = link ? dirname(resolve(root, link)) : '';
  const main = basename(worktrees) === 'worktrees' ? dirname(dirname(worktrees)) : root;
  return (isCheckout(root) ? main : workspace).replaceAll('\\', '/');
}
