import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { onPath } from '../lint/project.js';
import { LOGGER } from '../support/apps.js';
import { claude, codex, repository } from './drivers.js';

/** Some containers allow no namespaces. */
const hasSandbox =
  onPath('socat') && spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;

for (const [client, setting] of [
  [claude, 'sandbox.filesystem.allowWrite'],
  [codex, 'sandbox_workspace_write.writable_roots'],
]) {
  it.runIf(hasSandbox && onPath(client.program))(
    `the wrapper records in the sandbox of ${client.name} once the store is allowed`,
    { timeout: 240_000 },
    async () => {
      const box = repository();
      // Codex's sandbox may write in /tmp.
      const outside = mkdtempSync('/var/tmp/console-mcp-test-');
      onTestFinished(() => rmSync(outside, { recursive: true }));
      const store = (box.env.CONSOLE_LOG_DIR = join(outside, 'logs'));
      box.write('.claude/settings.json', '{ "sandbox": { "enabled": true, "failIfUnavailable": true } }');
      box.write('job.sh', 'echo "Error: no luck"; sleep 0.2; exit 3');
      symlinkSync(LOGGER, join(outside, 'console-logger'));
      const wrapped = client.shell(`CONSOLE_LOG_DIR=${store} ${outside}/console-logger job -- sh job.sh`);
      const names = async () => (await box.json('ps')).processes.map(({ name }) => name);
      const expectRan = (request) => {
        expect(request.includes('Error: no luck')).toBe(true);
        expect(request.match(/(?:Exit|exited with) code \d+/g).at(-1)).toMatch(/ 3$/);
      };

      // The hook runs outside the sandbox, so the bare command is recorded, and makes the store.
      await box.run('install', client.name);
      const before = await client.turn(box, [wrapped, client.shell('node missing.js'), wrapped]);
      expectRan(before[1]);
      expectRan(before[3]);
      expect(before[3].split(`that folder in ${setting}`)).toHaveLength(3);
      expect(await names()).toEqual([expect.stringContaining('missing')]);

      rmSync(store, { recursive: true });
      await box.run('install', client.name, '--allow-store');
      const after = await client.turn(box, [wrapped]);
      expectRan(after[1]);
      expect(after[1].includes('not being recorded')).toBe(false);
      expect(await names()).toEqual(['job']);
      expect(await box.run('errors')).toContain('Error: no luck');
    },
  );
}
