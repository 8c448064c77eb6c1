import { InputError } from '@console-mcp/core';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { batch, scratchStore, SUCCESS } from '../../test/scratch.js';

const WORDS = [
  'TypeError',
  'error',
  'ERR',
  'café',
  'CAFÉ',
  'cafe',
  'cafe\u0301',
  'Straße',
  'Привет',
  'привет',
  '数据库连接',
  '数据',
];
const MORE = [
  'src/app.ts',
  '127.0.0.1:5432',
  'a3f9c2e81b7d',
  '4821937',
  'TS2322',
  'x',
  '%',
  '_',
  'C++',
  '🙂',
  "can't",
  'my-app',
];
const word = fc.oneof(fc.constantFrom(...WORDS, ...MORE), fc.stringMatching(/^[a-c0-2]{1,12}$/));
const line = fc
  .array(fc.tuple(word, fc.constantFrom(' ', ' ', '', ': ', '=')), { maxLength: 6 })
  .map((parts) => parts.flat().join(''));
/** Each run is a chunk. */
const chunks = fc.array(fc.array(line, { minLength: 1, maxLength: 6 }), { minLength: 4, maxLength: 25 });

/** Indexes the first three quarters, since search must be right on both sides of the index. */
function fill(runs) {
  const scratch = scratchStore();
  runs.forEach((lines, index) => {
    scratch.record('app', lines);
    if (index === Math.floor(runs.length * 0.75)) scratch.index();
  });
  return scratch;
}

async function find(store, query, mode, rest = {}) {
  const { entries } = await store.search({ query, mode, limit: 10_000, ...rest });
  return entries.map(({ message }) => message).reverse();
}

describe('search', () => {
  it('gives in literal mode exactly what a plain scan gives', async () => {
    const piece = fc.tuple(fc.nat(), fc.nat(30), fc.integer({ min: 1, max: 14 }), fc.boolean());
    const queries = fc.array(fc.array(piece, { minLength: 1, maxLength: 2 }), {
      minLength: 30,
      maxLength: 30,
    });
    let hits = 0;
    await fc.assert(
      fc.asyncProperty(chunks, queries, async (runs, picks) => {
        const { store, close } = fill(runs);
        const lines = runs.flat();
        for (const pieces of picks) {
          const terms = pieces
            .map(([which, from, length, lower]) => {
              const characters = [...lines[which % lines.length]];
              const term = characters
                .slice(from % (characters.length || 1))
                .slice(0, length)
                .join('');
              return lower ? term.toLowerCase() : term;
            })
            .filter((term) => term.trim() !== '');
          if (terms.length === 0) continue;
          const query = terms.map((term) => (term.includes(' ') ? `"${term}"` : term)).join(' ');
          const expected = lines.filter((text) =>
            terms.every((term) => text.toLowerCase().includes(term.toLowerCase())),
          );
          expect(await find(store, query, 'literal'), query).toEqual(expected);
          hits += expected.length;
        }
        close();
      }),
      { seed: 1, numRuns: 25 },
    );
    expect(hits).toBeGreaterThan(500);
  });

  it('takes I for the capital of a dotless ı, as grep does', async () => {
    const { store, record, index } = scratchStore();
    record('app', ['ıslak', 'ISLAK', 'aslak']);
    index();
    for (const query of ['ıslak', 'ISLAK'])
      expect(await find(store, query, 'literal')).toEqual(['ıslak', 'ISLAK']);
  });

  it('finds a term of the greatest length in text that is not ASCII', async () => {
    const { store, record } = scratchStore();
    const line = `数 ${'ski'.repeat(3333)}`;
    record('app', [line, line.slice(0, -1)]);
    expect(await find(store, 'SKI'.repeat(3333), 'literal')).toEqual([line]);
  });

  it('agrees in fts mode with a row-per-line FTS5 table', async () => {
    const phrase = fc
      .array(
        word.filter((text) => /^[\p{L}\p{N}\p{M}]+$/u.test(text)),
        { minLength: 1, maxLength: 2 },
      )
      .map((words) => `"${words.join(' ')}"`);
    const bare = fc.constantFrom(...WORDS, 'app', 'ts', '5432');
    const { query } = fc.letrec((tie) => ({
      term: fc.oneof(
        bare,
        phrase,
        bare.map((text) => `${text.slice(0, 3)}*`),
        bare.map((text) => `^${text}`),
        fc.tuple(bare, bare).map((pair) => pair.join(' ')),
        fc.tuple(bare, bare).map((pair) => pair.join(' + ')),
        fc.tuple(bare, phrase, fc.nat(200)).map(([a, b, distance]) => `NEAR(${a} ${b}, ${distance})`),
      ),
      query: fc.oneof(
        { maxDepth: 3 },
        tie('term'),
        fc
          .tuple(tie('query'), fc.constantFrom('AND', 'OR', 'OR', 'NOT'), tie('query'))
          .map((parts) => parts.join(' ')),
        tie('query').map((inner) => `(${inner})`),
      ),
    }));
    let hits = 0;
    await fc.assert(
      fc.asyncProperty(chunks, fc.array(query, { minLength: 30, maxLength: 30 }), async (runs, queries) => {
        const { store, close } = fill(runs);
        const oracle = new Sqlite(':memory:').exec('CREATE VIRTUAL TABLE t USING fts5(line)');
        for (const text of runs.flat()) oracle.prepare('INSERT INTO t VALUES (?)').run(text);
        for (const text of queries) {
          const expected = oracle.prepare('SELECT line FROM t(?) ORDER BY rowid').pluck().all(text);
          expect(await find(store, text, 'fts'), text).toEqual(expected);
          hits += expected.length;
        }
        close();
      }),
      { seed: 2, numRuns: 25 },
    );
    expect(hits).toBeGreaterThan(300);
  });

  it('answers any query with operators, or says what is wrong with it', async () => {
    const { store } = fill([['a b', 'a.b(c) "é"']]);
    const unit = fc.constantFrom(
      ...'""()*^+,:-_. ab1é\0\t\u00a0',
      ' AND ',
      ' OR ',
      'NOT ',
      'NEAR(',
      ' + ',
      ')',
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (query) => {
        const answer = await find(store, query, 'fts').catch((error) => error);
        expect(Array.isArray(answer) || answer instanceof InputError, String(answer)).toBe(true);
      }),
      { seed: 5, numRuns: 3000 },
    );
  });

  it('agrees in regex mode with the expression itself', async () => {
    const atom = fc.constantFrom(
      'err',
      'or',
      'Type',
      'a3f',
      '\\d',
      '\\.',
      '.',
      '[a-c]',
      '(caf|app)',
      '\\b',
      '^',
      '$',
      '|',
      '\\x61',
      '数据',
    );
    const pattern = fc
      .array(fc.tuple(atom, fc.constantFrom('', '', '', '?', '*', '+', '{0,2}')), {
        minLength: 1,
        maxLength: 4,
      })
      .map((parts) =>
        parts.map(([text, repeat]) => (/^(\\b|[$^|])$/.test(text) ? text : text + repeat)).join(''),
      );
    await fc.assert(
      fc.asyncProperty(
        chunks,
        fc.array(pattern, { minLength: 20, maxLength: 20 }),
        async (runs, patterns) => {
          const { store, close } = fill(runs);
          for (const source of patterns) {
            const expected = runs.flat().filter((text) => new RegExp(source, 'iu').test(text));
            expect(await find(store, source, 'regex'), source).toEqual(expected);
          }
          close();
        },
      ),
      { seed: 3, numRuns: 15 },
    );
  });

  it('finds a number in a chunk that has nearly all of them, and in one that has few', async () => {
    const many = Array.from({ length: 300 }, (_, at) => `took ${at} ${at + 300} ${at + 600}`);
    const { store } = fill([many, ['port 8731'], ['took 5'], ['idle'], ['idle']]);
    expect(await find(store, '731', 'literal')).toEqual(['took 131 431 731', 'port 8731']);
    expect(await find(store, '"took 131"', 'literal')).toEqual(['took 131 431 731']);
  });

  it('finds any part of an id', async () => {
    const ids = fc.sample(fc.uuid(), { seed: 4, numRuns: 40 }).map((id) => id.replaceAll('-', ''));
    const { store } = fill(ids.map((id) => [`request req${id} done`]));
    for (const [index, id] of ids.entries()) {
      const part = id.slice(index % 7, (index % 7) + 6 + (index % 9));
      expect(await find(store, part, 'literal')).toContain(`request req${id} done`);
    }
  });

  it('pages newest first through runs that printed at the same time', async () => {
    const { store, start, index } = scratchStore();
    const [quiet, busy] = [start('quiet'), start('busy')];
    const written = [];
    for (let round = 0; round < 30; round++) {
      for (const [run, count] of [
        [quiet, 1],
        [busy, 333],
      ]) {
        const lines = Array.from({ length: count }, (_, n) => `hit ${written.length + n}`);
        written.push(...lines);
        run.append(batch(lines));
      }
    }
    busy.finish(batch(), SUCCESS, Date.now());
    index();
    const found = [];
    for (let before = undefined; before !== null;) {
      const page = await store.search({ query: 'hit', limit: 777, before });
      found.push(...page.entries.map(({ message }) => message));
      before = page.next;
      quiet.append(batch(['hit later']));
    }
    expect(found.reverse()).toEqual(written);

    const streamed = [];
    for await (const entries of store.streamLines()) streamed.push(...entries.map(({ message }) => message));
    expect(streamed.slice(0, written.length)).toEqual(written);
  });

  it('filters by level and time, line by line', async () => {
    const { store, record } = scratchStore();
    record(
      'app',
      [1, 2, 3, 4].map((n) => ({ text: `x${n}`, time: n * 1000, level: n % 2 ? 'warn' : 'info' })),
    );
    expect(await find(store, 'x', 'literal', { level: 'warn' })).toEqual(['x1', 'x3']);
    expect(await find(store, 'x', 'literal', { since: 2000, until: 3000 })).toEqual(['x2', 'x3']);
  });
});

it('counts quickly all matches of a few chunks, and some of many', async () => {
  const { store, record, index } = scratchStore();
  record('app', [...Array(20_000).fill('a cart'), ...Array(2000).fill('a giraffe')]);
  index();
  expect(await store.countMatches({ query: 'giraffe' }, 'quick')).toEqual({ total: 2000, complete: true });
  expect(await store.countMatches({ query: 'cart' }, 'quick')).toEqual({ total: 1500, complete: false });
  expect(await store.countMatches({ query: 'cart' }, 'full')).toEqual({ total: 20_000, complete: true });
});
