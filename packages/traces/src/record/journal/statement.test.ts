import { expect, it } from 'vitest';
import { readStatement } from './statement.js';

it.each([
  [
    'postgres',
    "SELECT t1.a FROM t1\n  WHERE b = 'it''s' AND c IN (1, 2.5, $3) -- why",
    'SELECT t1.a FROM t1 WHERE b = ? AND c IN (?)',
  ],
  [
    'postgres',
    String.raw`SELECT E'a\'b', 'c\', "it's 1", $x$ ' $x$ /* ' */ FROM t`,
    `SELECT ?, "it's 1", ? FROM t`,
  ],
  [
    'mysql',
    'INSERT INTO `t 1` (a) VALUES ("x\\"y"), (\'z\\\'\'), (0xFF) # note',
    'INSERT INTO `t 1` (a) VALUES (?)',
  ],
  ['sqlite', "SELECT ?1 WHERE a = 'never closed", 'SELECT ? WHERE a = ?'],
  ['sqlite', `SELECT '${'x'.repeat(1e6)}'`, 'SELECT ?'],
] as const)('keeps no literal of a statement (%#)', (dialect, text, sql) => {
  expect(readStatement(text, dialect).sql).toBe(sql);
});

it('names a long statement by its table, and knows which may take a secret', () => {
  expect(readStatement(`SELECT ${'"o"."a", '.repeat(30)}b FROM orders`, 'postgres').name).toBe(
    'SELECT … FROM orders',
  );
  const texts = [
    'UPDATE users SET password_hash = $1',
    'INSERT INTO users VALUES ($1)',
    'SELECT * FROM t WHERE id = $1',
  ];
  expect(texts.map((text) => readStatement(text, 'postgres').mayTakeSecret)).toEqual([true, true, false]);
});
