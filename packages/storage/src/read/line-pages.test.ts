import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyBatch, LEVELS } from '@console-mcp/core';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { openStore, openWriter } from '../index.js';

const START = Date.UTC(2026, 0, 5);
const dir = mkdtempSync(join(tmpdir(), 'line-pages-'));
const store = openStore({ dir, readOnly: true });
afterAll(() => {
  store.close();
  rmSync(dir, { recursive: true });
});

// Two runs print at the same time, so their chunks overlap.
const written = [];
const writer = openWriter({ dir });
const runs = ['api', 'web'].map((name) => ({
  name,
  run: writer.startRun({ name, command: name, pid: 1, startTime: START }),
}));
const batchOf = (lines) => ({ ...emptyBatch(), lines });
for (let round = 0; round < 40; round++) {
  const { name, run } = runs[round % 3 === 0 ? 1 : 0];
  const lines = Array.from({ length: 70 }, (_, index) => {
    const number = round * 70 + index;
    return {
      text: `Item ${number}`,
      level: LEVELS[(number % 7) % 4],
      source: 'stdout',
      time: START + number * 100,
    };
  });
  run.append(batchOf(lines));
  written.push(...lines.map((line) => ({ ...line, name })));
}
for (const [second, cpuPercent] of [
  [1, 5],
  [2, 50],
  [200, 7],
]) {
  runs[0].run.sample({ time: START + second * 1000, cpuPercent, memoryBytes: cpuPercent * 1000 });
}
for (const { run } of runs)
  run.finish(batchOf([]), { code: 0, signal: null, stopped: false }, START + 280_000);
writer.close();

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const scopes = {
  process: maybe(fc.constantFrom('api', 'web')),
  since: maybe(fc.integer({ min: START - 1000, max: START + 140_000 })),
  until: maybe(fc.integer({ min: START + 140_000, max: START + 300_000 })),
};
const passing = ({ process, level, query = '', since = 0, until = Infinity }) =>
  written.filter(
    ({ name, text, time, ...line }) =>
      (process ?? name) === name &&
      (level ?? line.level) === line.level &&
      text.includes(query) &&
      time >= since &&
      time <= until,
  );

describe('pageLines', () => {
  it('gives every line once and in order, in either direction', async () => {
    const queries = fc.record({
      ...scopes,
      level: maybe(fc.constantFrom(...LEVELS)),
      query: maybe(fc.constantFrom('12', '7', 'absent')),
      limit: fc.integer({ min: 40, max: 900 }),
    });
    const property = fc.asyncProperty(queries, async (query) => {
      const [backwards, forwards] = [[], []];
      for (let from, page; page?.older !== null; from = { before: page.older }) {
        page = await store.pageLines({ ...query, from });
        backwards.unshift(...page.entries.map(({ message }) => message));
      }
      for (let page; !page?.atEnd;) {
        page = await store.pageLines({ ...query, from: { after: page?.newer ?? 0 } });
        forwards.push(...page.entries.map(({ message }) => message));
      }
      const expected = passing(query).map(({ text }) => text);
      expect({ backwards, forwards }).toEqual({ backwards: expected, forwards: expected });
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each([
    ['literal', 'item 2799', ['Item', '2799']],
    ['fts', '2799 OR 9999 NOT item', ['2799']],
    ['regex', 'm \\d+99$|x*', ['m 2799']],
  ])('says where a %s query matched', async (mode, query, expected) => {
    const [{ message, matches }] = (await store.pageLines({ query, mode, limit: 1 })).entries;
    expect(matches.map((span) => message.slice(...span))).toEqual(expected);
  });
});

describe('series', () => {
  it('counts each line in its step, in no more points than asked for', () => {
    const property = fc.property(
      fc.record({ ...scopes, points: fc.integer({ min: 2, max: 300 }) }),
      (query) => {
        const { start, stepMs, lines } = store.series({ ...query, now: Date.now() });
        expect(lines.info.length).toBeLessThanOrEqual(query.points);
        const expected = Object.fromEntries(LEVELS.map((level) => [level, lines.info.map(() => 0)]));
        for (const { level, time } of passing(query)) expected[level][Math.floor((time - start) / stepMs)]++;
        expect(lines).toEqual(expected);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('keeps the highest sample of each step', () => {
    expect(store.series({ runId: runs[0].run.id, points: 6, now: Date.now() })).toMatchObject({
      start: START,
      stepMs: 60_000,
      cpuPercent: [50, null, null, 7, null],
      memoryBytes: [50_000, null, null, 7000, null],
    });
  });

  it('is empty for a period in which nothing ran', () => {
    expect(store.series({ until: START - 1, points: 10, now: Date.now() }).lines.error).toEqual([]);
  });
});
