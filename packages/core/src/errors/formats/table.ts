import { anyOf } from '../../pattern.js';
import { IGNORED } from './ignored.js';
import { BUNDLERS } from './bundlers.js';
import { COMMANDS } from './commands.js';
import { COMPILERS } from './compilers.js';
import { EXCEPTIONS } from './exceptions.js';
import type { Fields, Format } from './format.js';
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
  ...IGNORED,
  ...BUNDLERS,
  ...SCRIPTS,
  ...COMPILERS,
  ...LINTERS,
  ...NATIVE,
  ...EXCEPTIONS,
  ...LOGS,
  ...COMMANDS,
];

/** The formats that are looked for in the message of a record of level `error`, as in Maven's `[ERROR] A.java:[7,9] …`. */
export const IN_RECORD: Format[] = FORMATS.filter(({ role, kind, needs, level, joins }) => {
  if (role) return role === 'request' || (kind !== 'log' && role !== 'suspect' && level === undefined);
  return kind !== 'log' && !needs && (kind !== 'trace' || joins);
});

/** `db.example.org:5432 error` names no place. */
const HOST_AND_PORT = /^\s*(?:(?:[\w-]+\.){2,}[a-z]+|[\w-]+\.(?:com|org|net|io|cn)):\d+ /;

export interface Match {
  format: Format;
  fields: Fields;
}

/** Most lines begin no format, and one expression for all says so three times as fast. A short run does not repay compiling it. */
const COMBINE_AFTER = 300;
const combined = new WeakMap<readonly Format[], RegExp>();
let matches = 0;

/** The first of some formats that a line could begin. */
export function matchFormat(text: string, formats: readonly Format[] = FORMATS): Match | undefined {
  if (formats.length > 1 && ++matches > COMBINE_AFTER) {
    if (!combined.has(formats)) combined.set(formats, anyOf(formats.map(({ start }) => start)));
    if (!combined.get(formats)!.test(text)) return undefined;
  }
  for (const format of formats) {
    const match = format.start.exec(text);
    if (!match || format.unless?.test(text) || (match.groups?.line && HOST_AND_PORT.test(text))) continue;
    return { format, fields: match.groups ?? {} };
  }
  return undefined;
}
