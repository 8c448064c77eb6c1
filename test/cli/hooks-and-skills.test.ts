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
  expect(read(path).match(/ hook --log-dir /g)).toHaveLength(3);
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

const hooksIn = (path) => JSON.parse(read(path)).hooks;
/** Each event with its matcher, if it has one. */
const registered = (path) =>
  Object.entries(hooksIn(path)).flatMap(([event, items]) =>
    items.map(({ matcher }) => (matcher ? `${event} ${matcher}` : event)),
  );

it.each([
  ['claude-code', '.claude/settings.json', ['PostToolUse Bash', 'PostToolUseFailure Bash']],
  ['codex', '.codex/hooks.json', ['PostToolUse Bash']],
  ['gemini', '.gemini/settings.json', ['AfterTool run_shell_command']],
  ['cursor', '.cursor/hooks.json', ['postToolUseFailure Shell']],
  ['copilot', '.github/hooks/console-mcp.json', ['postToolUseFailure bash|powershell']],
])('turns the recording of commands off and on again for %s', async (client, file, forShell) => {
  const box = shell();
  const path = join(box.cwd, file);
  expect(await box.run('install', client, '--no-commands')).not.toContain('will be recorded');
  const [off, forEdits] = [read(path), registered(path)];
  expect(off.match(/ hook .* --no-commands"/g)).toHaveLength(forEdits.length);

  expect(await box.run('install', client)).toContain('that the agent runs will be recorded');
  expect(registered(path).sort()).toEqual([...forEdits, ...forShell].sort());
  expect(read(path)).not.toContain('--no-commands');
  expect(await box.json('install', client)).toMatchObject({ changed: false });

  await box.run('install', client, '--no-commands');
  expect(read(path)).toBe(off);
});

it.each([
  ['Edit|Write', ['PostToolUse Bash']],
  ['Write', ['PostToolUse Bash']],
  ['Edit|Write|Bash', []],
  ['*', []],
])('adds the shell to an older set-up whose matcher is %s, which doctor asks for', async (matcher, added) => {
  const box = shell();
  await box.run('install', 'claude-code', '--no-hooks');
  const hooks = [{ type: 'command', command: 'node /old/console-mcp.js hook', timeout: 42 }];
  const older = { hooks: { PostToolUse: [{ matcher, hooks }], UserPromptSubmit: [{ hooks }] } };
  const complaint = 'does not record the commands';
  expect(await box.run('doctor')).not.toContain(complaint);
  const path = box.write('.claude/settings.json', JSON.stringify(older, null, 2));
  expect(await box.run('doctor')).toContain(complaint);

  await box.run('install', 'claude-code');
  expect(registered(path)).toEqual([
    `PostToolUse ${matcher}`,
    ...added,
    'UserPromptSubmit',
    'PostToolUseFailure Bash',
  ]);
  expect(hooksIn(path).PostToolUse[0].hooks[0].timeout).toBe(42);
  expect(read(path)).not.toContain('/old/');
  expect(await box.run('doctor')).not.toContain(complaint);

  await box.run('install', 'claude-code', '--no-commands');
  expect(registered(path)).toEqual([`PostToolUse ${matcher}`, 'UserPromptSubmit']);
  expect(await box.run('doctor')).not.toContain(complaint);
});
