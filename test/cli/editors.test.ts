import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { SERVER } from '../support/apps.js';
import { numbered, shell } from './support.js';

const SETTINGS = process.platform === 'darwin' ? 'Library/Application Support' : '.config';
const FILES = {
  cursor: '.cursor/mcp.json',
  codex: '.codex/config.toml',
  'claude-code': '.mcp.json',
  gemini: '.gemini/settings.json',
};
const read = (path) => readFileSync(path, 'utf8');

describe('install', () => {
  it.each([
    ['vscode', 'servers', '.vscode/mcp.json', `${SETTINGS}/Code/User/mcp.json`],
    ['cursor', 'mcpServers', '.cursor/mcp.json', '.cursor/mcp.json'],
    ['claude-code', 'mcpServers', '.mcp.json', '.claude.json'],
    ['claude-desktop', 'mcpServers', null, `${SETTINGS}/Claude/claude_desktop_config.json`],
    ['codex', 'mcp_servers', '.codex/config.toml', '.codex/config.toml'],
    ['gemini', 'mcpServers', '.gemini/settings.json', '.gemini/settings.json'],
  ])('writes an entry for %s', async (client, key, projectFile, userFile) => {
    const box = shell();
    const entryIn = (path) => ({
      ...(client === 'codex' ? parseToml : JSON.parse)(read(path))[key]['console-mcp'],
    });
    const entry = {
      ...(['vscode', 'claude-code'].includes(client) && { type: 'stdio' }),
      command: process.execPath,
      args: [SERVER],
      env: { CONSOLE_LOG_DIR: box.logDir },
    };
    await box.run('install', client);
    if (projectFile) {
      const expands = ['vscode', 'cursor'].includes(client) ? ['--workspace', '${workspaceFolder}'] : [];
      expect(entryIn(join(box.cwd, projectFile))).toEqual({ ...entry, args: [SERVER, ...expands] });
      expect(readdirSync(box.home)).toEqual([]);
      await box.run('install', client, '--user');
    }
    expect(entryIn(join(box.home, userFile))).toEqual(entry);
  });

  it('writes an entry that serves the logs with no help from the shell, and only shows it on a dry run', async () => {
    const box = shell();
    await box.record('api', ['hello']);
    expect(await box.run('install', 'gemini', '--dry-run')).toContain(JSON.stringify(SERVER));
    expect(readdirSync(box.cwd)).toEqual([]);
    const { entry } = await box.json('install', 'gemini');
    const server = await box.connect([], { ...entry, cwd: '/', env: { PATH: '', ...entry.env } });
    expect(await server.text('search_logs', { query: 'hello' })).toContain('hello');
  });

  it('keeps comments, indentation, BOM, CRLF, the link and the mode', async () => {
    const box = shell();
    delete box.env.CONSOLE_LOG_DIR;
    const lines = (middle) =>
      `\ufeff${['// top', '{', '\t"mcpServers": {', ...middle, '\t},', '\t"n": 1.0,', '}'].join('\r\n')}`;
    const real = box.write('dotfiles/mcp.json', lines(['\t\t"x": {"command":"y"} // mine']));
    chmodSync(real, 0o640);
    mkdirSync(join(box.cwd, '.cursor'));
    symlinkSync(real, join(box.cwd, FILES.cursor));
    const before = read(real);
    await box.run('install', 'cursor');
    const entry = [
      `"command": ${JSON.stringify(process.execPath)},`,
      '"args": [',
      `\t${JSON.stringify(SERVER)},`,
      '\t"--workspace",',
      '\t"${workspaceFolder}"',
      ']',
    ];
    expect(read(real)).toBe(
      lines([
        '\t\t"x": {"command":"y"}, // mine',
        '\t\t"console-mcp": {',
        ...entry.map((line) => `\t\t\t${line}`),
        '\t\t}',
      ]),
    );
    expect(lstatSync(join(box.cwd, FILES.cursor)).isSymbolicLink()).toBe(true);
    expect(statSync(real).mode & 0o777).toBe(0o640);
    expect(await box.json('install', 'cursor')).toMatchObject({ changed: false });
    await box.run('uninstall', 'cursor');
    expect(read(real)).toBe(before);
  });

  const OLD = '"old.js", "--read-only"';
  it.each([
    [
      'cursor',
      `{"mcpServers":{"console-mcp":{"command":"x","args":[${OLD} /* kept */],"extra":1,"env":{"A":"b"}}}}`,
    ],
    [
      'codex',
      `[mcp_servers."console-mcp"]\ncommand = 'x'\nargs = [\n  ${OLD}, # kept\n]\nextra = 1\n\n[mcp_servers.console-mcp.env]\nA = "b"\n[z]`,
    ],
    ['codex', `[mcp_servers]\r\nconsole-mcp = { args = [${OLD}], extra = 1, env = { A = "b" } } # kept\r\n`],
    [
      'codex',
      `mcp_servers.console-mcp.args = [${OLD}] # kept\nmcp_servers.console-mcp.extra = 1\nmcp_servers.console-mcp.env.A = "b"`,
    ],
    [
      'codex',
      `s = """\n[mcp_servers.console-mcp]\n"""\n[mcp_servers.console-mcp]\nargs = [${OLD}]\nextra = 1 # kept\nenv.A = "b"\n`,
    ],
  ])("updates an entry and keeps what is the user's: %s %j", async (client, text) => {
    const box = shell();
    const path = box.write(FILES[client], text);
    await box.run('install', client);
    expect(read(path)).toContain('kept');
    const servers =
      client === 'codex'
        ? parseToml(read(path)).mcp_servers
        : JSON.parse(read(path).replace('/* kept */', '')).mcpServers;
    expect(servers['console-mcp']).toEqual({
      command: process.execPath,
      args: expect.arrayContaining([SERVER, '--read-only']),
      extra: 1,
      env: { A: 'b', CONSOLE_LOG_DIR: box.logDir },
    });
    expect(await box.json('install', client)).toMatchObject({ changed: false });
  });

  it.each([
    'mcp_servers = { x = { command = "y" } }',
    'mcp_servers.x.command = "y"',
    '[mcp_servers.x]\ncommand = "y"\n[mcp_servers.console-mcp.env]\nA = "b"',
  ])('adds an entry to the TOML %j', async (text) => {
    const box = shell();
    const path = box.write(FILES.codex, text);
    await box.run('install', 'codex');
    expect(parseToml(read(path)).mcp_servers).toMatchObject({
      x: { command: 'y' },
      'console-mcp': { args: [SERVER] },
    });
    await box.run('uninstall', 'codex');
    expect(parseToml(read(path))).toEqual({ mcp_servers: { x: { command: 'y' } } });
  });

  it.each([
    ['cursor', '{\n"mcpServers": {"a": }}', 'not valid JSON (line 2'],
    ['cursor', '[]', 'other than an object'],
    ['cursor', '{"mcpServers": []}', 'other than an object'],
    ['cursor', '{"mcpServers": {}, "mcpServers": {}}', 'twice'],
    ['cursor', '{"mcpServers": {"console-mcp": {"url": "x"}}}', 'remote server'],
    ['cursor', Buffer.from('\ufeff{}', 'utf16le'), 'not in UTF-8'],
    ['claude-code', '{} // mine', 'has comments, for which Claude Code rejects it'],
    ['gemini', '{"a": 1,}', 'has trailing commas'],
    ['gemini', '{"hooks": {"AfterTool": {}}}', 'other than a list'],
    ['codex', 'a = 1\n[b', 'not valid TOML (line 2'],
  ])('refuses and leaves alone: %s %j', async (client, content, message) => {
    const box = shell();
    const path = box.write(FILES[client], content);
    expect(await box.cli(['install', client])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readFileSync(path)).toEqual(Buffer.from(content));
  });
});

describe('doctor', () => {
  async function examine(box, env) {
    const { code, stdout } = await box.cli(['doctor', '--json'], { env });
    const { checks } = JSON.parse(stdout);
    for (const check of checks) expect(check.status === 'ok' || check.fix.length > 0).toBe(true);
    return { code, ...Object.fromEntries(checks.map((check) => [check.name, check])) };
  }

  it('passes a new installation, and makes nothing', async () => {
    const box = shell();
    const ok = { status: 'ok' };
    expect(await examine(box)).toMatchObject({
      code: 0,
      Node: ok,
      SQLite: ok,
      Terminal: ok,
      Folder: ok,
      Database: ok,
      MCP: ok,
      Editors: { status: 'warn' },
    });
    expect(existsSync(box.logDir)).toBe(false);
  });

  it('prunes nothing, and finds damage inside a database without touching it', async () => {
    const box = shell();
    await box.record('api', numbered(5000));
    expect(await examine(box, { CONSOLE_LOG_MAX_AGE_HOURS: '0.0000001' })).toMatchObject({ code: 0 });
    expect(await box.json('stats')).toMatchObject({ lines: 5000, max_age_hours: 336 });
    const file = join(box.logDir, 'console_logs.db');
    const whole = readFileSync(file);
    const damaged = whole.fill(0xff, whole.length - 8192);
    writeFileSync(file, damaged);
    expect(await examine(box)).toMatchObject({
      code: 1,
      Database: { status: 'fail', detail: expect.stringContaining('damaged') },
    });
    expect(readFileSync(file).equals(damaged)).toBe(true);
  });

  it('finds a bad folder, a bad setting and a noisy start', async () => {
    const box = shell();
    const fails = { status: 'fail' };
    expect(await examine(box, { CONSOLE_LOG_DIR: join(box.write('file', ''), 'logs') })).toMatchObject({
      code: 1,
      Folder: fails,
    });
    expect(await examine(box, { CONSOLE_LOG_MAX_MB: 'lots' })).toMatchObject({
      code: 1,
      Settings: fails,
      MCP: fails,
    });
    const noisy = box.write('noisy.cjs', 'if (process.argv.includes("--read-only")) console.log("hi")');
    expect(await examine(box, { NODE_OPTIONS: `--require "${noisy}"` })).toMatchObject({
      code: 1,
      MCP: fails,
    });
  });

  it('finds entries whose Node is gone, or that read another folder', async () => {
    const box = shell();
    await box.cli(['install', 'codex'], { env: { CONSOLE_LOG_DIR: 'elsewhere' }, spawned: true });
    mkdirSync(join(box.home, '.cursor'));
    writeFileSync(
      join(box.home, FILES.cursor),
      JSON.stringify({ mcpServers: { logs: { command: join(box.root, 'node'), args: [SERVER] } } }),
    );
    expect(await examine(box)).toMatchObject({
      code: 1,
      'Codex CLI': { status: 'warn', detail: expect.stringContaining(join(box.cwd, 'elsewhere')) },
      Cursor: { status: 'fail', fix: 'Run: console-mcp install cursor --user --name logs' },
    });
  });
});
