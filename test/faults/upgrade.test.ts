import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, vi } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';
import { expectSoundStore, storedLines } from '../support/store-checks.js';

const BACKUP = 'console_logs.first-generation.db';
const at = (second) => new Date(Date.UTC(2025, 0, 1, 0, 0, second)).toISOString();

/** A database as the first-generation console-logger leaves it, with `filler` more lines in runs 4 and 7. */
function firstGeneration(logDir, filler = 0) {
  mkdirSync(logDir, { recursive: true });
  const old = new Sqlite(join(logDir, 'console_logs.db'));
  old.exec(`PRAGMA journal_mode = WAL;
    CREATE TABLE processes (id INTEGER PRIMARY KEY AUTOINCREMENT, name, command, start_time, end_time, status, exit_code, pid);
    CREATE TABLE log_entries (id INTEGER PRIMARY KEY AUTOINCREMENT, process_id, timestamp, level, message, raw_output, source);
    CREATE TABLE session_summaries (id INTEGER PRIMARY KEY AUTOINCREMENT, title, description, tags, timestamp, project, llm_model, files_changed);
    CREATE VIRTUAL TABLE log_search USING fts5(message, raw_output, process_name);
    INSERT INTO processes VALUES
      (2, 'api', 'node api.js', '${at(0)}', '${at(9)}', 'failed', 1, 100),
      (4, 'build', 'make', '${at(1)}', '${at(8)}', 'completed', NULL, 101),
      (7, 'worker', 'work', '${at(2)}', NULL, 'running', NULL, 102);
    INSERT INTO session_summaries VALUES (5, 'Guard carts', 'Carts may be missing.', '["bugfix"]', '${at(30)}', 'shop', NULL, '["a.js"]')`);
  const insert = old.prepare("INSERT INTO log_entries VALUES (NULL, ?, ?, ?, ?, 'raw', ?)");
  old.transaction(() => {
    insert.run(2, at(3), 'info', '\x1b[32mready\x1b[0m password=hunter2hunter2', 'stdout');
    insert.run(4, at(3), 'warn', '订单 café', 'stderr');
    insert.run(2, at(2), 'error', 'TypeError: no cart', 'stderr');
    insert.run(2, at(2), 'error', 'at total (src/cart.js:3:9)', 'stderr');
    for (let line = 0; line < filler; line++)
      insert.run(line % 2 ? 7 : 4, at(5), 'info', `filler ${line}`, 'stdout');
  })();
  return old;
}

const fillers = (count) => Array.from({ length: count }, (_, line) => `filler ${line}`);

describe('a first-generation database', () => {
  it('is taken over with its ids, order and times, while an old program still has it open', async () => {
    const box = sandbox();
    const old = firstGeneration(box.logDir);
    const { stdout, stderr } = await box.log(['api', 'echo', 'new']);
    expect(stdout).toBe('new\n');
    expect(stderr).toContain(join(box.logDir, BACKUP));
    old.close();
    expect((await box.log(['api', 'true'])).stderr).toBe('');

    const { json, text } = await box.connect();
    expect((await json('list_processes')).processes).toMatchObject([
      { id: 9, project: 'work' },
      { id: 8, lines: 1 },
      { id: 7, status: 'lost', lines: 0 },
      { id: 4, status: 'completed', exit_code: 0, start_time: at(1), end_time: at(8) },
      { id: 2, status: 'failed', exit_code: 1, command: 'node api.js', pid: 100 },
    ]);
    expect((await json('tail_process_logs', { process: 'api', run_id: 2 })).entries).toMatchObject([
      { message: 'ready password=[REDACTED]', timestamp: at(3), level: 'info', source: 'stdout' },
      { message: 'TypeError: no cart', timestamp: at(2), level: 'error', source: 'stderr' },
      { message: 'at total (src/cart.js:3:9)' },
    ]);
    // Old runs have no project, so they are not compared with the new ones.
    expect((await json('get_recent_errors', { hours: 1e6 })).errors).toMatchObject([
      { status: 'new', project: null, file: 'src/cart.js' },
    ]);
    expect((await json('search_session_summaries', { query: 'cart' })).summaries).toMatchObject([
      { id: 5, title: 'Guard carts', tags: ['bugfix'], timestamp: at(30) },
    ]);
    expect(await text('get_log_statistics')).toContain(BACKUP);
    const backup = new Sqlite(join(box.logDir, BACKUP));
    expect(backup.prepare('SELECT count(*) FROM log_entries').pluck().get()).toBe(4);
    backup.close();
    await expectSoundStore(box.logDir, ['café', 'cart']);
  });

  it('is copied once, through kills and wrappers that start together', async () => {
    const box = sandbox();
    firstGeneration(box.logDir, 80_000).close();
    const wrappers = Array.from({ length: 4 }, (_, index) => box.start(LOGGER, [`w${index}`, 'cat']));
    await vi.waitFor(async () => expect(await storedLines(box.logDir)).not.toEqual([]), {
      timeout: 30_000,
      interval: 50,
    });
    for (const { child } of wrappers) {
      child.kill('SIGKILL');
      child.stdin.end();
      await sleep(30);
    }
    await expectSoundStore(box.logDir, ['filler 7777']);
    expect((await storedLines(box.logDir)).slice(4)).toEqual(fillers(80_000));
  });

  it('is still taken over after a kill in the middle of the move', async () => {
    const box = sandbox();
    firstGeneration(box.logDir, 10).close();
    writeFileSync(join(box.logDir, 'upgrade.pending'), BACKUP);
    renameSync(join(box.logDir, 'console_logs.db'), join(box.logDir, BACKUP));
    await box.log(['api', 'echo', 'new']);
    await expectSoundStore(box.logDir, ['filler']);
    expect((await storedLines(box.logDir)).slice(4)).toEqual([...fillers(10), 'new']);
  });

  it('is left alone by a read-only server, and never overwrites an earlier backup', async () => {
    const box = sandbox();
    firstGeneration(box.logDir).close();
    const { call, client } = await box.connect(['--read-only']);
    expect(await call('list_processes')).toEqual({
      isError: true,
      text: expect.stringContaining('without --read-only'),
    });
    expect(existsSync(join(box.logDir, BACKUP))).toBe(false);
    await client.close();

    await box.log(['api', 'true']);
    rmSync(join(box.logDir, 'console_logs.db'));
    firstGeneration(box.logDir).close();
    expect((await box.log(['api', 'true'])).stderr).toContain('first-generation-2.db');
  });
});
