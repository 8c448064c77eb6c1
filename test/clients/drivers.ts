import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { shell } from '../cli/support.js';
import { mockModel } from './mock-model.js';

// For each real client, `shell` and `edit` give the model's calls. `turn` has the mock model make some, and gives its requests.

export function repository() {
  const box = shell();
  execFileSync('git', ['init', '--quiet'], { cwd: box.cwd });
  return box;
}

export const claude = {
  name: 'claude-code',
  program: 'claude',
  shell: (command) => ({ name: 'Bash', input: { command } }),
  edit: (file_path, old_string, new_string) => [
    { name: 'Read', input: { file_path } },
    { name: 'Edit', input: { file_path, old_string, new_string } },
  ],
  async turn(box, calls) {
    const model = await mockModel(calls);
    await run(box, 'claude', ['-p', 'Go on', '--allowedTools', 'Bash,Read,Edit,Write,mcp__console-mcp'], {
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: 'mock',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    });
    return model.requests;
  },
};

export const codex = {
  name: 'codex',
  program: 'codex',
  shell: (cmd) => ({
    type: 'function_call',
    name: 'exec_command',
    arguments: JSON.stringify({ cmd, login: false, yield_time_ms: 30_000 }),
  }),
  edit: (file, before, after) => [
    {
      type: 'custom_tool_call',
      name: 'apply_patch',
      input: `*** Begin Patch\n*** Update File: ${file}\n@@\n-${before}+${after}*** End Patch\n`,
    },
  ],
  async turn(box, calls) {
    const model = await mockModel(calls);
    writeHome(
      box,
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
    // The flag stands for the person's approval in /hooks, of the hook that the test has just installed.
    await run(box, 'codex', [
      'exec',
      '--sandbox',
      'workspace-write',
      '--dangerously-bypass-hook-trust',
      'Go on',
    ]);
    return model.requests;
  },
};

export const gemini = {
  name: 'gemini',
  program: 'gemini',
  shell: (command) => ({ name: 'run_shell_command', input: { command } }),
  edit: (file_path, _, content) => [{ name: 'write_file', input: { file_path, content } }],
  async turn(box, calls) {
    const model = await mockModel(calls);
    writeHome(box, '.gemini/settings.json', {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: 'gemini-api-key' } },
    });
    writeHome(box, '.gemini/trustedFolders.json', { [box.cwd]: 'TRUST_FOLDER' });
    await run(box, 'gemini', ['--model', 'gemini-2.5-flash', '--approval-mode', 'yolo', '-p', 'Go on'], {
      GOOGLE_GEMINI_BASE_URL: model.url,
      GEMINI_API_KEY: 'mock',
    });
    return model.requests;
  },
};

function writeHome({ home }, name, content) {
  mkdirSync(dirname(join(home, name)), { recursive: true });
  writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content));
}

/** The client gets nothing of our environment, so no login of the person who runs the tests. */
async function run({ cwd, home }, program, args, env) {
  const running = promisify(execFile)(program, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: home, npm_config_update_notifier: 'false', ...env },
    timeout: 100_000,
  });
  running.child.stdin.end();
  await running;
}
