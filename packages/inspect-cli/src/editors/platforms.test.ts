import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findClient } from './clients.js';
import { lastingPath } from './entry.js';
import { hookCommand } from './hook-entries.js';

const LAUNCH = { node: 'C:\\Program Files\\nodejs\\node.exe', script: "C:\\Users\\O'$x\\console-mcp.js" };

it.each(['codex', 'gemini', 'copilot', 'vscode', 'cursor'])(
  'calls the hook of %s through PowerShell',
  (name) => {
    expect(hookCommand(LAUNCH, 'win32', findClient(name).hooks)).toBe(
      "& 'C:/Program Files/nodejs/node.exe' 'C:/Users/O''$x/console-mcp.js' hook",
    );
  },
);

it("calls Claude Code's through Git Bash", () => {
  expect(hookCommand(LAUNCH, 'win32', findClient('claude-code').hooks)).toBe(
    "'C:/Program Files/nodejs/node.exe' 'C:/Users/O'\\''$x/console-mcp.js' hook",
  );
});

it('names Node by a link that outlasts an upgrade, if one leads to it', () => {
  const root = mkdtempSync(join(tmpdir(), 'homebrew-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [cellar, other, shell, bin] = ['Cellar/node/22.1.0_1/bin', 'other', 'fnm_multishells/1_2', 'bin'].map(
    (name) => {
      mkdirSync(join(root, name), { recursive: true });
      return join(root, name);
    },
  );
  const node = join(cellar, 'node');
  for (const folder of [cellar, other]) writeFileSync(join(folder, 'node'), '');
  for (const folder of [shell, bin]) symlinkSync(node, join(folder, 'node'));
  expect(lastingPath(node, { PATH: [cellar, other, shell, bin].join(delimiter) })).toBe(join(bin, 'node'));
  expect(lastingPath(node, { PATH: [other, shell].join(delimiter) })).toBe(node);
});
