import { stripVTControlCharacters } from 'node:util';
import type { Exited } from './linter.js';

const MAX_CAUSE_LENGTH = 1200;

/** The error for a linter that gave no report, in its own words and without its stack trace. */
export function faultOf({ code, stdout, stderr }: Exited): Error {
  const said = stripVTControlCharacters(stderr.trim() || stdout.trim());
  // A config may print much before ESLint says what is wrong.
  const lines = said.slice(Math.max(0, said.lastIndexOf('Oops! Something went wrong'))).split(/\r?\n/);
  const cause = lines.filter((line) => line.trim() && !/^\s+at |^Oops! /.test(line)).join('\n');
  const ending = code === null ? 'It was killed' : `It exited with status ${code}`;
  const clipped = cause.length > MAX_CAUSE_LENGTH ? `${cause.slice(0, MAX_CAUSE_LENGTH)}…` : cause;
  return new Error(cause ? `${ending}: ${clipped}` : `${ending} and gave no report.`);
}

/** The list in a linter's JSON report, or the fault that it is. */
export function listOrFault<Item>(read: () => unknown, exited: Exited): Item[] {
  let list: unknown;
  try {
    list = read();
  } catch {
    throw faultOf(exited);
  }
  // Status 1 with an empty list would otherwise pass for clean.
  if (!Array.isArray(list) || (exited.code !== 0 && list.length === 0)) throw faultOf(exited);
  return list as Item[];
}
