import { redactArguments, type KnownSecrets } from '@console-mcp/core';
import { destinationFromEnv, type RunStart } from '@console-mcp/storage';

const MAX_LENGTH = 8192;
const NEEDS_NO_QUOTES = /^[\w@%+=:,./-]+$/;

/**
 * A command as it is stored: redacted if `known` is given, and quoted so that it can be pasted
 * into a shell. With `isShellLine` the words are shell syntax already, and are not quoted again.
 */
export function describeWords(command: readonly string[], known?: KnownSecrets, isShellLine = false): string {
  const hide = (words: readonly string[]): readonly string[] =>
    known ? redactArguments(words).map((word) => known.replace(word)) : words;
  const words = hide(command);
  const line = isShellLine ? hide([words.join(' ')])[0]! : words.map(quote).join(' ');
  return line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH).toWellFormed()}… [cut]` : line;
}

/** The cluster that this process's run is for, if there is one. */
export function sendToFromEnv(env: NodeJS.ProcessEnv): RunStart['sendTo'] {
  try {
    const destination = destinationFromEnv(env);
    return destination && { ...destination, wrapper: process.pid };
  } catch {
    // The run is still recorded locally, and the sender reports the bad setting.
    return undefined;
  }
}

function quote(word: string, position: number): string {
  // In first place, a shell would take NAME=value for an assignment.
  if (NEEDS_NO_QUOTES.test(word) && !(position === 0 && word.includes('='))) return word;
  return process.platform === 'win32'
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}
