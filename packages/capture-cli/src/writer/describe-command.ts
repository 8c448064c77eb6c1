import { redactArguments, type KnownSecrets } from '@console-mcp/core';
import { privateAddress } from '../browser/private-text.js';
import { TypedValues } from '../browser/typed-values.js';
import type { RunStart } from '../recording/messages.js';

const MAX_LENGTH = 8192;
const NEEDS_NO_QUOTES = /^[\w@%+=:,./-]+$/;

/** The command as it is stored: without its secrets, and quoted so that it can be pasted into a shell. */
export function describeCommand(
  { options, shellLine }: Pick<RunStart, 'options' | 'shellLine'>,
  known?: KnownSecrets,
): string {
  const hide = (words: string[]): string[] =>
    known ? redactArguments(words).map((word) => known.replace(word)) : words;
  const words = hide(options.command.length > 0 ? options.command : sourcesOf(options));
  const line = shellLine === null ? words.map(quote).join(' ') : hide([words.join(' ')])[0]!;
  return line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH).toWellFormed()}… [cut]` : line;
}

function sourcesOf({ follow = [], browser, name }: RunStart['options']): string[] {
  const address =
    typeof browser === 'string' ? [`--browser=${privateAddress(browser, new TypedValues())}`] : [];
  return ['console-logger', ...follow.flatMap((path) => ['--follow', path]), ...address, name];
}

function quote(word: string, position: number): string {
  // In first place, a shell would take NAME=value for an assignment.
  if (NEEDS_NO_QUOTES.test(word) && !(position === 0 && word.includes('='))) return word;
  return process.platform === 'win32'
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}
