import { ftsRequirement, type FtsQuery, type Requirement } from '@console-mcp/core';
import { openSqlite } from '../database/sqlite.js';
import { foldText } from '../chunks/symbols.js';
import { Connection } from '../database/connection.js';
import type { Selector } from './selector.js';

/** Two characters of one word or of one number. `2026-03-14T09` has a break before the T. */
const UNBROKEN = /^(?:\p{LC}{2}|\p{N}{2})$/u;

interface Candidate {
  index: number;
  line: string;
  folded: string;
}

/** Gives those of the lines that match, in order. */
type Filter = (lines: Candidate[]) => Candidate[];

let scratch: Connection | undefined;

export function ftsSelector(query: FtsQuery): Selector {
  const [mayMatch, filter] = [prefilter(ftsRequirement(query)), filterOf(query)];
  return (text) => {
    const foldedText = foldText(text);
    if (!mayMatch(foldedText)) return [];
    const lines = text.split('\n');
    const candidates = foldedText
      .split('\n')
      .flatMap((folded, index) => (mayMatch(folded) ? { index, line: lines[index]!, folded } : []));
    return filter(candidates).map(({ index }) => index);
  };
}

function filterOf(query: FtsQuery): Filter {
  if ('all' in query) {
    const filters = query.all.map(filterOf);
    return (lines) => filters.reduce((left, filter) => filter(left), lines);
  }
  if ('any' in query) {
    const filters = query.any.map(filterOf);
    return (lines) => {
      const found = new Set(filters.flatMap((filter) => filter(lines)));
      return lines.filter((line) => found.has(line));
    };
  }
  if ('not' in query) {
    const filter = filterOf(query.not);
    return (lines) => {
      const found = new Set(filter(lines));
      return lines.filter((line) => !found.has(line));
    };
  }
  const mayMatch = prefilter(ftsRequirement(query));
  return (lines) => {
    const likely = lines.filter(({ folded }) => mayMatch(folded));
    if ('text' in query) return likely.filter(({ line }) => holdsWhole(line, query.text, query.isPrefix));
    return likely.length > 0 ? judge(query.fts, likely) : [];
  };
}

/** In any case, and not as a piece of a longer word or number: `10.0.0.1` is not in `10.0.0.12`. */
function holdsWhole(line: string, text: string, isPrefix: boolean): boolean {
  const [upper, sought] = [line.toUpperCase(), text.toUpperCase()];
  const breaksAt = (at: number) => at === 0 || !UNBROKEN.test(upper.slice(at - 1, at + 1));
  for (let at = upper.indexOf(sought); at >= 0; at = upper.indexOf(sought, at + 1))
    if (breaksAt(at) && (isPrefix || breaksAt(at + sought.length))) return true;
  return false;
}

/** FTS5 itself judges words, in a table in memory, so its tokenizer holds exactly. */
function judge(query: string, candidates: readonly Candidate[]): Candidate[] {
  scratch ??= new Connection(
    openSqlite(':memory:').exec("CREATE VIRTUAL TABLE lines USING fts5(message, content='', columnsize=0)"),
    ':memory:',
  );
  scratch.statement('BEGIN').run();
  try {
    const insert = scratch.statement('INSERT INTO lines (rowid, message) VALUES (?, ?)');
    for (const [at, { line }] of candidates.entries()) insert.run(BigInt(at), line);
    const found = scratch.statement<number>('SELECT rowid FROM lines(?) ORDER BY rowid').pluck().all(query);
    return found.map((at) => candidates[at]!);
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
