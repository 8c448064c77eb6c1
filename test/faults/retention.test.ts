import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';
import { countInOrder, expectSoundStore, storedEntries } from '../support/store-checks.js';

const MB = 2 ** 20;
const noise = (megabytes) => [
  process.execPath,
  '-e',
  `for (let i = 0; i < ${megabytes * 10}; i++) require('fs').writeFileSync(1, require('crypto').randomBytes(51200).toString('hex').replace(/.{128}/g, 'id $&\\n'));
   require('fs').writeFileSync(1, 'the end\\n')`,
];
const FLOOD = `for (let at = 0; at < 150_000; at += 500) require('fs').writeFileSync(1, Array.from({ length: 500 }, (_, n) =>
  at + n + (at + n === 30_000 ? ' ERROR in the middle' : ' ' + require('crypto').randomBytes(64).toString('hex')) + '\\n').join(''))`;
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

  it.each(['saved', 'its own'])(
    'holds a flood under a size cap that is %s, and spares the others',
    async (kind) => {
      const box = sandbox();
      if (kind === 'saved') await box.cli(['config', '--max-mb', '8']);
      await box.log(['quiet', 'seq', '0', '4999']);
      await box.log(['app', 'echo "TypeError: earlier"; exit 1']);
      let peak = 0;
      const watcher = setInterval(() => (peak = Math.max(peak, folderBytes(box.logDir))), 5);
      const env = kind === 'saved' ? {} : { CONSOLE_LOG_MAX_MB: '8' };
      await box.start(LOGGER, ['app', process.execPath, box.write('flood.cjs', FLOOD)], { ...QUIET, env })
        .done;
      clearInterval(watcher);
      expect(peak).toBeGreaterThan(4 * MB);
      expect(peak).toBeLessThan(8.5 * MB);

      await expectSoundStore(box.logDir, ['dropped', 'abcde']);
      const linesOf = async (runId) =>
        (await storedEntries(box.logDir, { runId })).map(({ message }) => message);
      expect(await linesOf(1)).toHaveLength(5000);
      const flood = await linesOf(3);
      expect(countInOrder(flood)).toBe(150_000);
      expect([parseInt(flood[0]), parseInt(flood.at(-1))]).toEqual([0, 149_999]);
      expect(flood).toContain('30000 ERROR in the middle');
      const { json, text } = await box.connect();
      expect((await json('get_recent_errors', { status: 'not_seen' })).errors).toHaveLength(1);
      expect(await text('search_logs', { query: 'nowhere' })).toMatch(/dropped.* \d+ lines of app \(run 3\)/);
    },
  );

  it("binds only its own runs in its root by a wrapper's age limit, and saves nothing", async () => {
    const box = sandbox();
    box.write('elsewhere/package.json', '{"name":"elsewhere"}');
    await box.log(['once', 'echo', 'goes']);
    await box.log(['other', 'echo', 'stays']);
    await box.log(['once', 'echo', 'stays elsewhere'], { cwd: join(box.cwd, 'elsewhere') });
    await box.log(['once', 'true'], { env: { CONSOLE_LOG_MAX_AGE_HOURS: '0.00001' } });
    expect((await storedEntries(box.logDir)).map(({ message }) => message)).toEqual([
      'stays',
      'stays elsewhere',
    ]);
    expect(JSON.parse((await box.cli(['config', '--json'])).stdout)).toMatchObject({ max_age_hours: 336 });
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
