import { anyOf } from '../../pattern.js';
import type { Level } from '../../types.js';
import { ASIDES } from './asides.js';
import { BUNDLERS } from './bundlers.js';
import { COMMANDS } from './commands.js';
import { COMPILERS } from './compilers.js';
import { EXCEPTIONS } from './exceptions.js';
import { FILE, type Fields, type Format } from './format.js';
import { LINTERS } from './linters.js';
import { LOGS } from './logs.js';
import { NATIVE } from './native.js';
import { OTHER_TEST_RUNNERS } from './other-test-runners.js';
import { SCRIPTS } from './scripts.js';
import { SUMMARIES } from './summaries.js';
import { TEST_RUNNERS } from './test-runners.js';

/** The first entry that matches a line wins, so the generic ones come last. */
export const FORMATS: Format[] = [
  ...SUMMARIES,
  ...TEST_RUNNERS,
  ...OTHER_TEST_RUNNERS,
  ...ASIDES,
  ...BUNDLERS,
  ...SCRIPTS,
  ...COMPILERS,
  ...LINTERS,
  ...NATIVE,
  ...EXCEPTIONS,
  ...LOGS,
  ...COMMANDS,
];

// Most lines begin nothing. Three cheap tests tell so, for the formats that begin with a file,
// for those that have clues, and for the others, which begin with fixed words.
const WITH_FILE = FORMATS.filter(({ start }) =>
  start.source.slice(0, FILE.source.length + 14).includes(FILE.source),
);
const AT_A_FILE = /^ {0,4}(?:[A-Za-z]:)?[^\s:("'[]+(?: [^\s:("'[/]+\/[^\s:("'[]+)?(?: ?:|\(\d)/;
const ANY_WITH_FILE = anyOf(WITH_FILE.map(({ start }) => start));

const BY_CLUE = [...new Set(FORMATS.flatMap(({ clues }) => clues?.[0] ?? []))].map((clue) => ({
  clue,
  formats: FORMATS.filter(({ clues }) => clues?.[0] === clue),
}));

const WITH_WORDS = FORMATS.filter((format) => !format.clues && !WITH_FILE.includes(format));
const ANY_WITH_WORDS = anyOf(WITH_WORDS.map(({ start }) => start));

const SECTION_LENGTH = 12;

/** The table in sections, each with its own test of words, and the formats that are left for each outcome. */
const SECTIONS = Array.from({ length: Math.ceil(FORMATS.length / SECTION_LENGTH) }, (_, at) => {
  const formats = FORMATS.slice(at * SECTION_LENGTH, (at + 1) * SECTION_LENGTH);
  const tests = formats.map((format) => (WITH_FILE.includes(format) ? 1 : format.clues ? 4 : 2));
  let words: RegExp | undefined;
  return {
    hasWords: (text: string) =>
      (words ??= anyOf(formats.filter((_, index) => tests[index] === 2).map(({ start }) => start))).test(
        text,
      ),
    left: Array.from({ length: 8 }, (_, passed) => formats.filter((_, index) => passed & tests[index]!)),
  };
});

export interface Match {
  format: Format;
  fields: Fields;
  level: Level;
}

/** The format that a line could begin. Only some formats are looked for in the message of a log record. */
export function matchFormat(text: string, inRecord = false): Match | undefined {
  const atFile = AT_A_FILE.test(text) && ANY_WITH_FILE.test(text);
  const byWords = !text.startsWith('"') && ANY_WITH_WORDS.test(text);
  const byClue = matchesByClue(text);
  if (!atFile && !byWords && !byClue) return undefined;
  for (const { hasWords, left } of SECTIONS) {
    for (const format of left[Number(atFile) + 2 * Number(byWords && hasWords(text)) + 4 * Number(byClue)]!) {
      if (inRecord && !fitsInRecord(format)) continue;
      const match = format.start.exec(text);
      if (!match || format.unless?.test(text)) continue;
      const unsure = format.needs !== undefined || format.role === 'suspect';
      return { format, fields: match.groups ?? {}, level: format.level ?? (unsure ? 'info' : 'error') };
    }
  }
  return undefined;
}

/** A record that declares an error stays one, unless it is a build tool's summary. */
function fitsInRecord({ role, kind, needs, level, joins }: Format): boolean {
  if (role === 'response') return true;
  if (role) return kind !== 'log' && role !== 'suspect' && level === undefined;
  return kind !== 'log' && !needs && (kind !== 'trace' || joins === true);
}

function matchesByClue(text: string): boolean {
  for (const { clue, formats } of BY_CLUE) {
    if (!text.includes(clue)) continue;
    for (const { clues, start } of formats) {
      const second = clues?.[1];
      if ((second === undefined || text.includes(second)) && start.test(text)) return true;
    }
  }
  return false;
}
