import { createContext, Script } from 'node:vm';
import { InputError } from '@console-mcp/core';
import { linesWhere, type Selector } from './selector.js';

/** An ordinary pattern takes well under a millisecond for a chunk. */
const CHUNK_LIMIT_MS = 1000;

/** Case is ignored, as in the other modes, unless the pattern begins with `(?-i)`. */
export function regexSelector(query: string): Selector {
  const pattern = compileRegex(query);
  // Only a script's timeout can interrupt a regular expression that backtracks without end.
  const context = createContext({ select: () => [] });
  const script = new Script('select()');
  return (text) => {
    context.select = () => linesWhere(text, (line) => pattern.test(line));
    try {
      return script.runInContext(context, { timeout: CHUNK_LIMIT_MS }) as number[];
    } catch (error) {
      throw new InputError(
        `The regex ${show(query)} was stopped at the time limit of 1 s for 500 lines: it backtracks too much. ` +
          'Avoid nested repeats such as (a+)+ and a leading .*, or use mode "literal".',
        { cause: error },
      );
    }
  };
}

export function compileRegex(query: string): RegExp {
  try {
    return parseRegex(query, 'i');
  } catch (error) {
    throw new InputError(`${(error as Error).message}. Escape what is text, or use mode "literal".`);
  }
}

/** A leading `(?i)` or `(?-i)` overrides the usual flags. */
export function parseRegex(query: string, usualFlags: 'i' | ''): RegExp {
  const source = query.replace(/^\(\?-?i\)/, '');
  const flags = query.startsWith('(?-i)') ? '' : query.startsWith('(?i)') ? 'i' : usualFlags;
  let fault = '';
  // Unicode mode understands \p{…}, but refuses needless escapes such as \-.
  for (const mode of ['u', '']) {
    try {
      return new RegExp(source, flags + mode);
    } catch (error) {
      fault = (error as Error).message.split(': ').at(-1)!;
    }
  }
  throw new Error(`${show(query)} is not a JavaScript regex: ${fault}`);
}

function show(query: string): string {
  return JSON.stringify(query.slice(0, 200));
}
