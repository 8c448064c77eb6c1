import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@console-mcp/core';
import { findRoot, isCheckout } from '@console-mcp/storage';
import { inline } from './render/text.js';
import type { ToolContext } from './tool.js';

export interface Workspace {
  /** An absolute path. */
  dir: string;
  source: 'workspace_root' | '--workspace' | 'MCP roots' | 'CLAUDE_PROJECT_DIR' | 'working folder';
  /** Why this may not be the folder that the user means, and how to set it. A reply should pass them on. */
  warnings: string[];
}

const HOW_TO_SET =
  "To set it, pass workspace_root (the project's absolute path) or start console-mcp with --workspace DIR.";
const VARIABLE = /\$\{[^}]*\}|^\$\w+|^%\w+%/;

/**
 * The folder that a call is about. A wrong argument is an error, since the caller can mend it at once.
 * A wrong setting is passed over with a warning, since only the user can.
 */
export async function resolveWorkspace(context: ToolContext, argument?: string): Promise<Workspace> {
  const home = homeOf(context);
  const warnings: string[] = [];
  const passOver = (source: Workspace['source'], path: string): void => {
    const fault = VARIABLE.test(path) ? 'has a variable that was not expanded' : 'is not a folder';
    warnings.push(`${source} ${JSON.stringify(inline(path))} ${fault}, so it was passed over.`);
  };

  async function configured(): Promise<Pick<Workspace, 'dir' | 'source'>> {
    for await (const [source, path] of settings(context)) {
      const dir = resolve(context.cwd, expand(path, home));
      if (isFolder(dir)) return { dir, source };
      passOver(source, path);
    }
    return { dir: resolve(context.cwd), source: 'working folder' };
  }

  if (argument && VARIABLE.test(argument) && !existsSync(argument)) passOver('workspace_root', argument);
  else if (argument) {
    const path = expand(fromFileUrl(argument), home);
    const dir = isAbsolute(path) ? resolve(path) : resolve((await configured()).dir, path);
    if (isFolder(dir)) return { dir, source: 'workspace_root', warnings };
    throw new InputError(
      `workspace_root ${JSON.stringify(inline(dir))} is not a folder. Give the project's absolute path, or leave it out.`,
    );
  }

  const { dir, source } = await configured();
  if (dir === dirname(dir)) warnings.push('The workspace is the root of the file system, not a project.');
  else if (home && isSameFolder(dir, home)) warnings.push('The workspace is the home folder, not a project.');
  return { dir, source, warnings: warnings.length > 0 ? [...warnings, HOW_TO_SET] : [] };
}

/**
 * The roots that the workspace stands for, as a `Scope` takes them, or undefined in `/` and the home folder.
 * A client may offer several folders, and a folder that is no checkout may hold several projects.
 */
export async function workspaceRoots(
  context: Omit<ToolContext, 'store' | 'remote'>,
): Promise<string[] | undefined> {
  if (context.roots) return context.roots;
  const home = homeOf(context);
  const folders: string[] = [];
  for await (const [source, path] of settings(context)) {
    if (folders.length > 0 && source !== 'MCP roots') break;
    const dir = resolve(context.cwd, expand(path, home));
    if (isFolder(dir)) folders.push(dir);
    if (folders.length > 0 && source !== 'MCP roots') break;
  }
  const roots = (folders.length > 0 ? folders : [resolve(context.cwd)])
    .filter((dir) => dir !== dirname(dir) && !(home && isSameFolder(dir, home)))
    .map(findRoot)
    .flatMap((root) => (isCheckout(root) ? root : [root, root + sep]));
  return roots.length > 0 ? roots : undefined;
}

function homeOf({ env }: Pick<ToolContext, 'env'>): string | undefined {
  return env.HOME ?? env.USERPROFILE;
}

function expand(path: string, home: string | undefined): string {
  return home && /^~($|[/\\])/.test(path) ? join(home, path.slice(1)) : path;
}

/** In order of precedence. The client is asked for its roots only when the flag has not settled it. */
async function* settings({
  workspace,
  listRoots,
  env,
}: Omit<ToolContext, 'store' | 'remote'>): AsyncGenerator<[Workspace['source'], string]> {
  if (workspace) yield ['--workspace', workspace];
  for (const root of (await listRoots?.()) ?? []) yield ['MCP roots', fromFileUrl(root)];
  if (env.CLAUDE_PROJECT_DIR) yield ['CLAUDE_PROJECT_DIR', env.CLAUDE_PROJECT_DIR];
}

/** Clients give roots as URLs, and show them so to their models. One on another machine is left as it is. */
function fromFileUrl(text: string): string {
  try {
    return fileURLToPath(text);
  } catch {
    return text;
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function isSameFolder(a: string, b: string): boolean {
  return isFolder(a) && isFolder(b) && realpathSync(a) === realpathSync(b);
}
