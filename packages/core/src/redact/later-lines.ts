import { escapeRegExp } from '../pattern.js';
import { isHarmlessWord, isPlaceholder, looksRandom } from './harmless-values.js';
import { isSecretName, kindOfName } from './names.js';
import { matchesAt, REDACTED, type Span } from './rule.js';
import { quotedSpan } from './value-spans.js';

/** A secret's name whose value is still to come. */
export interface Expected {
  form: 'block' | 'indented' | 'list' | 'argument' | 'pair';
  name: string;
  /** Matches what stood before the name, such as a log prefix and indentation, whatever its numbers. */
  margin: RegExp;
  /** The same without the indentation. A line that lacks it is another program's. */
  prefix: RegExp;
  /** How many more lines may come between. */
  linesLeft: number;
}

const MAX_GAP = 8;
const MAX_LINE_LENGTH = 500;
const NAME = String.raw`["']?(?<name>[\w./-]{3,100})["']?`;
const BLOCK = /^[|>][+\d-]{0,2}(?:\s+#.*)?$/;

/** The ends of a line that put a secret's value on a later one: `name: DB_PASSWORD`, `password: |`, `--token \`. */
const OPENINGS: readonly [Expected['form'], RegExp][] = [
  ['pair', new RegExp(String.raw`["']?(?:Parameter)?(?:name|key)["']?(?: ?:|\s*=>?) ?${NAME},?$`, 'i')],
  ['block', new RegExp(String.raw`${NAME}: +[|>][+\d-]{0,2}(?:\s+#.*)?$`)],
  ['list', new RegExp(String.raw`${NAME}(?::| =>?) \[$`)],
  ['indented', new RegExp(String.raw`${NAME}:$`)],
  ['argument', /(?<![\w-])(?:b?["'])?(?<name>--?[A-Za-z][\w.-]{2,100})["']?(?:,| \\)?$/],
];
/** A pattern that begins with a name is tried at each letter, so it is first read backwards from the line's end. */
const ENDS_WITH = OPENINGS.map(([, { source, flags }]) => matchesAt(new RegExp(`(?<=${source})`, flags)));
const VALUE_KEY = /^\s*["']?(?:Parameter)?value(["']?)(?: ?:|\s*=>?)\s*/i;

/** What a line leads us to expect of the following ones. */
export function expectedAfter(line: string): Expected | undefined {
  const text = line.trimEnd();
  const tail = Math.max(0, text.length - 150);
  if (text.length > MAX_LINE_LENGTH || !/[\w"',:[|>+\\-]$/.test(text)) return undefined;
  for (const [at, [form, pattern]] of OPENINGS.entries()) {
    if (!ENDS_WITH[at]!(text, text.length)) continue;
    const found = pattern.exec(text.slice(tail));
    const name = found?.groups!.name;
    if (!found || !name || !kindOfName(name)) continue;
    const before = text.slice(0, tail + found.index);
    // The end of a sentence, as in "Invalid token:".
    if (form === 'indented' && /[A-Za-z] ?$/.test(before) && !/\dZ $/.test(before)) continue;
    return expect(form, name, before);
  }
  return undefined;
}

function expect(form: Expected['form'], name: string, before: string): Expected {
  const like = (text: string): RegExp => new RegExp(`^${escapeRegExp(text).replace(/\d+/g, '\\d+')}`);
  // A dash or a brace begins an item, whose further lines have a space there.
  const margin =
    form === 'argument' ? before : before.replace(/(?<=^|\s)[-{] +$/, (mark) => ' '.repeat(mark.length));
  const prefix = form === 'argument' ? before.replace(/(?:\[ *)?(?:["'].*)?$/, '') : margin;
  return { form, name, margin: like(margin), prefix: like(prefix.trimEnd()), linesLeft: MAX_GAP };
}

/** Redacts the expected value in a line, if it is there, and gives what is expected after it. */
export function redactExpected(
  line: string,
  expected: Expected,
  unfinished: boolean,
): { line: string; expected?: Expected } {
  const { form, name } = expected;
  const waiting = expected.linesLeft > 1 ? { ...expected, linesLeft: expected.linesLeft - 1 } : undefined;
  const prefix = expected.prefix.exec(line)?.[0];
  if (prefix === undefined) return { line, expected: waiting };
  const start = line.slice(prefix.length).search(/\S/) + prefix.length;
  if (start < prefix.length) return { line, expected };
  const margin = expected.margin.exec(line)?.[0].length ?? Infinity;
  const hide = (at: number, quote = ''): string => {
    const span: Span = quotedSpan(line, at, true) ?? {
      start: at,
      end: line.replace(/(?:,| \\)?\s*$/, '').length,
      quote,
    };
    const value = line.slice(span.start, span.end);
    const isHarmless =
      span.start === at ? /^[{[]$/.test(value) || isHarmlessWord(value) : isPlaceholder(value);
    const isSecret = isSecretName(name) ? !isHarmless : looksRandom(value);
    if (!value || !(isSecret || unfinished)) return line;
    const marker = span.quote ? span.quote + REDACTED + span.quote : REDACTED;
    return line.slice(0, span.start) + marker + line.slice(span.end);
  };

  if (form === 'argument') {
    const at = quotedSpan(line, start, true) ? start : margin;
    const isValue =
      at < line.length && !/^["']?(?:\s|--?[a-z][a-z-]*(?:["'=\s]|$)|[\])]+[,;]?$)/.test(line.slice(at));
    // Two words in the same place are a list of options with their meanings, or the next line of a log.
    const isItem =
      quotedSpan(line, at, true) || /[-=:\]] ?$/.test(line.slice(0, at)) || !/\S \w/.test(line.slice(at));
    return { line: isValue && isItem ? hide(at) : line };
  }
  if (form === 'pair') {
    const [key, quote] = VALUE_KEY.exec(line.slice(start)) ?? [];
    if (!key)
      return {
        line,
        expected:
          start === margin && !/^[}\]-]|^["']?(?:name|key)\b/i.test(line.slice(start)) ? waiting : undefined,
      };
    const at = start + key.length;
    if (BLOCK.test(line.slice(at))) return { line, expected: expect('block', name, line.slice(0, start)) };
    return { line: hide(at, quote === '"' ? quote : '') };
  }
  if (start <= margin) return { line };
  const rest = line.slice(start).trimEnd();
  if (form === 'block') {
    const isSecret = isSecretName(name) || looksRandom(rest) || unfinished;
    return {
      line: isSecret ? line.slice(0, start) + REDACTED : line,
      expected: { ...expected, linesLeft: MAX_GAP },
    };
  }
  // A nested object is redacted by its own keys, and several unquoted words are a message.
  const isScalar = /^(?:(["']).*\1,?|["'][^"']*)$/.test(rest) && !/^(["'])[^"']*\1:/.test(rest);
  if (form === 'list') return isScalar ? { line: hide(start), expected } : { line };
  return { line: isScalar || /^\S*[^\s:]$/.test(rest) ? hide(start) : line };
}
