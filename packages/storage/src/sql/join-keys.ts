import { COLUMNS } from './columns.js';
import { unquoted } from './tokens.js';

const MAX_KEYS = 50;
/** What an expression may begin after, and end before, where it is a side of `=` or a column of a subquery. */
const EDGE =
  /^(?:[,=]|==|select|distinct|as|from|on|where|and|or|not|is|in|join|left|inner|cross|group|order|limit|union|having)$/;

/**
 * The expressions over a line that a join might compare, such as `substr(message, 1, 8)`. Without an index
 * SQLite would work them out anew for every pair of lines. Some may be no valid SQL.
 */
export function joinKeys(query: readonly string[]): string[] {
  const tokens = query.filter((token, at, all) => token !== '.' && all[at + 1] !== '.');
  const keys = new Set<string>();
  const add = (expression: string[]) => {
    const isOverLine = expression.some(
      (token) => Object.hasOwn(COLUMNS, unquoted(token)) || /^derived_/.test(token),
    );
    if (isOverLine) keys.add(expression.join(' '));
  };
  // Where the expression begins, in each bracket that is open.
  const starts = [0];
  [...tokens, ','].forEach((token, at) => {
    if (token === '(') starts.push(at + 1);
    if (token !== ')' && !EDGE.test(token)) return;
    const expression = tokens.slice(starts.pop(), at);
    add(expression);
    // It may end in a name that it is given without `as`.
    if (/^[a-z_"]/.test(expression.at(-1) ?? '')) add(expression.slice(0, -1));
    if (token !== ')') starts.push(at + 1);
  });
  return [...keys].slice(0, MAX_KEYS);
}
