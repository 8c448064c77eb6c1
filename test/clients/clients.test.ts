import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { eventually, shell } from '../cli/support.js';
import { onPath } from '../lint/project.js';
import { LOGGER } from '../support/apps.js';
import { mockModel } from './mock-model.js';

const SOUND = "console.log('listening'); setInterval(() => {}, 1000);\n";
const BROKEN = 'null.total;\n';
const NOTE = { title: 'Guard the cart', description: 'A new order has none.' };

/** A project that is set up for a client, with a server under `node --watch` and another that has logged an error. */
async function workspace(client, ...options) {
  const box = shell();
  execFileSync('git', ['init', '--quiet'], { cwd: box.cwd });
  const file = box.write('api.js', SOUND);
  const { output } = box.start(LOGGER, ['api', process.execPath, '--watch', 'api.js']);
  box.live('db').say('Error: the pool is empty\nretrying\n');
  await box.run('install', client, ...options);
  await eventually(() => expect(output.stdout).toContain('listening'));
  return {
    ...box,
    file,
    writeHome(name, content) {
      mkdirSync(dirname(join(box.home, name)), { recursive: true });
      writeFileSync(join(box.home, name), typeof content === 'string' ? content : JSON.stringify(content));
    },
    /** The client gets nothing of our environment, so no login of the person who runs the tests. */
    async turn(command, args, env) {
      const running = promisify(execFile)(command, args, {
        cwd: box.cwd,
        env: { PATH: process.env.PATH, HOME: box.home, ...env },
        timeout: 100_000,
      });
      running.child.stdin.end();
      await running;
    },
  };
}

function expectAllReached({ requests }) {
  expect(requests[0]).toMatch(/tests under console-logger|console-mcp\/SKILL\.md/);
  expect(requests[0]).toContain('`db` was already failing');
  for (const text of ['get_recent_errors', 'Your edit broke `api`', 'at api.js:1', 'Saved summary 1'])
    expect(requests.at(-1).includes(text), text).toBe(true);
}

it.runIf(onPath('claude')).each(['--project', '--local'])(
  'Claude Code, with %s',
  { timeout: 120_000 },
  async (scope) => {
    const box = await workspace('claude-code', scope);
    // Copilot shares the project's entry, and adds a key to it.
    if (scope === '--project') await box.run('install', 'copilot');
    const model = await mockModel([
      { name: 'Read', input: { file_path: box.file } },
      { name: 'Write', input: { file_path: box.file, content: BROKEN } },
      { name: 'mcp__console-mcp__create_session_summary', input: NOTE },
    ]);
    await box.turn('claude', ['-p', 'Go on', '--allowedTools', 'Read,Write,mcp__console-mcp'], {
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: 'mock',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    });
    expectAllReached(model);
  },
);

it.runIf(onPath('codex'))('Codex', { timeout: 120_000 }, async () => {
  const box = await workspace('codex');
  const patch = `*** Begin Patch\n*** Update File: api.js\n@@\n-${SOUND}+${BROKEN}*** End Patch\n`;
  const model = await mockModel([
    { type: 'custom_tool_call', name: 'apply_patch', input: patch },
    { type: 'tool_search_call', execution: 'client', arguments: { query: 'why did the dev server crash' } },
    {
      type: 'function_call',
      namespace: 'mcp__console_mcp',
      name: 'create_session_summary',
      arguments: JSON.stringify(NOTE),
    },
    {
      type: 'function_call',
      namespace: 'mcp__console_mcp',
      name: 'lint_files',
      arguments: '{"files":["api.js"]}',
    },
  ]);
  appendFileSync(
    join(box.cwd, '.codex/config.toml'),
    '[mcp_servers.console-mcp.tools.lint-files]\napproval_mode = "approve"\n',
  );
  box.writeHome(
    '.codex/config.toml',
    `model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false }
model_providers.mock = { name = "mock", base_url = "${model.url}/v1", wire_api = "responses" }
projects."${box.cwd}".trust_level = "trusted"
`,
  );
  // The flag stands for the person's approval in /hooks, of the hook that this test has just installed.
  await box.turn('codex', [
    'exec',
    '--sandbox',
    'workspace-write',
    '--dangerously-bypass-hook-trust',
    'Go on',
  ]);
  expectAllReached(model);
  expect(model.requests.at(-1).includes('ESLint is not installed')).toBe(true);
});

it.runIf(onPath('gemini'))('Gemini CLI', { timeout: 120_000 }, async () => {
  const box = await workspace('gemini');
  const model = await mockModel([
    { name: 'write_file', input: { file_path: box.file, content: BROKEN } },
    { name: 'mcp_console-mcp_traces_mongodb_find', input: { query: { rawId: 'none' } } },
    { name: 'mcp_console-mcp_create_session_summary', input: NOTE },
  ]);
  box.writeHome('.gemini/settings.json', {
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    security: { auth: { selectedType: 'gemini-api-key' } },
  });
  box.writeHome('.gemini/trustedFolders.json', { [box.cwd]: 'TRUST_FOLDER' });
  await box.turn('gemini', ['--model', 'gemini-2.5-flash', '--approval-mode', 'yolo', '-p', 'Go on'], {
    GOOGLE_GEMINI_BASE_URL: model.url,
    GEMINI_API_KEY: 'mock',
  });
  expectAllReached(model);
  expect(model.requests.at(-1)).toContain('No traces are stored');
});
