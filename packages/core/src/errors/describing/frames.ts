import { pattern } from '../../pattern.js';
import { remembered } from '../../remember.js';
import { PLACE } from '../formats/format.js';
import { parseMention } from './mentions.js';
import { placeOf, type Place } from './place.js';

/** Each begins after the line's indentation and gutter. Groups: `file`, `line`, and maybe `column` and `name`. */
const FRAMES: RegExp[] = [
  // Java and Kotlin, .NET, JavaScript and Rust
  /^at (?<name>[^\s(]+)\((?:(?<file>[\w$-]+\.\w+):(?<line>\d+)|[^)]*)\)(?: ~?\[.*\])?$/,
  /^at (?<name>[^(]+)\([^)]*\)\S* in (?<file>.+):line (?<line>\d+)$/,
  /^(?:at )?(?:async )?(?!eval at)(?<name>[^\s(][^(]*) \((?:eval at [^(]*\()?(?<file>(?:[^()]|\([\w-]+\))+?):(?<line>\d+):(?<column>\d+)\)(?:,.*| \{)?$/,
  /^at (?:async )?(?<file>\S.*?):(?<line>\d+)(?::(?<column>\d+))?(?: \{|,)?$/,
  // vitest and Vite
  /^[❯›] (?:(?<name>\S+) )?(?<file>\S+?):(?<line>\d+):(?<column>\d+)$/,
  // Ruby
  /^(?:from |\S+ \([\w.]+\) (?=\S+:)|\w*\.{3,80})?(?<file><internal:[^>]+>|(?:[A-Z]:)?[^\s:]+):(?<line>\d+):in [`'](?<name>[^']*)'/,
  // Go
  /^(?<file>\S+\.go):(?<line>\d+)(?: [+(]0x\w+.*)?$/,
  // PHP, sanitizers and gdb
  /^#\d+ (?<file>[^\s(]+)\((?<line>\d+)\): /,
  /^#\d+ +(?:0x\w+ in )?(?<name>\S+)(?:.* )(?<file>[^\s:]+):(?<line>\d+)(?::(?<column>\d+))?$/,
  // Valgrind
  /^==\d+== +(?:at|by) 0x\w+: (?<name>[^\s(]+).* \((?<file>[^\s:()]+):(?<line>\d+)\)$/,
  // Python's fault handler, which lists the innermost frame first
  /^File "(?<file>[^"]+)", line (?<line>\d+) in (?<name>.+)/,
  // Perl
  /^\S.* called at (?<file>\S+) line (?<line>\d+)$/,
  // Sass
  /^(?<file>\S+\.s[ac]ss) (?<line>\d+):(?<column>\d+) /,
  // Elixir
  /^(?:\((?<name>\w+) [\d.]+\) )?(?<file>\S+\.(?:exs?|erl)):(?<line>\d+): /,
];

/** Python lists the innermost frame last. */
const PYTHON_FRAMES: RegExp[] = [
  /^File "(?<file>[^"]+)", line (?<line>\d+)(?:, in (?<name>.+))?$/,
  /^(?<file>[^\s:]+\.py):(?<line>\d+)(?::(?: in (?<name>\S+)| [\w.]*)?$| in \S+ *│$)/,
];

/** First lines that name the innermost place themselves. */
const ORIGINS: RegExp[] = [
  /': (?<file>\S+\.rb):(?<line>\d+): syntax error/,
  /^\w*Error(?: \[\w+\])?: (?<file>\S+\.(?:ejs|eta|pug|html|tpl)):(?<line>\d+)$/,
  pattern`^thread '[^']*' (?:\(\d+\) )?panicked at (?:'.*', )?${PLACE}`,
  / in (?<file>\S+\.(?:php|phtml|inc|twig|tpl))(?::| on line )(?<line>\d+)$/,
  /\(code: \d+\): .* at (?<file>\S+\.php):(?<line>\d+)\)$/,
];

const GUTTER = /^(?:E {3})?(?:[\s|│>]|# (?!\d))*/;

/** The place that a line of a stack trace names. A frame without a source file has an empty `file`. */
export const parseFrame: (line: string) => Place | undefined = remembered(readFrame);

function readFrame(line: string): Place | undefined {
  if (!/\d|\)$/.test(line)) return undefined;
  // A logger may put its header before each frame.
  const text = line
    .slice(Math.max(0, line.indexOf('\tat ')))
    .replace(/^ > (?=\D.*:\d+:\d+$)/, '❯ ')
    .replace(GUTTER, '');
  return (
    firstPlace(FRAMES, text) ??
    parsePythonFrame(text) ??
    (/^at:? \S+ ?\(/.test(text) ? parseMention(text) : undefined)
  );
}

export function parsePythonFrame(line: string): Place | undefined {
  return line.includes('File "') || line.includes('.py:')
    ? firstPlace(PYTHON_FRAMES, line.replace(GUTTER, ''))
    : undefined;
}

export function parseOrigin(line: string): Place | undefined {
  return /\.(?:php|twig|tpl|ejs|eta|pug|html)|: syntax error|^thread /.test(line)
    ? firstPlace(ORIGINS, line)
    : undefined;
}

function firstPlace(patterns: RegExp[], text: string): Place | undefined {
  if (text.length > 1000) return undefined;
  for (const shape of patterns) {
    const groups = shape.exec(text)?.groups;
    if (groups) return placeOf(groups);
  }
  return undefined;
}
