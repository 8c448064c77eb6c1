import type { Neighbours } from '../fields/access-logs.js';
import { compileCondition, type Condition } from '../fields/conditions.js';
import { FieldReader, readFields, type LineFields } from '../fields/fields.js';
import { detach, fromText, type FieldValue } from '../fields/values.js';
import { withoutHeader } from '../patterns/header.js';
import { fitsPattern } from '../patterns/fit.js';
import { shapeOf } from '../patterns/shape.js';
import { LEVELS, type Level } from '../types.js';

/** A stored line, as the counting and the conditions see it. */
export interface CountedLine {
  text: string;
  level: Level;
  time: number;
  process: string;
  part: string | null;
}

/** Every line has these, whatever its text. They override a field of the same name. */
export const OWN_NAMES: readonly string[] = [
  'pattern',
  'shape',
  'level',
  'process',
  'part',
  'minute',
  'hour',
];

/** The `groupBy` name for intervals of `ms`. It has a space, so no field can have that name. */
export function intervalField(ms: number): string {
  return `every ${ms}`;
}

function spanOf(name: string): number | undefined {
  return name === 'minute'
    ? 60_000
    : name === 'hour'
      ? 3_600_000
      : Number(/^every (\d+)$/.exec(name)?.[1]) || undefined;
}

const MAX_REMEMBERED = 10_000;

/** The shape of a whole line. That of a record with no message is made of its keys. */
export function shapeOfLine(line: string, message: string = readFields(line).message): string {
  const text = withoutHeader(message);
  if (text !== '' || !line.includes('{')) return shapeOf(text);
  const { fields, own } = readFields(line);
  return `{${[...fields.keys()].slice(0, own).join(', ').slice(0, 200)}}`;
}

/** The field that a condition reads, unless it is about the line itself. `level=50` is a record's own. */
export function fieldOf({ field, value }: Condition): string | undefined {
  const isOwn = field === 'level' ? levelOf(value) >= 0 : field === 'message' || OWN_NAMES.includes(field);
  return isOwn ? undefined : field;
}

export function isPatternFilter({ field, operator }: Condition): boolean {
  return field === 'pattern' && (operator === '=' || operator === '!=');
}

/** Whether a shape is counted under the pattern of a condition or, if it was not counted, could be. */
export function hasPattern(shape: string, { value, patterns }: Condition): boolean {
  const counted = patterns?.get(shape);
  return counted === undefined ? fitsPattern(shape, value) : counted === value;
}

function levelOf(word: string): number {
  return LEVELS.indexOf(word.toLowerCase().replace('warning', 'warn') as Level);
}

/** Tests lines against conditions, and reads the values of some names from those that pass. */
export class LineTest {
  readonly #reader: FieldReader;
  readonly #fields: string[];
  readonly #tests: ((line: CountedLine) => boolean)[];
  readonly #reads: boolean;
  readonly #shapes = new Map<string, string>();

  constructor(
    where: readonly Condition[],
    names: readonly string[] = [],
    onFields?: (fields: LineFields) => void,
  ) {
    const wanted = [
      ...where.flatMap((one) => fieldOf(one) ?? []),
      ...names.filter((name) => !OWN_NAMES.includes(name) && !spanOf(name)),
    ];
    const needsMessage = [...where.map(({ field }) => field), ...names].some((name) =>
      /^(pattern|shape|message)$/.test(name),
    );
    this.#fields = [...new Set(wanted)];
    this.#reader = new FieldReader(this.#fields, needsMessage, onFields);
    this.#tests = where.map((condition) => this.#compile(condition));
    this.#reads = this.#fields.length > 0 || needsMessage;
  }

  passes(line: CountedLine, neighbours?: Neighbours): boolean {
    if (this.#reads) this.#reader.read(line.text, neighbours);
    for (const test of this.#tests) if (!test(line)) return false;
    return true;
  }

  /** Gives a name's value in the line that was last tested. For `pattern` it gives the shape, which is merged later. */
  getter(name: string): (line: CountedLine) => FieldValue | undefined {
    if (name === 'pattern' || name === 'shape') return ({ text }) => this.#shape(text);
    if (name === 'level' || name === 'process' || name === 'part') return (line) => line[name];
    if (name === 'message') return () => withoutHeader(this.#reader.message);
    const span = spanOf(name);
    if (!span) return this.#field(name);
    let last = { start: NaN, text: '' };
    return ({ time }) => {
      const start = Math.floor(time / span) * span;
      if (start !== last.start) last = { start, text: new Date(start).toISOString() };
      return last.text;
    };
  }

  #field(name: string): () => FieldValue | undefined {
    const [{ values }, index] = [this.#reader, this.#fields.indexOf(name)];
    return () => values[index];
  }

  #compile(condition: Condition): (line: CountedLine) => boolean {
    const { field, operator, value } = condition;
    if (isPatternFilter(condition))
      return ({ text }) => hasPattern(this.#shape(text), condition) === (operator === '=');
    if (field === 'level' && levelOf(value) >= 0) {
      const test = compileCondition({ ...condition, value: String(levelOf(value)) });
      return ({ level }) => test(LEVELS.indexOf(level));
    }
    const [test, get] = [
      compileCondition(condition),
      fieldOf(condition) ? this.#field(field) : this.getter(field),
    ];
    if (typeof fromText(value) === 'number') return (line) => test(get(line));
    // Only JSON tells a number from text. The pair `ver=1.1` is text, and so is not 1.10.
    const isPair = ({ text }: CountedLine) => text.includes(`${field}=`) || text.includes(`${field}: `);
    return (line) => {
      const own = get(line);
      return test(typeof own === 'number' && isPair(line) ? String(own) : own);
    };
  }

  #shape(line: string): string {
    const { message } = this.#reader;
    // A record's message repeats far more often than a line with its time does.
    if (message === line || message === '') return shapeOfLine(line, message);
    let shape = this.#shapes.get(message);
    if (shape === undefined) {
      shape = detach(shapeOfLine(line, message));
      if (this.#shapes.size < MAX_REMEMBERED && message.length < 300)
        this.#shapes.set(detach(message), shape);
    }
    return shape;
  }
}
