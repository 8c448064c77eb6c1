import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyBatch, fingerprintError, InputError } from '@console-mcp/core';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openStore, openWriter } from '../index.js';

const HOUR = 3600_000;
const NOW = Date.now();
const ERROR = {
  message: 'TypeError: no cart',
  text: 'TypeError: no cart\n    at f (src/a.ts:1:1)',
  file: 'src/a.ts',
};
const FINGERPRINT = fingerprintError(ERROR);

function scratch() {
  const dir = mkdtempSync(join(tmpdir(), 'summaries-'));
  const [writer, store] = [openWriter({ dir }), openStore({ dir })];
  onTestFinished(() => {
    writer.close();
    store.close();
    rmSync(dir, { recursive: true });
  });
  const { summaries } = store;
  const save = (fields, time = NOW) =>
    summaries.save({ title: 'Title', description: 'Text', project: 'shop', ...fields }, time);
  /** A live run that printed a line at each of the times, and maybe the error. */
  function run(times, { project = 'shop', error = null } = {}) {
    const lines = times.map((time) => ({ text: 'line', level: 'info', source: 'stdout', time }));
    const event = {
      ...ERROR,
      fingerprint: FINGERPRINT,
      line: 1,
      column: 1,
      code: null,
      lineIndex: 0,
      time: times[0],
    };
    const batch = { ...emptyBatch(), lines, ...(error && { [error]: [event] }) };
    writer.startRun({ name: 'api', command: 'x', project, startTime: times[0] }).append(batch);
  }
  async function seenBefore() {
    const [{ seen_before }] = await store.describeErrors((await store.errorFacts({})).sightings);
    return seen_before.map(({ title }) => title);
  }
  return { dir, summaries, save, run, seenBefore };
}

const toLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

describe('search', () => {
  function library() {
    const { summaries, save } = scratch();
    save({ title: 'Guard a missing cart', description: 'It crashed.', files_changed: ['src/order-list.ts'] });
    save({
      title: 'Rate limiting',
      description: 'The checkout of a cart is slow.',
      tags: ['C++'],
      project: 'edge',
    });
    save({
      title: 'Deployment',
      description: 'A database schema migration: the column is NOT NULL. 连接数据库失败',
    });
    save({ title: 'Café', description: 'Split PaymentGateway by column.', tags: ['refactor'] });
    return summaries;
  }

  it.each([
    ['carts', [1, 2]],
    ['cart checkout', [2]],
    ['How did we fix the crashing carts?', [1, 2]],
    ["the cart's checkout", [2]],
    ['src/order-list.ts', [1]],
    ['order-list.ts:31:18', [1]],
    ['rate-limit', [2]],
    ['database migration', [3]],
    ['"database migration"', []],
    ['edge', [2]],
    ['refactoring', [4]],
    ['C++', [2]],
    ['cafe', [4]],
    ['数据库', [3]],
    ['gateway', [4]],
    ['paymentgateway', [4]],
    ['cart NOT checkout', [1]],
    ['cart AND database', []],
    ['(rate-limit OR cafe) AND slow', [2]],
    ['NEAR(database migration, 1)', [3]],
    ['NEAR(database migration, 0)', []],
    ['title:cart', [1]],
    ['errors: checkout', [2]],
    ['deploy*', [3]],
    ['migrati*', [3]],
    ['carts AND check*', [2]],
    ['car* NOT slow', [1]],
    ['column is NOT NULL', [3]],
    ['"checkout', [2]],
    ['checkout AND', [2]],
    ['zebra', []],
    ['???', []],
  ])('%s finds %j', (query, ids) => {
    expect(
      library()
        .search(query)
        .summaries.map(({ id }) => id),
    ).toEqual(ids);
  });

  it('answers any text', () => {
    const summaries = library();
    const syntax = [
      'AND',
      'OR',
      'NOT',
      'NEAR(',
      ', 3)',
      '(',
      ')',
      '"',
      '*',
      '^',
      '+',
      '-',
      'title:',
      'x:',
      '{',
      '\0',
      "'",
    ];
    const piece = fc.oneof(
      fc.constantFrom(...syntax, ' ', ' ', ' cart '),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const answers = (text) => expect(summaries.search(`${text} cart`).total).toBeLessThanOrEqual(4);
    fc.assert(
      fc.property(fc.array(piece), (pieces) => void answers(pieces.join(''))),
      { seed: 1, numRuns: 2000 },
    );
    answers(`${'('.repeat(3000)}a OR b${')'.repeat(3000)}`);
    answers('a NOT '.repeat(1500));
    answers(Array.from({ length: 1500 }, (_, n) => `w${n}`).join(' '));
  });
});

it('matches whole tags and projects in any letter case', () => {
  const { summaries, save } = scratch();
  expect(save({ tags: ['Auth', 'ÉTÉ', ' auth '] }).tags).toEqual(['Auth', 'ÉTÉ']);
  save({ tags: ['oauth', 'été', '100%'], project: 'Shop' });
  const ids = (query) => summaries.list(query).summaries.map(({ id }) => id);
  expect(ids({ tags: ['AUTH'] })).toEqual([1]);
  expect(ids({ tags: ['%'] })).toEqual([]);
  expect(ids({ tags: ['auth', 'Été'] })).toEqual([2, 1]);
  expect(ids({ tags: ['auth', 'Été', 'été'], match: 'all' })).toEqual([1]);
  expect(summaries.list({ project: 'SHOP', limit: 1 })).toMatchObject({ total: 2, summaries: [{ id: 2 }] });
  expect(summaries.projects()).toMatchObject([{ summaries: 2, last_activity: new Date(NOW).toISOString() }]);
});

it('writes no secret to disk, whether saved or imported', () => {
  const { dir, summaries, save } = scratch();
  const url = 'postgres://app:xq7hunterpass@db/shop';
  save({ title: url, description: url, tags: [url], files_changed: [url], llm_model: url });
  const errors = [{ fingerprint: FINGERPRINT, fingerprint_version: 1, message: url, text: url }];
  summaries.import(
    toLines([{ ...summaries.export()[0], uuid: crypto.randomUUID(), description: url, errors }]),
  );
  expect(summaries.search('postgres').total).toBe(2);
  for (const name of readdirSync(dir).filter((file) => file.startsWith('console_logs'))) {
    expect(readFileSync(join(dir, name), 'latin1')).not.toContain('hunterpass');
  }
});

it.each([
  [{ title: ' ' }, /title is empty/],
  [{ description: 'x'.repeat(200_001) }, /200001 characters. At most 200000/],
  [{ tags: Array(101).fill('t') }, /101 items. At most 100/],
  [{ errors: ['abcdefabcdef'] }, /No error has the fingerprint "abcdefabcdef"/],
])('refuses bad input, and saves nothing (%#)', (fields, message) => {
  const { summaries, save } = scratch();
  expect(() => save(fields)).toThrow(message);
  expect(summaries.list().total).toBe(0);
});

describe('links', () => {
  it.each(['errors', 'openErrors'])("keep an error that is among a run's %s", (error) => {
    const { summaries, save, run } = scratch();
    run([NOW], { error });
    const { id } = save({ errors: [FINGERPRINT.toUpperCase(), FINGERPRINT] });
    expect(summaries.get(id).errors).toMatchObject([{ ...ERROR, fingerprint: FINGERPRINT }]);
  });

  it("name the error's own project first, then the newest", async () => {
    const { save, run, seenBefore } = scratch();
    run([NOW], { error: 'errors' });
    save({ title: 'old', errors: [FINGERPRINT] }, 1);
    save({ title: 'new', errors: [FINGERPRINT] }, 2);
    save({ title: 'elsewhere', project: 'blog', errors: [FINGERPRINT] }, 3);
    save({ title: 'untied' });
    expect(await seenBefore()).toEqual(['new', 'old', 'elsewhere']);
  });

  it.each([{}, { file: null }])(
    'hold when another release computed the fingerprint, with %j',
    async (seen) => {
      const { summaries, save, run, seenBefore } = scratch();
      save({});
      const errors = [{ ...ERROR, ...seen, fingerprint: 'abcdefabcdef', fingerprint_version: 999 }];
      summaries.import(
        toLines([{ ...summaries.export()[0], uuid: crypto.randomUUID(), title: 'theirs', errors }]),
      );
      run([NOW], { error: 'errors' });
      expect(await seenBefore()).toEqual(['theirs']);
    },
  );
});

describe('the stretch of work', () => {
  const ago = (...hours) => hours.map((amount) => NOW - amount * HOUR);

  it('goes back to a gap of two hours, also within the output of one quiet run', () => {
    const { summaries, run } = scratch();
    run(ago(9, 8, 4, 2.5, 1));
    run(ago(5), { project: 'blog' });
    expect(summaries.stretch('shop', NOW)).toEqual({ since: ago(4)[0], after: 'gap' });
    expect(summaries.stretch('shop', NOW, ago(5, 6.5)).since).toBe(ago(9)[0]);
    expect(summaries.stretch('blog', NOW)).toEqual({ since: NOW, after: 'gap' });
  });

  it("stops at the project's last summary, but not at an imported one", () => {
    const { summaries, save, run } = scratch();
    run(ago(4, 2.5, 1));
    save({}, ago(3)[0]);
    save({ project: 'blog' }, ago(2)[0]);
    const theirs = { uuid: crypto.randomUUID(), timestamp: new Date(ago(0.5)[0]) };
    summaries.import(toLines([{ ...summaries.export()[0], ...theirs }]));
    expect(summaries.stretch('shop', NOW)).toEqual({ since: ago(3)[0], after: 'summary' });
  });
});

describe('sharing', () => {
  function exported() {
    const { summaries, save, run } = scratch();
    run([NOW], { error: 'errors' });
    save({
      title: 'Carts 🎉',
      description: 'a\nb\u2028c',
      tags: ['x'],
      commit: 'abc',
      errors: [FINGERPRINT],
    });
    save({ project: 'blog' });
    return summaries.export();
  }

  it('carries summaries and links to another store, once', async () => {
    const records = exported();
    const { summaries, run, seenBefore } = scratch();
    const fromWindows = `\uFEFF${toLines([...records, records[0]]).replaceAll('\n', '\r\n')}`;
    expect(summaries.import(fromWindows)).toEqual({ added: 2, skipped: 1 });
    expect(summaries.import(toLines(records))).toEqual({ added: 0, skipped: 2 });
    expect(summaries.export()).toEqual(records);
    expect(summaries.export({ project: 'blog' })).toEqual([records[1]]);
    expect(summaries.search('cart').total).toBe(1);
    run([NOW], { error: 'errors' });
    expect(await seenBefore()).toEqual(['Carts 🎉']);
  });

  it.each([
    [() => '{"cut": ', /line 3 .*not JSON/],
    [() => 'null', /line 3 .*the record is null/],
    [(record) => JSON.stringify({ ...record, title: undefined }), /line 3 .*title is missing/],
    [(record) => JSON.stringify({ ...record, timestamp: 'Tuesday' }), /line 3 .*timestamp is "Tuesday"/],
    [
      (record) => JSON.stringify({ ...record, errors: [{ fingerprint: 'x' }] }),
      /errors.0.fingerprint is "x"/,
    ],
    [(record) => JSON.stringify({ ...record, format: 2 }), /needs a newer Console MCP/],
  ])('adds nothing from a file with a bad line (%#)', (spoil, message) => {
    const [first, second] = exported();
    const { summaries } = scratch();
    const attempt = () => summaries.import(`${toLines([first])}\n${spoil(second)}`);
    expect(attempt).toThrow(InputError);
    expect(attempt).toThrow(message);
    expect(summaries.list().total).toBe(0);
  });
});
