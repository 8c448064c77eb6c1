import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { eventually } from '../cli/support.js';
import { onPath } from '../lint/project.js';
import { LOGGER } from '../support/apps.js';
import { claude, codex, gemini, repository } from './drivers.js';

const SOUND = "console.log('listening'); setInterval(() => {}, 1000);\n";
const BROKEN = 'null.total;\n';
const NOTE = { title: 'Guard the cart', description: 'A new order has none.' };

/** A project that is set up for a client, with a server under `node --watch` and another that has logged an error. */
async function workspace(client, ...options) {
  const box = repository();
  const file = box.write('api.js', SOUND);
  const { output } = box.start(LOGGER, ['api', process.execPath, '--watch', 'api.js']);
  box.live('db').say('Error: the pool is empty\nretrying\n');
  await box.run('install', client, ...options);
  await eventually(() => expect(output.stdout).toContain('listening'));
  return { ...box, file };
}

function expectAllReached(requests) {
  expect(requests[0]).toMatch(/with the console-mcp tools|console-mcp\/SKILL\.md/);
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
    const requests = await claude.turn(box, [
      { name: 'Read', input: { file_path: box.file } },
      { name: 'Write', input: { file_path: box.file, content: BROKEN } },
      { name: 'mcp__console-mcp__create_session_summary', input: NOTE },
    ]);
    expectAllReached(requests);
  },
);

it.runIf(onPath('codex'))('Codex', { timeout: 120_000 }, async () => {
  const box = await workspace('codex');
  const patch = `*** Begin Patch\n*** Update File: api.js\n@@\n-${SOUND}+${BROKEN}*** End Patch\n`;
  appendFileSync(
    join(box.cwd, '.codex/config.toml'),
    '[mcp_servers.console-mcp.tools.lint-files]\napproval_mode = "approve"\n',
  );
  const requests = await codex.turn(box, [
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
  expectAllReached(requests);
  expect(requests.at(-1).includes('ESLint is not installed')).toBe(true);
});

it.runIf(onPath('gemini'))('Gemini CLI', { timeout: 120_000 }, async () => {
  const box = await workspace('gemini');
  const requests = await gemini.turn(box, [
    { name: 'write_file', input: { file_path: box.file, content: BROKEN } },
    { name: 'mcp_console-mcp_traces_mongodb_find', input: { query: { rawId: 'none' } } },
    { name: 'mcp_console-mcp_create_session_summary', input: NOTE },
  ]);
  expectAllReached(requests);
  expect(requests.at(-1)).toContain('No traces are stored');
});
