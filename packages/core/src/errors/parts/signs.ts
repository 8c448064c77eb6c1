import { anyOf } from '../../pattern.js';
import { EXITS } from './exits.js';
import { TESTS_BEGIN, TESTS_END, TESTS_PASS, TESTS_TOOK } from './test-signs.js';
import { WATCHERS } from './watchers.js';

/** After one of these, a tool prints again the errors that it has reported. */
export const RECAP = /^(?:Summary of all failing tests|✖ failing tests:|Build FAILED\.|BUILD FAILURE)/;
/** A package manager starts another script, of the package in the first group. */
export const NEXT_SCRIPT = /^> (\S+)@\S* \S/;
/** make, Ninja and pnpm say in which folder the next command runs. */
export const NEXT_FOLDER =
  /^(?:(?:g?make(?:\[\d+\])?|ninja): (?:Entering directory [`'](.+)'$|Leaving directory )|> \S+@\S* \S+ (\/.+))/;

const AT_START = anyOf([
  RECAP,
  NEXT_SCRIPT,
  NEXT_FOLDER,
  TESTS_BEGIN,
  TESTS_END,
  TESTS_PASS,
  TESTS_TOOK,
  ...EXITS.slice(1).map(({ pattern }) => pattern),
  ...WATCHERS.flatMap(({ start, opens, end, failed, ran, picks }) =>
    [start, opens, end, failed, ran, picks].filter((sign) => sign !== undefined),
  ),
]);

/** Whether a line may be news from a watcher, a test runner or a runner of programs. Few lines are. */
export function isSign(said: string): boolean {
  if (said[0] === '{' || said[0] === '"' || said.length > 1000) return false;
  return (
    AT_START.test(said) ||
    ((said.includes('xited with ') || said.startsWith('term')) && EXITS[0]!.pattern.test(said))
  );
}
