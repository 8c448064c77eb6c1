import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseConditions } from '../fields/conditions.js';
import { Tally } from './tally.js';

function count(texts, query) {
  const tally = new Tally(query);
  let id = 0;
  for (const text of texts) tally.add({ text, level: 'info', time: id, process: 'x', part: null }, ++id);
  return tally.finish(true);
}

const record = fc.record(
  {
    msg: fc.constantFrom('done', 'say "route":"x"', 'back\\slash'),
    route: fc.constant('decoy'),
    list: fc.constantFrom([], [{ ms: 1 }], [[']']]),
    req: fc.record({ route: fc.constantFrom('/a', '/b "c"', 'é', '}') }, { requiredKeys: [] }),
    ms: fc.integer({ min: -50, max: 5000 }).map((tenths) => tenths / 4),
  },
  { requiredKeys: ['msg'] },
);

it('counts and takes percentiles as a plain reference does', () => {
  const prefix = fc.constantFrom('', '[api] ', '2026-01-05T09:30:00Z ');
  const property = fc.property(
    fc.array(fc.tuple(prefix, record), { maxLength: 300, size: 'max' }),
    fc.nat(900),
    (lines, least) => {
      const query = { where: parseConditions(`ms>=${least}`), groupBy: ['req.route'], stats: 'ms' };
      const { total, groups } = count(
        lines.map(([before, fields]) => before + JSON.stringify(fields)),
        query,
      );
      const passing = lines
        .map(([, fields], at) => ({ ...fields, id: at + 1 }))
        .filter(({ ms }) => ms >= least);
      const routeOf = ({ req }) => req?.route ?? null;
      const expected = [...new Set(passing.map(routeOf))].map((route) => {
        const own = passing.filter((line) => routeOf(line) === route);
        const values = own.map(({ ms }) => ms).sort((a, b) => a - b);
        const rank = (percent) => values.find((_, at) => (at + 1) * 100 >= percent * values.length);
        const stats = {
          min: values[0],
          p50: rank(50),
          p95: rank(95),
          p99: rank(99),
          max: values.at(-1),
          sum: values.reduce((a, b) => a + b),
        };
        return { key: [route], count: own.length, firstId: own[0].id, lastId: own.at(-1).id, stats };
      });
      expect({ total, groups }).toMatchObject({ total: passing.length, groups: expected });
    },
  );
  fc.assert(property, { seed: 13, numRuns: 60 });
});

it('says what it cut of too many values, and keeps a common one that comes late', () => {
  const texts = Array.from(
    { length: 120_000 },
    (_, n) => `id=${n > 60_000 && n % 10 === 0 ? 'late' : `u${n}`}`,
  );
  const { total, groups, cut } = count(texts, { groupBy: ['id'] });
  expect([total, cut]).toEqual([120_000, expect.stringContaining('over 50000 distinct values')]);
  expect(groups.find(({ key }) => key[0] === 'late').count).toBe(5998);
});

it('stays exact where a word of a pattern is never the same', () => {
  const word = (n) => `k${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}z`;
  const texts = Array.from({ length: 45_000 }, (_, n) => `session ${word(n)} was renewed today`);
  const { groups, cut } = count(texts, { groupBy: ['pattern'] });
  expect([cut, groups]).toMatchObject([
    undefined,
    [{ key: ['session <*> was renewed today'], count: 45_000 }],
  ]);
});
