import { InputError } from '../input-error.js';
import { allOf, anyOf, type Requirement } from './requirement.js';

const MAX_DEPTH = 32;
const TOKEN = /"(?:[^"]|"")*"?|[\w\x1a\x80-\uffff]+|[^ \t\r\n]/g;

export function hasFtsOperator(query: string): boolean {
  return /\b(AND|OR|NOT|NEAR)\b|[\w"\x80-\uffff]\*(?![^\s)])/.test(query);
}

/** Follows FTS5's grammar, in which adjacent terms bind tightest, then NOT, AND and OR. */
export function ftsRequirement(query: string): Requirement {
  const tokens: string[] = query.match(TOKEN) ?? [];
  let next = 0;
  const accept = (token: string) => tokens[next] === token && ++next > 0;

  const separatedBy = (operator: string, operand: () => Requirement): Requirement[] => {
    const operands = [operand()];
    while (accept(operator)) operands.push(operand());
    return operands;
  };

  const expression = (depth: number): Requirement => {
    if (depth > MAX_DEPTH)
      throw new InputError(`The query nests brackets deeper than the limit of ${MAX_DEPTH}.`);
    // What follows NOT constrains nothing: it may stand in other lines of the same chunk.
    const difference = () => separatedBy('NOT', () => sequence(depth))[0]!;
    return anyOf(separatedBy('OR', () => allOf(separatedBy('AND', difference))));
  };

  const sequence = (depth: number): Requirement => {
    const parts: Requirement[] = [];
    while (next < tokens.length && !['AND', 'OR', 'NOT', ')'].includes(tokens[next]!)) {
      const token = tokens[next++]!;
      if (token === '(') {
        parts.push(expression(depth + 1));
        accept(')');
      } else if (token === ',') {
        // The distance of a NEAR group.
        next++;
      } else if (token !== 'NEAR' || tokens[next] !== '(') {
        parts.push(allOf(token.match(/[\p{L}\p{N}]+/gu) ?? []));
      }
    }
    return allOf(parts);
  };

  const requirement = expression(0);
  // The name in a column filter is no text of the line.
  return tokens.includes(':') ? null : requirement;
}
