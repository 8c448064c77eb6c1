import { join } from 'node:path';
import type { Host } from '../host.js';

type Machine = Pick<Host, 'home' | 'platform' | 'env'>;

/** Where an MCP client keeps its servers, and what it wants of an entry. */
export interface Client {
  name: string;
  also: readonly string[];
  title: string;
  syntax: 'json' | 'toml';
  /** The key that holds the servers. */
  servers: string;
  /** From the project's folder. */
  projectFile?: string;
  userFile(machine: Machine): string;
  /** Its entries say `"type": "stdio"`. */
  typed?: boolean;
  /** What it expands to the project's folder. Only a project's file gets this: with no folder open, the server would not start. */
  folderVariable?: string;
  next: string;
}

export const CLIENTS: readonly Client[] = [
  {
    name: 'vscode',
    also: ['vs-code', 'code', 'copilot'],
    title: 'VS Code',
    syntax: 'json',
    servers: 'servers',
    projectFile: '.vscode/mcp.json',
    userFile: (machine) => join(settingsFolder(machine), 'Code', 'User', 'mcp.json'),
    typed: true,
    folderVariable: '${workspaceFolder}',
    next: 'In VS Code, run "MCP: List Servers" and start it.',
  },
  {
    name: 'cursor',
    also: [],
    title: 'Cursor',
    syntax: 'json',
    servers: 'mcpServers',
    projectFile: '.cursor/mcp.json',
    userFile: ({ home }) => join(home, '.cursor', 'mcp.json'),
    folderVariable: '${workspaceFolder}',
    next: "Restart Cursor, and switch it on in the settings' list of MCP servers.",
  },
  {
    name: 'claude-code',
    also: ['claudecode'],
    title: 'Claude Code',
    syntax: 'json',
    servers: 'mcpServers',
    projectFile: '.mcp.json',
    userFile: ({ env, home }) => join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
    typed: true,
    next: 'Restart Claude Code, approve the server if it asks, and check with /mcp.',
  },
  {
    name: 'claude-desktop',
    also: ['claudedesktop', 'desktop'],
    title: 'Claude Desktop',
    syntax: 'json',
    servers: 'mcpServers',
    userFile: (machine) => join(settingsFolder(machine), 'Claude', 'claude_desktop_config.json'),
    next: 'Quit Claude Desktop and open it again.',
  },
  {
    name: 'codex',
    also: ['codex-cli'],
    title: 'Codex CLI',
    syntax: 'toml',
    servers: 'mcp_servers',
    projectFile: '.codex/config.toml',
    userFile: ({ env, home }) => join(env.CODEX_HOME || join(home, '.codex'), 'config.toml'),
    next: "Restart Codex and check with /mcp. It reads a project's file only if the project is trusted.",
  },
  {
    name: 'gemini',
    also: ['gemini-cli'],
    title: 'Gemini CLI',
    syntax: 'json',
    servers: 'mcpServers',
    projectFile: '.gemini/settings.json',
    userFile: ({ home }) => join(home, '.gemini', 'settings.json'),
    next: 'Restart Gemini CLI and check with /mcp.',
  },
];

export function findClient(word: string): Client | undefined {
  const wanted = word.toLowerCase().replace(/[ _]/g, '-');
  return CLIENTS.find(({ name, also }) => name === wanted || also.includes(wanted));
}

function settingsFolder({ platform, home, env }: Machine): string {
  if (platform === 'darwin') return join(home, 'Library', 'Application Support');
  if (platform === 'win32') return env.APPDATA || join(home, 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(home, '.config');
}
