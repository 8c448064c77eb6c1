import { InputError, type Requirement } from '@console-mcp/core';
import { openSqlite } from '../database/sqlite.js';
import { foldText } from '../chunks/symbols.js';
import { Connection } from '../database/connection.js';
import { linesWhere, type Selector } from './selector.js';

let scratch: Connection | undefined;

/** FTS5 itself judges the lines, in a table in memory, so its syntax and tokenizer hold exactly. */
export function ftsSelector(query: string, requires: Requirement): Selector {
  try {
    // FTS5 would take the query to end there.
    if (query.includes('\0')) throw new Error('it holds a NUL character');
    judge(query, [{ index: 0, line: 'x' }]);
  } catch (error) {
    throw new InputError(
      `${JSON.stringify(query.slice(0, 200))} is not FTS5 syntax: ${(error as Error).message}. ` +
        'Put terms with punctuation in double quotes, or use mode "literal".',
    );
  }
  const mayMatch = prefilter(requires);
  return (text) => {
    const folded = foldText(text);
    if (!mayMatch(folded)) return [];
    const lines = text.split('\n');
    const candidates = linesWhere(folded, mayMatch).map((index) => ({ index, line: lines[index]! }));
    return candidates.length > 0 ? judge(query, candidates) : [];
  };
}

function judge(query: string, candidates: readonly { index: number; line: string }[]): number[] {
  scratch ??= new Connection(
    openSqlite(':memory:').exec("CREATE VIRTUAL TABLE lines USING fts5(message, content='', columnsize=0)"),
    ':memory:',
  );
  scratch.statement('BEGIN').run();
  try {
    const insert = scratch.statement('INSERT INTO lines (rowid, message) VALUES (?, ?)');
    for (const { index, line } of candidates) insert.run(BigInt(index), line);
    return scratch.statement<number>('SELECT rowid FROM lines(?) ORDER BY rowid').pluck().all(query);
  } finally {
    scratch.statement('ROLLBACK').run();
  }
}

function prefilter(requirement: Requirement): (folded: string) => boolean {
  if (requirement === null) return () => true;
  if (typeof requirement === 'string') {
    const wanted = foldText(requirement);
    return (folded) => folded.includes(wanted);
  }
  const tests = ('all' in requirement ? requirement.all : requirement.any).map(prefilter);
  const method = 'all' in requirement ? 'every' : 'some';
  return (folded) => tests[method]((test) => test(folded));
}
