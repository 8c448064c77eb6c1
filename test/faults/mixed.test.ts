import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { eventually, wrapper } from '../capture/support.js';
import { LOGGER } from '../support/apps.js';
import { countInOrder, expectSoundStore, storedEntries } from '../support/store-checks.js';

const WRAPPERS = 8;
const ROUNDS = 30;
const LINES_PER_ROUND = 400;

it.runIf(process.platform === 'linux')(
  'stores each run in order, with every gap marked, through kills, locks, a full disk and a size cap',
  async () => {
    const box = wrapper();
    await box.cli(['config', '--max-mb', '2']);
    const runs = Array.from({ length: WRAPPERS }, (_, at) =>
      box.start(LOGGER, [`app${at}`, 'cat'], { stdio: ['pipe', 'ignore', 'pipe'] }),
    );
    for (const { child } of runs) child.stdin.on('error', () => {});
    await eventually(async () => expect((await box.store.listRuns()).total).toBe(WRAPPERS));
    const holder = new Sqlite(join(box.logDir, 'console_logs.db'), { timeout: 30_000 });
    const limitFiles = ({ child }, bytes) =>
      spawnSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    const faults = [
      (run) => runs.indexOf(run) % 2 === 1 && run.child.kill('SIGKILL'),
      () => holder.exec(holder.inTransaction ? 'COMMIT' : 'BEGIN IMMEDIATE'),
      (run) => limitFiles(run, 30_000),
      (run) => limitFiles(run, 'unlimited'),
    ];
    const plan = fc.sample(fc.tuple(fc.nat(faults.length - 1), fc.nat(WRAPPERS - 1)), {
      seed: 7,
      numRuns: ROUNDS,
      unbiased: true,
    });
    for (const [round, [fault, victim]] of plan.entries()) {
      const lines = Array.from(
        { length: LINES_PER_ROUND },
        (_, at) => `${round * LINES_PER_ROUND + at} ${crypto.randomUUID()} ${crypto.randomUUID()}\n`,
      );
      for (const { child } of runs) child.stdin.write(lines.join(''));
      faults[fault](runs[victim]);
      await sleep(150);
    }
    for (const run of runs) limitFiles(run, 'unlimited');
    holder.close();
    for (const { child } of runs) child.stdin.end();
    const endings = await Promise.all(runs.map(({ done }) => done));
    await box.log(['next', 'true']);

    expect(new Set(endings.map(({ signal }) => signal))).toEqual(new Set([null, 'SIGKILL']));
    for (const [at, { signal }] of endings.entries()) {
      const [run] = (await box.store.listRuns({ process: `app${at}` })).runs;
      const count = countInOrder(
        (await storedEntries(box.logDir, { runId: run.id })).map(({ message }) => message),
      );
      expect(run.status).toBe(signal ? 'lost' : 'completed');
      if (!signal) expect([count, run.dropped_lines > 0]).toEqual([ROUNDS * LINES_PER_ROUND, true]);
    }
    await expectSoundStore(box.logDir, ['dropped']);
  },
);
