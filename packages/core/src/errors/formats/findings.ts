import { pattern } from '../../pattern.js';
import { PLACE } from '../places/place.js';
import { trailing, type EarlierLine, type Format } from './format.js';
import { PERL_MESSAGE } from './scripts.js';

/** A file's name among a few words or rules. */
const FILE_HEADING =
  /^\W{0,200}?(?:(?:\d+\)|[A-Za-z]+[:\]]?) +){0,2}["'`[(]?(?<file>[\w./\\@~-]{1,300}\.[A-Za-z]\w{0,9})(?::\d+:\d+)?(?:\W{1,3}(?:FAIL\w*|\d+ [a-z]+))?[^\w/]*$/;

/** A line and maybe a column, in a spelling that neither a count nor a line of quoted source has. */
const POSITION = /(?:L:? *|[Ll](?:ine|n):? +|[([](?=\d+[:,] ?\d)|(?=\d+:[1-9]))/;

const NUMBERED = /^\s*L?(?<line>\d+) *[|│]/;

export function fileHeading<Row extends EarlierLine>(above: readonly Row[]): Row[] {
  const heading = above.findLast(({ clipped: text }) => text.length < 500 && FILE_HEADING.test(text));
  return heading ? [heading] : [];
}

const TABLE_ROW: Format = {
  name: 'a row of a table under the name of its file',
  kind: 'diagnostic',
  role: 'suspect',
  start:
    /^ {1,8}:?(?<line>\d{1,6})(?::(?<column>\d+))?(?: {2,}| +[|│] +(?=ERROR|error))(?!warn|WARN|info)(?:(?:ERROR|error) +[|│] +(?:\[.\] )?)?(?<message>[A-Za-z].*)/,
  until: /^ {1,8}:?\d|^ *(?:[-─]{3}|$)|^\S/,
  lead: fileHeading,
  details: [FILE_HEADING],
  samples: [
    [
      '  Line   src/Cart.php\n ------ ------\n  21     Call to an undefined method.',
      'Call to an undefined method.',
      'src/Cart.php:21',
    ],
    [
      'FILE: /app/a.php\n-----\nFOUND 1 ERROR\n-----\n 2 | ERROR | [x] Missing doc comment',
      'Missing doc comment',
      'a.php:2',
    ],
  ],
};

const POSITION_ROW: Format = {
  name: 'a position under the name of its file',
  kind: 'diagnostic',
  role: 'suspect',
  start: pattern`^ {0,8}(?:[^\w\s[(] +)?${POSITION}(?<line>\d{1,6})
    (?:(?:[:,] ?|(?:,| *\|)? +(?:P|C|[Cc]ol(?:umn)?|[Pp]os):? *)(?<column>\d+)(?:-[\d:]+)?)?[)\]]?[:,]? +(?:[-|│] +)?
    (?![Ii]nfo|[Hh]int)(?:(?:error|warning):? +)?(?<message>[A-Za-z'"\x60[@](?:\S| (?=\S))+)`,
  lead: fileHeading,
  details: [FILE_HEADING],
  samples: [
    [
      '== [a.sql] FAIL\nL:   1 | P:  10 | Keywords must be upper case.',
      'Keywords must be upper case.',
      'a.sql:1',
    ],
    ['a.md\n3:5-3:13 warning Unexpected reference  no-undefined', 'Unexpected reference', 'a.md:3'],
    ['Checking a.xml\n  Line 4: No closing tag', 'No closing tag', 'a.xml:4'],
  ],
};

/** The last resort: `tag.ts` gives it to a line that names a place in any way. */
export const MENTION: Format = {
  name: 'a line that names a place',
  kind: 'diagnostic',
  role: 'suspect',
  start: /^\W*(?<message>\w.*)/,
  samples: [['Line 3 of a.mjml: colour is illegal', 'Line 3 of a.mjml: colour is illegal', 'a.mjml:3']],
};

const LIST_HEADING = /^\W*(?:\w+ ){0,3}(?:[Ee]rrors|ERRORS|[Pp]roblems|[Vv]iolations)(?: \w+){0,2}:$/;

const LISTED: Format = {
  name: 'an item in a list of errors',
  kind: 'diagnostic',
  role: 'suspect',
  start: /^ {0,6}(?:\d{1,3}[.)]|[-*•]) +(?<message>\S+ .+)/,
  lead: (above) => {
    const heading = above.findLast(
      ({ clipped: text, inBlock }) => text !== '' && (!inBlock || LIST_HEADING.test(text)),
    );
    return heading && LIST_HEADING.test(heading.clipped) ? [heading] : [];
  },
  samples: [['Errors:\n1. main does not exist', 'main does not exist']],
};

/** A finding that is indented, or spells its place in another way. */
const LOOSE_FINDING: Format = {
  name: 'a finding in any spelling',
  kind: 'diagnostic',
  role: 'suspect',
  start:
    /^ {0,8}\[?(?<file>[\w./\\@~+-]{1,300}\.[A-Za-z]\w{0,9})(?::? [Ll]ine |, line |: ?| ?[([](?![\d.]+ [A-Za-z]|\d{5}))(?<line>\d+)(?:(?:, col(?:umn)? |[:,.] ?)(?<column>\d+))?[\d.:-]*[)\]]?[,:]? +(?:- )?(?![Ww]arn|note|[Hh]int|info|in [`'])(?<message>[A-Za-z'"`[(@$<]\S* .+)/,
  samples: [
    ['a.js: line 3, col 7, Missing semicolon.', 'Missing semicolon.', 'a.js:3'],
    ['    a.lua:2:1: accessing undefined variable x', 'accessing undefined variable x', 'a.lua:2'],
  ],
};

/** A message beside the mark under a numbered line of source. */
const MARKED_SOURCE: Format = {
  name: 'a message under the source that it is about',
  kind: 'diagnostic',
  role: 'suspect',
  start: /^ +\^[\^~-]* (?![Ww]arn)(?<message>[A-Za-z]\S* .+)/,
  lead: (above) => {
    const source = trailing(above, ({ clipped: text }) => NUMBERED.test(text), 1);
    return source.length > 0 ? [...fileHeading(above), ...source] : [];
  },
  until: /^/,
  details: [FILE_HEADING, NUMBERED],
  samples: [
    [
      '   /app/a.html\n      L3 |<p ID="a">\n            ^ Must be in lowercase.',
      'Must be in lowercase.',
      'a.html:3',
    ],
  ],
};

const PLACE_BELOW: Format = {
  name: 'a place in a field under its message',
  kind: 'diagnostic',
  role: 'suspect',
  start: pattern`^ {1,12}(?:Location:|File:|Source:|-->|[┌╭][─▶[]+|at|in) ?${PLACE}\]?$`,
  lead: (above) => {
    const free = trailing(above, ({ inBlock, clipped: text }) => !inBlock && text !== '', 4);
    const at = free.findLastIndex(({ clipped: text }) => !/^ +\w[\w ]{0,20}: /.test(text));
    return at < 0 || !/[A-Za-z]{2}.* \w/.test(free[at]!.clipped) ? [] : free.slice(at);
  },
  details: [/^\W*(?<message>\w.+)/],
  samples: [
    ['>> Issue: Use of eval\n   Severity: Medium\n   Location: a.py:2', 'Issue: Use of eval', 'a.py:2'],
  ],
};

const UNPLACED: Format = {
  name: 'a finding with a cross or an indented level, or with a line and no file',
  kind: 'diagnostic',
  role: 'suspect',
  start:
    /^(?: {0,8}[✖✗✘❌] +(?!\d|[Ff]ound \d|.*\d [a-z]+\W+\d+ [a-z])| {1,4}(?:error|ERROR):? +(?=\S+ \S)|(?=[^:]{0,300}\bline \d+,? col(?:umn)? \d+))(?!.*[Ww]arning)(?<message>[A-Za-z].{2,})/,
  samples: [
    ['  error no-circular: a.js → b.js', 'no-circular: a.js → b.js'],
    ['✖   subject may not be empty', 'subject may not be empty'],
    ['Bareword file handle at line 2, column 1.', 'Bareword file handle at line 2, column 1.'],
  ],
};

/**
 * How unknown tools lay out their findings. Code excerpts and test listings look the same, so these are tried only on a
 * line that continues no block, and count only if the run fails. One with a `lead` counts only if that finds lines.
 */
export const FINDINGS: Format[] = [
  TABLE_ROW,
  POSITION_ROW,
  MARKED_SOURCE,
  LOOSE_FINDING,
  PLACE_BELOW,
  UNPLACED,
  LISTED,
  PERL_MESSAGE,
];
