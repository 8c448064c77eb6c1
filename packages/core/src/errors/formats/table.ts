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
import { SCRIPTS } from './scripts.js';
import { SUMMARIES } from './summaries.js';
import { TEST_RUNNERS } from './test-runners.js';

/** The first entry that matches a line wins, so the generic ones come last. */
export const FORMATS: Format[] = [
  ...SUMMARIES,
  ...TEST_RUNNERS,
  ...ASIDES,
  ...BUNDLERS,
  ...SCRIPTS,
  ...COMPILERS,
  ...LINTERS,
  ...EXCEPTIONS,
  ...LOGS,
  ...COMMANDS,
];

// Most lines match nothing, and two tests tell so. The entries that begin with a file share one look at it.
const beginsWithFile = (format: Format) =>
  format.start.source.slice(0, FILE.source.length + 10).includes(FILE.source);
const WITH_FILE = FORMATS.filter(beginsWithFile);
const AT_A_FILE = new RegExp(`^ {0,4}${FILE.source} ?[:(]`);
const ANY_WITH_FILE = anyOf(WITH_FILE.map((format) => format.start));
const ANY_OTHER = anyOf(FORMATS.filter((format) => !beginsWithFile(format)).map((format) => format.start));

export interface Match {
  format: Format;
  fields: Fields;
  level: Level;
}

/** The format that a line could begin. Only some formats are looked for in the message of a log record. */
export function matchFormat(text: string, inRecord = false): Match | undefined {
  const other = ANY_OTHER.test(text);
  if (!other && !(AT_A_FILE.test(text) && ANY_WITH_FILE.test(text))) return undefined;
  for (const format of other ? FORMATS : WITH_FILE) {
    if (inRecord && !fitsInRecord(format)) continue;
    const match = format.start.exec(text);
    if (!match || format.unless?.test(text)) continue;
    const unsure = format.needs !== undefined || format.role === 'suspect';
    return { format, fields: match.groups ?? {}, level: format.level ?? (unsure ? 'info' : 'error') };
  }
  return undefined;
}

/** A record that declares an error stays one, unless it is a build tool's summary. */
function fitsInRecord({ role, kind, needs, level, joins }: Format): boolean {
  if (role) return kind !== 'log' && role !== 'suspect' && level === undefined;
  return kind !== 'log' && !needs && (kind !== 'trace' || joins === true);
}
