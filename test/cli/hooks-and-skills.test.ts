import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shell } from './support.js';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(json|toml|md)$/.test(name))
    .sort();
const SKILL = 'skills/console-mcp/SKILL.md';

it.each([
  ['claude-code', ['.claude/settings.json', `.claude/${SKILL}`, '.mcp.json']],
  ['codex', [`.agents/${SKILL}`, '.codex/config.toml', '.codex/hooks.json']],
  ['copilot', [`.agents/${SKILL}`, '.github/hooks/console-mcp.json', '.mcp.json']],
  ['cursor', [`.agents/${SKILL}`, '.cursor/hooks.json', '.cursor/mcp.json']],
])('names each file that it writes for %s, and removes them all', async (client, files) => {
  const box = shell();
  const said = await box.run('install', client);
  expect(filesIn(box.cwd)).toEqual(files);
  for (const file of files) expect(said).toContain(file);
  await box.run('uninstall', client);
  expect(readdirSync(box.cwd)).toEqual([]);
});

it("leaves the user's own hooks as they were, and a skill that another client uses", async () => {
  const box = shell();
  const own = '{ "matcher": "replace",   "hooks": [{"type":"command","command":"prettier"}] }';
  const before = `{\n  // mine\n  "hooks": {\n    "AfterTool": [\n      ${own}\n    ]\n  },\n  "theme": "x"\n}\n`;
  const path = box.write('.gemini/settings.json', before);
  await box.run('install', 'gemini');
  expect(read(path)).toContain(own);
  expect(read(path).match(/ hook --log-dir /g)).toHaveLength(2);
  expect(await box.json('install', 'gemini')).toMatchObject({ changed: false });

  await box.run('install', 'codex', '--no-hooks');
  expect(existsSync(join(box.cwd, '.codex/hooks.json'))).toBe(false);
  expect(await box.run('install', 'gemini', '--remove')).toContain('Kept the skill');
  expect(read(path)).toBe(before);
});

it("keeps Claude Code's local scope out of the shared files", async () => {
  const box = shell();
  await box.run('install', 'claude-code', '--local');
  expect(filesIn(box.cwd)).toEqual(['.claude/settings.local.json']);
  expect(JSON.parse(read(join(box.home, '.claude.json'))).projects[box.cwd].mcpServers).toHaveProperty(
    'console-mcp',
  );
});

it('asks before it sets up the clients that it finds, and doctor knows an untrusted folder', async () => {
  const box = shell();
  const env = { PATH: '', GEMINI_CLI_HOME: join(box.root, 'gemini') };
  mkdirSync(join(env.GEMINI_CLI_HOME, '.gemini'), { recursive: true });
  const install = (input) => box.cli(['install', '--user'], { env, input });
  expect(await install('')).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') });
  expect(await install('n\n')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Found Gemini CLI.'),
  });
  expect(filesIn(box.root)).toEqual([]);
  await install('y\n');
  expect(filesIn(box.root)).toEqual([`gemini/.agents/${SKILL}`, 'gemini/.gemini/settings.json']);
  expect((await box.cli(['doctor'], { env })).stdout).toMatch(/warn +Gemini CLI.*untrusted/);
});
