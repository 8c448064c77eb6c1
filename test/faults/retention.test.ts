import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';
import { expectSoundStore } from '../support/store-checks.js';

const MB = 2 ** 20;
const noise = (megabytes) => [
  process.execPath,
  '-e',
  `for (let i = 0; i < ${megabytes * 10}; i++) require('fs').writeFileSync(1, require('crypto').randomBytes(51200).toString('hex').replace(/.{128}/g, 'id $&\\n'));
   require('fs').writeFileSync(1, 'the end\\n')`,
];
const QUIET = { stdio: ['pipe', 'ignore', 'pipe'] };

function folderBytes(dir) {
  const sizes = readdirSync(dir).map(
    (name) => statSync(join(dir, name), { throwIfNoEntry: false })?.size ?? 0,
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

describe('retention', () => {
  it('shrinks the folder on a prune, and keeps the summaries', async () => {
    const box = sandbox();
    await box.log(['app', ...noise(20)], QUIET);
    const { json } = await box.connect();
    await json('create_session_summary', { title: 'Kept', description: 'for ever' });
    expect(folderBytes(box.logDir)).toBeGreaterThan(10 * MB);

    const counted = await json('prune_old_logs', { max_age_hours: 1e-6, dry_run: 'true' });
    expect(counted).toMatchObject({ deleted_logs: 160_001, deleted_processes: 1, dry_run: true });
    while (!(await json('prune_old_logs', { max_age_hours: 1e-6 })).complete);
    expect(folderBytes(box.logDir)).toBeLessThan(MB / 2);
    expect((await json('get_recent_session_summaries')).summaries).toMatchObject([{ title: 'Kept' }]);
    await expectSoundStore(box.logDir, ['the end']);
  });

  it('holds a saved size cap during one long run', async () => {
    const box = sandbox();
    await box.log(['first', 'echo', 'oldest'], { env: { CONSOLE_LOG_MAX_MB: '8' } });
    let peak = 0;
    const watcher = setInterval(() => (peak = Math.max(peak, folderBytes(box.logDir))), 5);
    await box.start(LOGGER, ['app', ...noise(40)], QUIET).done;
    clearInterval(watcher);
    expect(peak).toBeGreaterThan(5 * MB);
    expect(peak).toBeLessThan(8.5 * MB);

    await expectSoundStore(box.logDir, ['the end', 'abcde']);
    const { json } = await box.connect();
    expect((await json('search_logs', { query: 'the end' })).entries).toHaveLength(1);
    expect((await json('list_processes')).processes).toMatchObject([{ name: 'app' }]);
    expect(folderBytes(box.logDir)).toBeLessThan(8 * MB);
  });

  it('prunes by age in the background of a writable server only', async () => {
    const box = sandbox();
    await box.log(['app', 'echo', 'old']);
    const env = { CONSOLE_LOG_MAX_AGE_HOURS: '0.000001' };
    const reader = await box.connect(['--read-only'], { env });
    expect((await reader.json('get_log_statistics')).lines).toBe(1);
    await box.connect([], { env });
    await vi.waitFor(
      async () => expect(await reader.json('get_log_statistics')).toMatchObject({ lines: 0, runs: 0 }),
      30_000,
    );
  });
});
