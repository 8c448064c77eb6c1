import { InputError, nameOfCommand } from '@console-mcp/core';
import type { CaptureOptions } from '../options.js';
import { checkSources } from './check-sources.js';
import { readFlags } from './flags.js';

/** Either something to run, or the text of `--help` or `--version`. */
export type CommandLine = { options: CaptureOptions } | { text: string };

const MAX_NAME_LENGTH = 100;
const EXAMPLE = 'For example: console-logger api npm start';

/** Reads `[options] <name> <command> [args…]`, where `--` may stand for the name. Throws an `InputError` for a mistake. */
export async function parseCommandLine(argv: readonly string[], version: string): Promise<CommandLine> {
  const { flags, rest } = splitAtName(argv);
  const settings = readFlags(flags, version);
  if ('text' in settings) return settings;
  const [given, ...command] = rest;
  if (given === undefined || rest.join() === '--')
    throw new InputError(`Give a name for the process, then its command. ${EXAMPLE}`);
  if (command[0] === '--') command.shift();
  const name = given === '--' ? nameOfCommand(settings.shell ? [command.join(' ')] : command) : given;
  const options = { ...settings, name, command };
  checkSources(options);
  checkOptions(options);
  return { options };
}

export function checkOptions(options: CaptureOptions): void {
  const { name, command, follow = [], browser, stay } = options;
  const shown = JSON.stringify(name.slice(0, MAX_NAME_LENGTH));
  if (name.trim() === '') throw new InputError(`The name ${shown} is empty. ${EXAMPLE}`);
  if (name.length > MAX_NAME_LENGTH) {
    throw new InputError(`The name ${shown}… has ${name.length} characters. Use at most ${MAX_NAME_LENGTH}.`);
  }
  if (/[\x00-\x1f\x7f-\x9f]/.test(name)) {
    throw new InputError(`The name ${shown} holds a control character. Use printable text. ${EXAMPLE}`);
  }
  const [program] = command;
  if (stay && (program ?? '-') === '-')
    throw new InputError(`--stay needs a command to run again. ${EXAMPLE}`);
  if (program === undefined && (typeof browser === 'string' || (follow.length > 0 && !browser))) return;
  if (program === undefined && browser)
    throw new InputError(
      '--browser needs a command that prints an address. Or name one: --browser=http://localhost:3000',
    );
  if (!program?.trim()) {
    throw new InputError(`No command follows the name ${shown}. Give one, or - to record stdin. ${EXAMPLE}`);
  }
  if (program === '-' && command.length > 1) {
    throw new InputError(
      `Nothing may follow "-", which records stdin, but ${JSON.stringify(command[1])} does.`,
    );
  }
}

function splitAtName(argv: readonly string[]): { flags: string[]; rest: string[] } {
  let at = 0;
  while (at < argv.length && argv[at]!.startsWith('-') && argv[at] !== '--' && argv[at] !== '-') {
    const hasAddress = argv[at] === '--browser' && /^https?:\/\//.test(argv[at + 1] ?? '');
    at += hasAddress || ['--levels', '--follow'].includes(argv[at]!) ? 2 : 1;
  }
  return { flags: argv.slice(0, at), rest: argv.slice(at) };
}
