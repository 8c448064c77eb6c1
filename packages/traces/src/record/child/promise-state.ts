import { inspect } from 'node:util';

/** What `inspect` passes as `this`. */
interface Inspection {
  seen?: unknown[];
}

const ESCAPES: Record<string, string | undefined> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' };
const WORDS: Record<string, unknown> = { true: true, false: false, null: null, undefined };
const OPTIONS = {
  customInspect: false,
  maxStringLength: Infinity,
  breakLength: Infinity,
  compact: true,
  numericSeparator: false,
};

/**
 * How a promise has settled, or undefined if it has not. A reaction of ours would mark it as handled, cut the `at async`
 * frames from stack traces, and see the value only after the program has changed it. Only `inspect` can look inside one
 * without that: it asks whether it has seen an object before it reads it, and has every other value styled.
 */
export function outcomeOf(promise: object): { threw: boolean; value: unknown } | undefined {
  const outcome = { threw: false, value: '[Promise]' as unknown };
  let stage: 'before' | 'inside' | 'read' | 'pending' = 'before' as const;
  const read = (value: unknown): true => {
    if (stage === 'inside') [outcome.value, stage] = [value, 'read'];
    return true;
  };
  function stylize(this: Inspection | undefined, text: string, style: string): string {
    if (stage === 'before') {
      stage = 'inside';
      if (this?.seen) this.seen.includes = (value) => value !== promise && read(value);
    } else if (style !== 'special') read(primitiveOf(text, style));
    else if (text === '<pending>') stage = 'pending';
    else if (text === '<rejected>') outcome.threw = true;
    return '';
  }
  // The null comes first, to get hold of the inspection.
  inspect([null, promise], { ...OPTIONS, stylize } as object);
  return (stage as string) === 'pending' ? undefined : outcome;
}

function primitiveOf(text: string, style: string): unknown {
  if (style === 'number') return Number(text);
  if (style === 'bigint') return BigInt(text.slice(0, -1));
  if (style !== 'string') return style === 'symbol' ? `[${text}]` : WORDS[text];
  return text
    .slice(1, -1)
    .replace(/\\(?:x(..)|u(....)|(.))/g, (_, byte?: string, unit?: string, letter?: string) =>
      letter ? (ESCAPES[letter] ?? letter) : String.fromCharCode(parseInt(byte ?? unit!, 16)),
    );
}
