import { InputError } from '@console-mcp/core';
import { show } from './values.js';

const ESCAPES: Record<string, string> = {
  A: '(?<![^])',
  z: '(?![^])',
  Z: '(?=\\n?(?![^]))',
  h: '[\\t ]',
  R: '(?:\\r\\n|[\\n\\r])',
  e: '\\x1b',
};

const POSIX_CLASSES: Record<string, string> = {
  alpha: 'A-Za-z',
  digit: '0-9',
  alnum: 'A-Za-z0-9',
  upper: 'A-Z',
  lower: 'a-z',
  space: '\\s',
  blank: '\\t ',
  word: '\\w',
  xdigit: '0-9A-Fa-f',
  punct: '!-\\/:-@\\[-`\\{-~',
};

const TOKEN =
  /\\Q[^]*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\[^]|\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]|\{\d+(?:,\d*)?\}|\(\?P</gu;
const EXTENDED_TOKEN = new RegExp(`${TOKEN.source}|#.*|[^]`, 'gu');
const PLAIN_TOKEN = new RegExp(`${TOKEN.source}|[^]`, 'gu');

/** Compiles a pattern as MongoDB's PCRE reads it, where that differs from JavaScript. */
export function compileRegex(pattern: unknown, options: unknown = ''): RegExp {
  if (pattern instanceof RegExp) return options ? compileRegex(pattern.source, options) : pattern;
  if (typeof pattern !== 'string') throw new InputError(`A pattern must be a string; got ${show(pattern)}.`);
  if (typeof options !== 'string' || /[^imsxu]/.test(options)) {
    throw new InputError(
      `The options of a pattern are letters among i, m, s, x and u; got ${show(options)}.`,
    );
  }
  const [inline = '', inlineOptions = ''] = /^\(\?([imsx]+)\)/.exec(pattern) ?? [];
  const all = options + inlineOptions;
  const source = pattern
    .slice(inline.length)
    .replace(all.includes('x') ? EXTENDED_TOKEN : PLAIN_TOKEN, (token) => translate(token, all));
  try {
    return new RegExp(source, `u${[...'ims'].filter((flag) => all.includes(flag)).join('')}`);
  } catch (error) {
    const reason = (error as Error).message.split(': ').at(-1);
    throw new InputError(`The pattern ${show(pattern)} is not a valid regular expression: ${reason}.`);
  }
}

function translate(token: string, options: string): string {
  if (options.includes('x') && /^[\s#]/.test(token)) return '';
  if (token === '$' && !options.includes('m')) return '(?=\\n?$)';
  if (token === '(?P<') return '(?<';
  if (token === '{' || token === '}' || token === ']') return `\\${token}`;
  if (token.startsWith('\\Q')) return token.replace(/^\\Q|\\E$/g, '').replace(/\W/gu, literal);
  if (token.startsWith('\\')) return ESCAPES[token.slice(1)] ?? translateEscape(token);
  if (!token.startsWith('[')) return token;
  return token
    .replace(/^(\[\^?)\]/, '$1\\]')
    .replace(/\[:(\w+):\]|\\x\{[^}]*\}|\\[^]/gu, (part, name?: string) =>
      name === undefined
        ? translateEscape(part)
        : Object.hasOwn(POSIX_CLASSES, name)
          ? `${POSIX_CLASSES[name]}`
          : part,
    );
}

/** PCRE lets any punctuation be escaped; JavaScript's Unicode mode does not. */
function translateEscape(token: string): string {
  if (token.startsWith('\\x{')) return `\\u${token.slice(2)}`;
  return /^\\[^A-Za-z0-9]$/u.test(token) ? literal(token.slice(1)) : token;
}

function literal(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
