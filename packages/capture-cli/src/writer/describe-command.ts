import { redact, redactArguments } from '@console-mcp/core';
import type { RunStart } from '../recording/messages.js';

const MAX_LENGTH = 8192;
const NEEDS_NO_QUOTES = /^[\w@%+=:,./-]+$/;

/** The command as it is stored: without its secrets, and quoted so that it can be pasted into a shell. */
export function describeCommand({ options, shellLine }: Pick<RunStart, 'options' | 'shellLine'>): string {
  const words = options.redact ? redactArguments(options.command) : options.command;
  const line =
    shellLine === null ? words.map(quote).join(' ') : options.redact ? redact(words.join(' ')) : shellLine;
  return line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH).toWellFormed()}… [cut]` : line;
}

function quote(word: string, position: number): string {
  // In first place, a shell would take NAME=value for an assignment.
  if (NEEDS_NO_QUOTES.test(word) && !(position === 0 && word.includes('='))) return word;
  return process.platform === 'win32'
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}
