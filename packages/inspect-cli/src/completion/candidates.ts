import { COMMON_FLAGS, SERVER_FLAGS } from '../arguments/flags.js';
import { findFlag, splitAtCommand } from '../arguments/parse.js';
import { flagsOf } from '../arguments/tool-flags.js';
import type { Completion } from '../arguments/flag.js';
import type { Command } from '../command.js';
import { FILES } from './scripts.js';

type ListNames = (kind: 'process' | 'project') => string[];

/** What the last of `words` may become. The others stand before it on the command line. */
export function candidates(
  words: readonly string[],
  commands: readonly Command[],
  listNames: ListNames,
): string[] {
  // bash makes a word of the "=" in --level=error.
  const before = words.slice(0, -1).filter((word) => word !== '=');
  const current = words.at(-1) === '=' ? '' : (words.at(-1) ?? '');
  const { name } = splitAtCommand(before);
  const command = commands.find((known) => known.name === name || known.also?.includes(name ?? ''));
  const flags = { ...(command ? flagsOf(command) : SERVER_FLAGS), help: COMMON_FLAGS.help! };
  const previous = findFlag(flags, before.at(-1) ?? '');

  let wanted: Completion | undefined;
  if (previous?.value) wanted = previous.choices ?? previous.complete;
  else if (current.startsWith('-') && !before.includes('--'))
    wanted = Object.keys(flags).map((flag) => `--${flag}`);
  else if (name === undefined || name === 'help') wanted = commands.map((known) => known.name);
  else wanted = command?.operands?.complete;

  if (wanted === 'file') return [FILES];
  return (typeof wanted === 'string' ? listNames(wanted) : (wanted ?? [])).filter((word) =>
    word.startsWith(current),
  );
}
