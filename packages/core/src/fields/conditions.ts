import { InputError } from '../input-error.js';
import { fromJson } from './json.js';
import { toMilliseconds, toNumber, unitOf, type FieldValue } from './values.js';

export type Operator = '=' | '!=' | '>' | '>=' | '<' | '<=' | '~' | '!~';

export interface Condition {
  field: string;
  operator: Operator;
  value: string;
  /** For a condition on a pattern: the pattern that each shape is counted under. */
  patterns?: ReadonlyMap<string, string>;
}

const CONDITION =
  /([^\s=!<>~,"'()]+) *(==?|!=|<>|>=|<=|>|<|~|!~)(?: *(?:("[^"\\]*(?:\\.[^"\\]*)*")|'([^']*)'|([^\s"'=<>](?:[^\s,]|,(?![\w.@-]* *[=!<>~]|\s|$))*)))/y;
const SEPARATOR = /(?:[\s,]|&&|\band\s)*/iy;
const MAX_CONDITIONS = 20;

/** Reads a list such as `status>=500 path~"/my cart"`. Spaces, commas or AND stand between its conditions. */
export function parseConditions(text: string): Condition[] {
  const conditions: Condition[] = [];
  for (let at = 0; ; at = CONDITION.lastIndex) {
    SEPARATOR.lastIndex = at;
    SEPARATOR.test(text);
    if ((CONDITION.lastIndex = SEPARATOR.lastIndex) === text.length) return conditions;
    const [, field, operator, quoted, single, bare] = CONDITION.exec(text) ?? [];
    if (!field) {
      throw new InputError(
        `Bad where at ${JSON.stringify(text.slice(SEPARATOR.lastIndex).slice(0, 60))}. It takes conditions that must all hold, ` +
          'such as: status>=500 took>1.5s path~/cart user="Ann Lee". The operators are = != > >= < <= and ~ (contains).',
      );
    }
    conditions.push({
      field,
      operator: (operator === '==' ? '=' : operator === '<>' ? '!=' : operator) as Operator,
      value: bare ?? single ?? String(fromJson(quoted!)),
    });
    if (conditions.length > MAX_CONDITIONS)
      throw new InputError(`where takes ${MAX_CONDITIONS} conditions at most.`);
  }
}

/** What the value of a condition is as a number, in the field's own unit. NaN if it is none. */
export function numberOf({ field, value }: Condition): number {
  const ms = toMilliseconds(value);
  const number = Number.isNaN(ms) ? toNumber(value) : ms / unitOf(field);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : NaN;
}

/**
 * Numbers and durations compare by size. Other text equals only itself, in any case, so "1.10" is not "1.1".
 * A line without the field meets no condition.
 */
export function compileCondition(condition: Condition): (value: FieldValue | undefined) => boolean {
  const { operator } = condition;
  const text = condition.value.toLowerCase();
  const number = numberOf(condition);
  const compare = (value: FieldValue): number => {
    if (!Number.isNaN(number)) return toNumber(value) - number;
    const own = String(value).toLowerCase();
    return own === text ? 0 : own < text ? -1 : 1;
  };
  const isDuration = (value: string) => !Number.isNaN(toMilliseconds(value));
  const wantsDuration = isDuration(text);
  // No number is written as 007.
  const wantsNumber = !Number.isNaN(number) && !/^0\d/.test(text);
  const equals = (value: FieldValue): boolean =>
    wantsDuration || (wantsNumber && (typeof value === 'number' || isDuration(String(value))))
      ? compare(value) === 0
      : String(value).toLowerCase() === text;
  const tests: Record<Operator, (value: FieldValue) => boolean> = {
    '=': equals,
    '!=': (value) => !equals(value),
    '>': (value) => compare(value) > 0,
    '>=': (value) => compare(value) >= 0,
    '<': (value) => compare(value) < 0,
    '<=': (value) => compare(value) <= 0,
    '~': (value) => String(value).toLowerCase().includes(text),
    '!~': (value) => !String(value).toLowerCase().includes(text),
  };
  const test = tests[operator];
  return (value) => value !== undefined && test(value);
}
