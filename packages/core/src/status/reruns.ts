import type { Sighting } from '../log-store.js';
import type { Run } from '../records.js';
import { commandOf, isImportedOrPiped, ranTheSame, toolOf } from './commands.js';

/**
 * How a later run's command relates to an error. It is the `same`, or `covers` the error's file or test;
 * it `replaces` the program by another; or it has `other` arguments, and proves nothing by itself.
 */
export type Rerun = 'same' | 'covers' | 'replaces' | 'other';

const WORD = /'[^']*'|"[^"]*"|\S+/g;
/** `node -e` or `sh -c`: what follows is the program itself, so a change in it is an edit. */
const INLINE_CODE =
  /^(?:\S*(?:sh|node|bun|deno|python[\d.]*|ruby|perl|php)(?:\.exe)?(?: -\S+)*? (?:-[lx]?c|-[epr]|--eval|eval)|echo|printf)(?= )/;
const NAME_FILTER =
  /(?:::|(?:^| )(?:-[tkgmne]|--?run|--f?grep|--filter|--test-?[nN]ame-?[pP]attern|--tests|-Dtest)[ =])(?:'([^']*)'|"([^"]*)"|(\S+))/g;
const LEAVES_OUT = /^--?(?:deselect|ignore|exclude|skip|invert|shard|test-skip|testPathIgnore|grep-invert)/;
const PATH = /\/|\.[a-z]\w{0,4}$/i;

export function compareRerun(error: Sighting, own: Run, later: Run): Rerun {
  // Each imported file takes the place of the one before.
  if (isImportedOrPiped(own) && isImportedOrPiped(later)) return 'replaces';
  if (own.cwd !== null && later.cwd !== null && own.cwd !== later.cwd) {
    const nested = isWithin(own.cwd, later.cwd) || isWithin(later.cwd, own.cwd);
    return nested && error.kind === 'runtime' ? 'replaces' : 'other';
  }
  if (commandOf(own) === commandOf(later)) return 'same';
  const [before, after] = [wordsOf(own), wordsOf(later)];
  if (error.kind !== 'runtime' && selects(error, before, after, later)) return 'covers';
  if (error.kind === 'test') return 'other';
  const [inlineBefore, inlineAfter] = [own, later].map(({ command }) => INLINE_CODE.exec(command)?.[0]);
  if (inlineBefore !== undefined && inlineAfter !== undefined) return 'replaces';
  return error.kind === 'runtime' && before[0] !== after[0] ? 'replaces' : 'other';
}

/** Whether a run of another name says anything of an error: it ran the same command, or the same tool on its file. */
export function isComparableRun(error: Sighting, own: Run, other: Run): boolean {
  if (ranTheSame(own, other)) return true;
  return (
    toolOf(own) !== undefined && toolOf(own) === toolOf(other) && compareRerun(error, own, other) === 'covers'
  );
}

/** The names by which a command picks some of a file's tests. */
export function nameFilters({ command }: Run): string[] {
  const runner = command.replace(/^\S*python[\d.]* -m /, '').replace(INLINE_CODE, '');
  // After `::` a name is whole.
  return Array.from(
    runner.matchAll(NAME_FILTER),
    ([whole, ...values]) => values.join('').replaceAll("'", '') + (whole.startsWith('::') ? '$' : ''),
  );
}

export function endedByItself({ status }: Run): boolean {
  return status === 'completed' || status === 'failed' || status === 'ended';
}

/** Whether the same tool was given the error's file or test, or was left to take all. */
function selects(error: Sighting, before: string[], after: string[], later: Run): boolean {
  const subject = (error.test ?? error.file)?.replace(/^\.\//, '');
  const added = after.filter((word) => !before.includes(word));
  const paths = added.filter((word) => PATH.test(word) && !word.startsWith('-'));
  const namesIt = (word: string) => subject !== undefined && isWithin(word.split('::')[0]!, subject);
  const named = added.some(namesIt);
  if (before[0] !== after[0] || added.some((word) => LEAVES_OUT.test(word))) return false;
  const filters = error.kind === 'test' ? nameFilters(later) : [];
  if (filters.length > 0) {
    const picked = filters.every((filter) => picks(filter, error));
    return picked && (named || paths.length === 0);
  }
  // A word that is neither a path nor a flag may name another tool or script, as in `ruff format a.py`.
  const isSameTool =
    (named && error.kind === 'test') ||
    added.every((word) => word.startsWith('-') || paths.includes(word) || namesIt(word));
  if (
    !isSameTool ||
    (error.kind === 'build' && before[1] !== after[1] && /(?:npx|npm|yarn)$/.test(after[0]!))
  )
    return false;
  return named || added.length === 0;
}

/** A filter may be anchored to the start or the end of a name. A test's parameters and its class need not be given. */
function picks(filter: string, { title, message }: Sighting): boolean {
  const words = (text: string) => text.replace(/ [>›] |::|\./g, ' ');
  const [name, text] = [words(title ?? message), words(filter.replace(/^\^|\$$/g, ''))];
  const names = [name, name.replace(/\[.*/, ''), name.replace(/ \S+$/, '').replace(/^(?!Test).*/, '')];
  const fits = (one: string) =>
    (!filter.startsWith('^') || one.startsWith(text)) &&
    (filter.endsWith('$') ? one.endsWith(text) : one.includes(text));
  return text.length > 2 && names.some(fits);
}

function wordsOf(run: Run): string[] {
  return (commandOf(run).match(WORD) ?? []).map((word) => word.replace(/^(['"])(.*)\1$/s, '$2'));
}

function isWithin(folder: string, path: string): boolean {
  const base = folder.replace(/^\.\/|\/(?:\.\.\.)?$/g, '');
  return base === '.' || path === base || path.startsWith(`${base}/`) || path.startsWith(`${base}\\`);
}
