import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

function append(old, run, messages) {
  const insert = old.prepare("INSERT INTO log_entries VALUES (NULL, ?, ?, 'info', ?, 'raw', 'stdout')");
  old.transaction(() => messages.forEach((message) => insert.run(run, at(6), message)))();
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
    expect((await json('get_recent_errors', { hours: 1e6 })).errors).toMatchObject([
      { status: 'not_seen', process_id: 2, file: 'src/cart.js' },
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

  it('has its errors compared with those of the project in which the process runs next', async () => {
    const box = sandbox();
    firstGeneration(box.logDir).close();
    const script = "console.error('TypeError: no cart\\n    at total (src/cart.js:8:9)')";
    await box.log(['api', process.execPath, '-e', script]);
    const elsewhere = dirname(box.write('blog/package.json', '{"name": "blog"}'));
    await box.log(['api', process.execPath, '-e', script], { cwd: elsewhere });
    const { json } = await box.connect();
    for (const [hours, count] of [
      [1, 1],
      [1e6, 2],
    ]) {
      expect((await json('get_recent_errors', { hours })).errors).toMatchObject([
        { project: 'blog', status: 'new', count: 1 },
        { project: 'work', status: 'recurring', count, first_seen: at(2) },
      ]);
    }
  });

  it('keeps a private key and a trace together where they lie across two steps of copying', async () => {
    const box = sandbox();
    const key = Array.from({ length: 6 }, (_, line) => `MIIEow${String(line).repeat(58)}`);
    const old = firstGeneration(box.logDir, 1993);
    append(old, 4, ['-----BEGIN RSA PRIVATE KEY-----', ...key, '-----END RSA PRIVATE KEY-----']);
    append(old, 4, [...fillers(1993), 'RangeError: too far', 'at a (src/a.js:1:1)', 'at b (src/b.js:2:2)']);
    old.close();
    const { json } = await box.connect();
    await vi.waitFor(async () => expect((await json('get_log_statistics')).upgrade.progress).toBe(1), 30_000);
    expect((await json('search_logs', { query: 'MIIEow' })).entries).toEqual([]);
    expect((await json('get_recent_errors', { hours: 1e6, process: 'build' })).errors).toMatchObject([
      { log_id: 3999, count: 1, text: expect.stringContaining('src/b.js') },
    ]);
  });

  it('gives one error for a trimmed Python trace, and one for a failure that shows none', async () => {
    const box = sandbox();
    const old = firstGeneration(box.logDir);
    append(old, 4, ['Traceback (most recent call last):', 'File "/app/a.py", line 3, in <module>', 'main()']);
    append(old, 4, ['File "/app/b.py", line 9, in main', 'cart["id"]', '~~~~^^^^^^', "KeyError: 'id'"]);
    append(old, 4, ['Process exited with code 1']);
    append(old, 7, ['Process started: work (PID: 102)', 'giving up', 'Process exited with code 7']);
    old.close();
    const { json } = await box.connect();
    const errorsOf = async (process) => (await json('get_recent_errors', { hours: 1e6, process })).errors;
    expect(await errorsOf('build')).toMatchObject([
      { message: "KeyError: 'id'", file: '/app/b.py', line: 9 },
    ]);
    expect(await errorsOf('worker')).toMatchObject([
      { message: 'Exited with code 7: giving up', status: 'new' },
    ]);
  });

  it('gives way under the size cap to a run that was recorded while it was copied', async () => {
    const box = sandbox({ CONSOLE_LOG_MAX_MB: '1' });
    const old = firstGeneration(box.logDir);
    append(
      old,
      4,
      Array.from({ length: 40_000 }, () => randomUUID()),
    );
    old.close();
    await box.log(['api', 'echo', 'fresh']);
    const { json } = await box.connect();
    await vi.waitFor(
      async () => {
        const { upgrade, lines } = await json('get_log_statistics');
        expect([upgrade.progress, lines < 30_000]).toEqual([1, true]);
      },
      { timeout: 30_000, interval: 200 },
    );
    expect((await json('search_logs', { query: 'fresh' })).entries).toHaveLength(1);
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
