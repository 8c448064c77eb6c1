import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Host } from '../host.js';

export type Machine = Pick<Host, 'home' | 'platform' | 'env'>;

/** What a client takes in a JSON file besides plain JSON. */
export type Extra = 'comments' | 'trailing commas' | 'a byte order mark';

/** A file or folder for each scope. A project's counts from its folder. */
export interface Places {
  project?: string;
  user(machine: Machine): string;
}

export interface Hooks extends Places {
  /** For a client with a private scope in each project. */
  local?: string;
  /** Each event, with the tools that it is for. */
  events: Record<string, string | null>;
  /** The matcher of its shell tool, and the events that follow a command. */
  shell: { tool: string; events: readonly string[] };
  /** `grouped` hooks stand under a matcher. The others are listed directly, in a file with a version. */
  shape: 'grouped' | 'plain' | 'typed';
  /** On Windows it runs a hook in Git Bash, where the others use PowerShell. */
  usesBash?: boolean;
  /** In the client's own unit. */
  timeout?: number;
}

/** The settings of the sandbox in which a client runs the agent's commands. */
export interface Sandbox {
  /** They are in the same file as these. */
  file: 'config' | 'hooks';
  mode: readonly string[];
  isOn(mode: unknown): boolean;
  /** The list of folders that commands may write in. */
  writable: readonly string[];
  /** The lists of all scopes count. Otherwise a project's takes the place of the user's. */
  joinsLists: boolean;
}

/** Where an MCP client keeps its servers, hooks and skills, and what it wants of them. */
export interface Client {
  name: string;
  also: readonly string[];
  title: string;
  /** Its command, and a folder that it makes when it first runs. Either shows that it is installed. */
  command?: string;
  folder(machine: Machine): string;
  syntax: 'json' | 'toml';
  extras: readonly Extra[];
  config: Places;
  /** The key that holds the servers. */
  servers: string;
  /** Its entries say `"type": "stdio"`. */
  typed?: boolean;
  /** Its entries list their tools, which also tells them from Claude Code's in the file that both read. */
  listsTools?: boolean;
  /** What it expands to the project's folder. Only a project's file gets this: with no folder open, the server would not start. */
  folderVariable?: string;
  hooks?: Hooks;
  skills?: Places;
  sandbox?: Sandbox;
  /** What is left for the person to do. */
  next: string;
  nextForHooks?: string;
}

const ANY_EXTRA: readonly Extra[] = ['comments', 'trailing commas', 'a byte order mark'];

const claudeHome = ({ env, home }: Machine): string => env.CLAUDE_CONFIG_DIR || join(home, '.claude');
const codexHome = ({ env, home }: Machine): string => env.CODEX_HOME || join(home, '.codex');
const copilotHome = ({ env, home }: Machine): string => env.COPILOT_HOME || join(home, '.copilot');
const cursorHome = ({ home }: Machine): string => join(home, '.cursor');
const vscodeHome = (machine: Machine): string => join(settingsFolder(machine), 'Code');
export const geminiHome = ({ env, home }: Machine): string => join(env.GEMINI_CLI_HOME || home, '.gemini');

const SHARED_SKILLS: Places = {
  project: '.agents/skills',
  user: ({ home }) => join(home, '.agents', 'skills'),
};
const GEMINI_SETTINGS: Places = {
  project: '.gemini/settings.json',
  user: (machine) => join(geminiHome(machine), 'settings.json'),
};
const COPILOT_HOOKS: Hooks = {
  project: '.github/hooks/console-mcp.json',
  user: (machine) => join(copilotHome(machine), 'hooks', 'console-mcp.json'),
  events: { postToolUse: null },
  shell: { tool: 'bash|powershell', events: ['postToolUse', 'postToolUseFailure'] },
  shape: 'typed',
};

export const CLIENTS: readonly Client[] = [
  {
    name: 'vscode',
    also: ['vs-code', 'code'],
    title: 'VS Code',
    command: 'code',
    folder: vscodeHome,
    syntax: 'json',
    extras: ANY_EXTRA,
    config: { project: '.vscode/mcp.json', user: (machine) => join(vscodeHome(machine), 'User', 'mcp.json') },
    servers: 'servers',
    typed: true,
    folderVariable: '${workspaceFolder}',
    hooks: COPILOT_HOOKS,
    skills: SHARED_SKILLS,
    next: 'In VS Code, run "MCP: List Servers" and start it.',
  },
  {
    name: 'cursor',
    also: [],
    title: 'Cursor',
    command: 'cursor',
    folder: cursorHome,
    syntax: 'json',
    extras: ANY_EXTRA,
    config: { project: '.cursor/mcp.json', user: (machine) => join(cursorHome(machine), 'mcp.json') },
    servers: 'mcpServers',
    folderVariable: '${workspaceFolder}',
    hooks: {
      project: '.cursor/hooks.json',
      user: (machine) => join(cursorHome(machine), 'hooks.json'),
      events: { postToolUse: null },
      shell: { tool: 'Shell', events: ['postToolUse', 'postToolUseFailure'] },
      shape: 'plain',
    },
    skills: SHARED_SKILLS,
    next: "Restart Cursor, and switch it on in the settings' list of MCP servers.",
  },
  {
    name: 'claude-code',
    also: ['claudecode'],
    title: 'Claude Code',
    command: 'claude',
    folder: claudeHome,
    syntax: 'json',
    extras: ['a byte order mark'],
    config: {
      project: '.mcp.json',
      user: ({ env, home }) => join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
    },
    servers: 'mcpServers',
    typed: true,
    hooks: {
      project: '.claude/settings.json',
      local: '.claude/settings.local.json',
      user: (machine) => join(claudeHome(machine), 'settings.json'),
      events: { PostToolUse: 'Edit|Write', UserPromptSubmit: null },
      shell: { tool: 'Bash', events: ['PostToolUse', 'PostToolUseFailure'] },
      shape: 'grouped',
      usesBash: true,
      timeout: 10,
    },
    skills: { project: '.claude/skills', user: (machine) => join(claudeHome(machine), 'skills') },
    sandbox: {
      file: 'hooks',
      mode: ['sandbox', 'enabled'],
      isOn: (enabled) => enabled === true,
      writable: ['sandbox', 'filesystem', 'allowWrite'],
      joinsLists: true,
    },
    next: 'Restart Claude Code, trust the folder and approve the server if it asks, and check with /mcp.',
  },
  {
    name: 'claude-desktop',
    also: ['claudedesktop', 'desktop'],
    title: 'Claude Desktop',
    folder: claudeDesktopFolder,
    syntax: 'json',
    extras: [],
    config: { user: (machine) => join(claudeDesktopFolder(machine), 'claude_desktop_config.json') },
    servers: 'mcpServers',
    next: 'Quit Claude Desktop and open it again.',
  },
  {
    name: 'codex',
    also: ['codex-cli'],
    title: 'Codex CLI',
    command: 'codex',
    folder: codexHome,
    syntax: 'toml',
    extras: [],
    config: { project: '.codex/config.toml', user: (machine) => join(codexHome(machine), 'config.toml') },
    servers: 'mcp_servers',
    hooks: {
      project: '.codex/hooks.json',
      user: (machine) => join(codexHome(machine), 'hooks.json'),
      events: { PostToolUse: 'apply_patch', UserPromptSubmit: null },
      shell: { tool: 'Bash', events: ['PostToolUse'] },
      shape: 'grouped',
      timeout: 10,
    },
    skills: SHARED_SKILLS,
    sandbox: {
      file: 'config',
      mode: ['sandbox_mode'],
      isOn: (mode = 'workspace-write') => mode === 'workspace-write',
      writable: ['sandbox_workspace_write', 'writable_roots'],
      joinsLists: false,
    },
    next: "Restart Codex and check with /mcp. It reads a project's files only if the project is trusted.",
    nextForHooks: 'Approve the hooks in /hooks: until then Codex skips them.',
  },
  {
    name: 'copilot',
    also: ['copilot-cli'],
    title: 'Copilot CLI',
    command: 'copilot',
    folder: copilotHome,
    syntax: 'json',
    extras: ['a byte order mark'],
    config: { project: '.mcp.json', user: (machine) => join(copilotHome(machine), 'mcp-config.json') },
    servers: 'mcpServers',
    typed: true,
    listsTools: true,
    hooks: COPILOT_HOOKS,
    skills: SHARED_SKILLS,
    next: 'Restart Copilot CLI, trust the folder if it asks, and check with /mcp. VS Code reads this file too.',
  },
  {
    name: 'gemini',
    also: ['gemini-cli'],
    title: 'Gemini CLI',
    command: 'gemini',
    folder: geminiHome,
    syntax: 'json',
    extras: ['comments'],
    config: GEMINI_SETTINGS,
    servers: 'mcpServers',
    hooks: {
      ...GEMINI_SETTINGS,
      events: { AfterTool: 'write_file|replace', BeforeAgent: null },
      shell: { tool: 'run_shell_command', events: ['AfterTool'] },
      shape: 'grouped',
      timeout: 10_000,
    },
    skills: {
      project: SHARED_SKILLS.project,
      user: ({ env, home }) => join(env.GEMINI_CLI_HOME || home, '.agents', 'skills'),
    },
    next: 'Restart Gemini CLI and check with /mcp. Trust the folder when it asks: in an untrusted one, all servers are disabled.',
  },
];

export function findClient(word: string): Client | undefined {
  const wanted = word.toLowerCase().replace(/[ _]/g, '-');
  return CLIENTS.find(({ name, also }) => name === wanted || also.includes(wanted));
}

export function isInstalled({ command, folder }: Client, machine: Machine): boolean {
  const path = (machine.env.PATH ?? '').split(delimiter).filter(Boolean);
  const names = command ? ['', '.exe', '.cmd'].map((ending) => command + ending) : [];
  return [folder(machine), ...path.flatMap((at) => names.map((name) => join(at, name)))].some(existsSync);
}

function settingsFolder({ platform, home, env }: Machine): string {
  if (platform === 'darwin') return join(home, 'Library', 'Application Support');
  if (platform === 'win32') return env.APPDATA || join(home, 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(home, '.config');
}

/** The MSIX build sees a private copy of the settings folder. */
function claudeDesktopFolder(machine: Machine): string {
  const packages = join(machine.env.LOCALAPPDATA || join(machine.home, 'AppData', 'Local'), 'Packages');
  const names = machine.platform === 'win32' && existsSync(packages) ? readdirSync(packages) : [];
  const own = names.find((name) => name.startsWith('Claude_'));
  return join(own ? join(packages, own, 'LocalCache', 'Roaming') : settingsFolder(machine), 'Claude');
}
