import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '@console-mcp/storage';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';
import { expectSoundStore, storedLines } from '../support/store-checks.js';

const lineOf = (name, index) => `${name} line ${index} ${(index * 2654435761).toString(16)}`;
const linesOf = (name, count, from = 0) =>
  Array.from({ length: count }, (_, index) => lineOf(name, from + index));
const PATIENCE = { timeout: 60_000, interval: 10 };

describe('writers that die or crowd', () => {
  it('leaves a prefix of the output after each of 50 SIGKILLs, with all that a reader had seen', async () => {
    const box = sandbox();
    const store = openStore({ dir: box.logDir, readOnly: true });
    onTestFinished(() => store.close());
    const stored = async (name) => (await store.listRuns({ process: name })).runs[0]?.lines ?? 0;
    const seen = new Map();

    async function killAfter(delay, name, flood) {
      const { child, done } = box.start(LOGGER, [name, 'cat'], { stdio: ['pipe', 'ignore', 'ignore'] });
      let written = 0;
      child.stdin.on('error', () => {});
      const feeder = setInterval(() => {
        if (child.stdin.writableNeedDrain) return;
        const lines = linesOf(name, flood ? 500 : 3, written);
        written += lines.length;
        child.stdin.write(`${lines.join('\n')}\n`);
      }, 5);
      // One kill in five may fall into the start, while the database is being opened or created.
      if (delay % 5 !== 0)
        await vi.waitFor(async () => expect(await stored(name)).toBeGreaterThan(0), PATIENCE);
      await sleep(delay);
      seen.set(name, await stored(name));
      child.kill('SIGKILL');
      clearInterval(feeder);
      child.stdin.end();
      await done;
    }

    const delays = [60, ...fc.sample(fc.noBias(fc.integer({ min: 0, max: 200 })), { seed: 5, numRuns: 49 })];
    for (let index = 0; index < delays.length; index += 2) {
      await Promise.all([
        killAfter(delays[index], `flood${index}`, true),
        killAfter(delays[index + 1], `slow${index}`, false),
      ]);
    }

    expect(new Set((await store.listRuns()).runs.map(({ status }) => status))).toEqual(new Set(['lost']));
    for (const [name, least] of seen) {
      const lines = await storedLines(box.logDir, { process: name });
      expect(lines.length).toBeGreaterThanOrEqual(least);
      expect(lines).toEqual(linesOf(name, lines.length));
    }
    await expectSoundStore(box.logDir, ['line 2 ', '9e3779b1']);
  }, 300_000);

  it('stores every line once and in order from 16 wrappers, among readers and a prune', async () => {
    const box = sandbox();
    const names = Array.from({ length: 16 }, (_, index) => `w${index}`);
    let finished = false;
    const wrappers = Promise.all(
      names.map((name) => box.log([name, 'cat'], { input: `${linesOf(name, 5000).join('\n')}\n` })),
    );
    const keepCalling = async (calls) => {
      const { call } = await box.connect();
      do {
        for (const [name, input] of calls) {
          const { isError, text } = await call(name, input);
          if (isError) expect(text).toMatch(/holds the write lock/);
        }
        await sleep(20);
      } while (!finished);
    };
    const [results] = await Promise.all([
      wrappers.finally(() => (finished = true)),
      keepCalling([['search_logs', { query: 'line 4999' }], ['get_log_summary']]),
      keepCalling([['prune_old_logs', { max_age_hours: 1 }], ['get_terminal_logs']]),
    ]);

    for (const [index, name] of names.entries()) {
      expect(results[index]).toMatchObject({ code: 0, stderr: '' });
      expect(await storedLines(box.logDir, { process: name })).toEqual(linesOf(name, 5000));
    }
    await expectSoundStore(box.logDir, ['line 4999', 'w7 line 1']);
  }, 300_000);
});
