import type { Requirement } from '@console-mcp/core';
import type { Query } from '../client.js';
import { ANY_ACCENT, ANY_CASE, LONGEST_TERM, type Folding } from '../folding.js';
import { all, any, not } from './clauses.js';

/** A query may have 1,024 clauses, and each character of a text that is sought costs up to four. */
export const MAX_SOUGHT_CHARS = 160;
/** Of the texts that a line must hold, so many narrow the search. */
const LONGEST_FEW = 4;
/** The engine indexes runs of three characters. */
const SHORTEST_USEFUL = 3;
/** OpenSearch 2.19 finds nothing for an escaped `\`, `*` or `?`. No version tells İ from i. */
const UNSEARCHABLE = /[\\*?İ\p{Surrogate}]/u;

/** Whether `holds` finds just the lines that a local search finds. */
export function isSearchable(text: string): boolean {
  return text.length <= LONGEST_TERM && !UNSEARCHABLE.test(text);
}

/** The lines that hold a searchable text, in any case. */
export function holds(text: string): Query {
  const hasNoCopy = not({ prefix: { terms: ANY_CASE.mark } });
  return any(all(inMessage(text, ANY_CASE), hasNoCopy), inCopy(text, ANY_CASE));
}

/** All the lines that meet a requirement, case and accents aside, and others. It seeks `budget` characters at most. */
export function mayMeet(requirement: Requirement, budget: number = MAX_SOUGHT_CHARS): Query {
  if (requirement === null || budget < SHORTEST_USEFUL) return all();
  if (typeof requirement === 'string') {
    const pieces = requirement.slice(0, Math.min(budget, LONGEST_TERM)).split(UNSEARCHABLE);
    const longest = longestOf(pieces, 1)[0]!;
    return longest ? any(inMessage(longest, ANY_ACCENT), inCopy(longest, ANY_ACCENT)) : all();
  }
  const [join, parts] =
    'all' in requirement ? [all, longestOf(requirement.all, LONGEST_FEW)] : [any, requirement.any];
  const share = Math.floor(budget / parts.length);
  return share < SHORTEST_USEFUL ? all() : join(...parts.map((part) => mayMeet(part, share)));
}

/** The text is also sought as it stands, since release 0.1 sent no folded copies. */
function inMessage(text: string, { fold }: Folding): Query {
  const patterns = [...new Set([fold(text), text.toLowerCase()])].map((form) => `*${form}*`);
  // An index that `allowLongLines` has mended has its long lines in the second field.
  return any(
    ...['message', 'message.whole'].flatMap((field) =>
      patterns.map((value) => ({ wildcard: { [field]: value } })),
    ),
  );
}

function inCopy(text: string, { mark, fold }: Folding): Query {
  return { wildcard: { terms: `${mark}*${fold(text)}*` } };
}

function longestOf<Part extends Requirement>(parts: readonly Part[], count: number): Part[] {
  const lengthOf = (part: Part) => (typeof part === 'string' ? part.length : LONGEST_TERM);
  return parts.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, count);
}
