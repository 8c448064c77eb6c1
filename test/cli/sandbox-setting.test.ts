import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { wrapper } from '../capture/support.js';
import { SERVER } from '../support/apps.js';
import { shell } from './support.js';

const read = (path) => readFileSync(path, 'utf8');
const CODEX = ['codex', 'sandbox_workspace_write.writable_roots', '.codex/config.toml'];
const CLAUDE = ['claude-code', 'sandbox.filesystem.allowWrite', '.claude/settings.json'];

it.each([
  [...CODEX, 'model = "x"\n'],
  [...CODEX, '[sandbox_workspace_write]\nnetwork_access = true # mine\n'],
  [...CODEX, 'sandbox_workspace_write.writable_roots = ["/data"]\n'],
  [...CLAUDE, '{\n  "sandbox": {\n    "enabled": true\n  }\n}\n'],
])(
  'allows the store in %s only when told, and undoes it: %s in %s, %j',
  async (client, setting, file, before) => {
    const box = shell();
    const path = box.write(file, before);
    expect((await box.cli(['install', client, '--yes'], { input: 'y\n' })).stderr).toContain(setting);
    expect(await box.run('doctor')).toContain(`To add ${box.logDir} to ${setting}`);
    await box.run('install', client, '--allow-store', '--dry-run');
    expect(existsSync(box.logDir)).toBe(false);

    expect(await box.run('install', client, '--allow-store')).toContain(
      `Added the sandbox setting in ${path}`,
    );
    expect(statSync(box.logDir).isDirectory()).toBe(true);
    expect((await box.cli(['install', client])).stderr).not.toContain(setting);
    expect(await box.run('doctor')).not.toContain(setting);

    expect((await box.cli(['uninstall', client], { env: { CONSOLE_LOG_DIR: '' } })).code).toBe(0);
    expect(read(path)).toBe(before);
  },
);

it('says nothing of a sandbox that is off', async () => {
  const box = shell();
  box.write('.codex/config.toml', 'sandbox_mode = "danger-full-access"\n');
  for (const client of ['codex', 'claude-code', 'gemini'])
    expect((await box.cli(['install', client])).stderr).not.toContain('sandbox');
});

it("does not hide the user's own writable roots behind a project's", async () => {
  const box = shell();
  mkdirSync(join(box.home, '.codex'));
  const path = join(box.home, '.codex/config.toml');
  writeFileSync(path, '[sandbox_workspace_write]\nwritable_roots = ["/data"]\n');
  expect(await box.cli(['install', 'codex', '--allow-store'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('use --user'),
  });
  expect(readdirSync(box.cwd)).toEqual([]);
  await box.run('install', 'codex', '--allow-store', '--user');
  expect(read(path)).toContain(`["/data", ${JSON.stringify(box.logDir)}]`);
  expect((await box.cli(['install', 'codex'])).stderr).not.toContain('sandbox');
});

it.skipIf(process.platform === 'win32').each([
  ['y', true],
  ['', false],
])('asks on a terminal, after the question about the clients: %j', async (answer, isAllowed) => {
  const box = wrapper({ SERVER });
  mkdirSync(join(box.root, '.codex'));
  const terminal = box.terminal(`env -i HOME=${box.root} "$NODE" "$SERVER" install`);
  await terminal.shows('Set it up?');
  terminal.type('y\r');
  await terminal.shows('writable_roots in');
  terminal.type(`${answer}\r`);
  await terminal.shows('END 0');
  expect(box.read('.codex/config.toml').includes('writable_roots')).toBe(isAllowed);
});
