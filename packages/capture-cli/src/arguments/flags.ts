import { parseArgs } from 'node:util';
import { InputError } from '@console-mcp/core';
import type { CaptureOptions } from '../options.js';

export type Settings = Omit<CaptureOptions, 'name' | 'command'>;

const HELP = `Runs a command exactly as before, and records what it prints.

Usage:
  console-logger [options] <name> <command> [args…]
  console-logger [options] -- <command> [args…]
  console-logger [options] <name> "<shell line>"
  producer | console-logger [options] <name> -

Options:
  --follow FILE    Also record what is appended to this file or quoted glob. It repeats, and needs no command
  --browser[=URL]  Open and record the first local address that the command prints. A URL needs no command
  --trace          Record the function calls of Node.js children
  --trace-all      Record their variables, loops and data flow as well
  --notify         Raise a desktop notification for each new error and for a failed exit
  --stay           Remain when the command ends, and run it again on Enter or on request
  --shell          Always run the command through the shell
  --no-pty         Use pipes even on a terminal, which keeps stdout and stderr apart
  --no-redact      Store secrets as printed
  --levels RULE    auto (the default), or simple: stderr is error and words decide the rest. Implies --no-pty
  --version        Show the version
  -h, --help       Show this help

Examples:
  console-logger api npm start              Record a server as "api"
  console-logger -- npm run dev             Take the name, "dev", from the command
  console-logger build "make && make test"  Record a shell line
  console-logger --browser web npm run dev  Record the page in the browser too
  console-logger --trace job node job.js    Record function calls too
  docker logs -f db | console-logger db -   Record what a pipe delivers

Options stand before the name. All that follows it belongs to the command.
Logs go to CONSOLE_LOG_DIR (default ~/.console-logs). Read them with console-mcp.`;

const SWITCH = { type: 'boolean', default: false } as const;
const OPTIONS = {
  follow: { type: 'string', multiple: true },
  browser: { type: 'string' },
  trace: SWITCH,
  'trace-all': SWITCH,
  notify: SWITCH,
  stay: SWITCH,
  shell: SWITCH,
  'no-pty': SWITCH,
  'no-redact': SWITCH,
  levels: { type: 'string', default: 'auto' },
  version: SWITCH,
  help: { ...SWITCH, short: 'h' },
} as const;

/** Gives the settings, or the text that `--help` or `--version` asks for. Throws an `InputError` for a mistake. */
export function readFlags(flags: readonly string[], version: string): Settings | { text: string } {
  // It is the one option whose value may be left out.
  const args = flags.map((flag, at) =>
    flag === '--browser' && !/^http/.test(flags[at + 1] ?? '') ? '--browser=' : flag,
  );
  try {
    const { values } = parseArgs({ args, options: OPTIONS });
    if (values.help || values.version) return { text: values.help ? HELP : version };
    const { levels, follow, browser, shell, notify, stay } = values;
    if (levels !== 'auto' && levels !== 'simple') throw new Error('--levels takes auto or simple');
    const trace = values['trace-all'] ? 'all' : values.trace ? 'calls' : 'off';
    const [pty, redact] = [!values['no-pty'], !values['no-redact']];
    return { shell, pty, levels, redact, trace, notify, stay, follow, browser: browser === '' || browser };
  } catch (error) {
    const [reason] = (error as Error).message.split(/\.\s|\.$/);
    const known = Object.keys(OPTIONS).map((name) => `--${name}`);
    throw new InputError(
      `Cannot use ${JSON.stringify(flags.join(' '))}. ${reason}. Options: ${known.join(', ')}.`,
    );
  }
}
