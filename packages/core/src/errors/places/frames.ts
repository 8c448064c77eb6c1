import { pattern } from '../../pattern.js';
import { memoize } from '../../memoize.js';
import { parseMention } from './mentions.js';
import { PLACE, placeOf, type Place } from './place.js';

/** A line of a stack trace. One that names no source file has an empty `file`. */
export interface Frame extends Place {
  /** Python lists the innermost frame last, and all others list it first. */
  isPython: boolean;
  /** Only a frame has this form. Other forms count as frames only within an error. */
  isSure: boolean;
}

type Grammar = [language: string, shape: RegExp, sure?: 'sure'];

/** Each begins after the line's indentation and gutter. Groups: `file`, `line`, `column` and `name`. */
const FRAMES: Grammar[] = [
  ['Java', /^at (?<name>[^\s(]+)\((?:(?<file>[\w$-]+\.\w+):(?<line>\d+)|[^)]*)\)(?: ~?\[.*\])?$/, 'sure'],
  ['.NET', /^at (?<name>[^(]+)\([^)]*\)\S* in (?<file>.+):line (?<line>\d+)$/, 'sure'],
  [
    'JavaScript',
    /^(?:at )?(?:async )?(?!eval at)(?<name>[^\s(][^(]*) \((?:eval at [^(]*\()?(?<file>(?:[^()]|\([\w-]+\))+?):(?<line>\d+):(?<column>\d+)\)(?:,.*| \{)?$/,
  ],
  ['JavaScript and Rust', /^at (?:async )?(?<file>\D.*?):(?<line>\d+)(?::(?<column>\d+))?(?: \{|,)?$/],
  ['Firefox and Safari', /^(?<name>[\w.$<>/*]*)@(?<file>\S+\.\w+):(?<line>\d+):(?<column>\d+)$/, 'sure'],
  ['Vitest', /^❯ (?:(?<name>\S+) )?(?<file>\S+?):(?<line>\d+):(?<column>\d+)$/, 'sure'],
  ['AVA', /^› (?:(?<name>\S+) )?(?<file>\S+?):(?<line>\d+):(?<column>\d+)$/],
  [
    'Ruby',
    /^(?:from |\S+ \([\w.]+\) (?=\S+:)|\w*\.{3,80})?(?<file><internal:[^>]+>|(?:[A-Z]:)?[^\s:]+):(?<line>\d+):in [`'](?<name>[^']*)'/,
    'sure',
  ],
  ['Go', /^(?<file>\S+\.(?:go|s)):(?<line>\d+)(?: [+(]0x\w+.*)?$/, 'sure'],
  ['PHP', /^#\d+ (?:(?<file>[^\s(]+)\((?<line>\d+)\): |\{main\}|\[internal)/, 'sure'],
  [
    'sanitizers, gdb and Dart',
    /^#\d+ +(?:0x\w+ in | )(?<name>\S+)(?:.* )\(?(?:package:)?(?<file>[^\s:(]+):(?<line>\d+)(?::(?<column>\d+))?\)?$/,
    'sure',
  ],
  ['gdb', /^#\d+ (?<name>\S+)(?:.* )(?<file>[^\s:]+):(?<line>\d+)$/],
  ['Valgrind', /^==\d+== +(?:at|by) 0x\w+: (?<name>[^\s(]+).* \((?<file>[^\s:()]+):(?<line>\d+)\)$/],
  ["Python's fault handler", /^File "(?<file>[^"]+)", line (?<line>\d+) in (?<name>.+)/, 'sure'],
  ['Python', /^File "(?<file>[^"]+)", line (?<line>\d+)(?:, in (?<name>.+))?$/, 'sure'],
  ['Python', /^(?<file>[^\s:]+\.py):(?<line>\d+)(?::(?: in (?<name>\S+)| [\w.]*)?$| in \S+ *│$)/],
  ['Perl', /^\S.* called at (?<file>\S+) line (?<line>\d+)$/],
  ['Elixir', /^(?:\((?<name>\w+) [\d.]+\) )?(?<file>\S+\.(?:exs?|erl)):(?<line>\d+): /],
  ['without a source', /^(?:#\d+ +0x|\d+: 0x|node:\S+$|(?:new )?[\w.]+ \(<anonymous>\)$)/, 'sure'],
];

/** First lines that name the innermost place themselves. */
const FIRST_LINE_PLACES: RegExp[] = [
  /': (?<file>\S+\.rb):(?<line>\d+): syntax error/,
  /^\w*Error(?: \[\w+\])?: (?<file>\S+\.(?:ejs|eta|pug|html|tpl)):(?<line>\d+)$/,
  pattern`^thread '[^']*' (?:\(\d+\) )?panicked at (?:'.*', )?${PLACE}`,
  / in (?<file>\S+\.(?:php|phtml|inc|twig|tpl))(?::| on line )(?<line>\d+)$/,
  /\(code: \d+\): .* at (?<file>\S+\.php):(?<line>\d+)\)$/,
];

const GUTTER = /^(?:E {3})?(?:[\s|│>]|# (?!\d))*/;
const AT = /^at:? (?:\S+ ?\(|(?:async|new) |\S+ \[as |\D\S*:\d)/;

export const parseFrame: (line: string) => Frame | undefined = memoize((line) => {
  if (line.length > 1000 || !/\d|\)(?: \{|,)?$/.test(line)) return undefined;
  // A logger may put its header before each frame.
  const text = line
    .slice(Math.max(0, line.indexOf('\tat ')))
    .replace(/^ > (?=\D.*:\d+:\d+$)/, '❯ ')
    .replace(GUTTER, '');
  const isAt = text.startsWith('at ');
  for (const [language, regex, sure] of FRAMES) {
    const match = regex.exec(text);
    if (!match) continue;
    return { ...placeOf(match.groups ?? {}), isPython: language === 'Python', isSure: isAt || !!sure };
  }
  return AT.test(text)
    ? { ...(parseMention(text) ?? placeOf({})), isPython: false, isSure: isAt }
    : undefined;
});

export function placeInFirstLine(line: string): Place | undefined {
  if (line.length > 1000 || !/\.(?:php|twig|tpl|ejs|eta|pug|html)|: syntax error|^thread /.test(line))
    return undefined;
  const groups = FIRST_LINE_PLACES.map((regex) => regex.exec(line)?.groups).find(Boolean);
  return groups && placeOf(groups);
}
