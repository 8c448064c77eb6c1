import yargs, { type Argv } from 'yargs';
import type { Flags } from './flag.js';
import type { Command } from '../command.js';
import { SERVER_FLAGS } from './flags.js';
import { flagsOf } from './tool-flags.js';

const WIDEST = 110;

const OVERVIEW = `Lets a coding agent, or you, ask about what console-logger recorded.

Usage:
  $0 [options]            Serve MCP on stdio, for an editor
  $0 <command> [options]  See: $0 <command> --help`;

const EPILOGUE = `Logs are read from CONSOLE_LOG_DIR (default ~/.console-logs). NO_COLOR turns colour off.
Exit status: 0 found, 1 nothing found, 2 a fault.`;

export function overviewHelp(commands: readonly Command[], columns: number | undefined): Promise<string> {
  const parser = describe({ ...SERVER_FLAGS, version: { describe: 'Show the version' } }, columns).usage(
    OVERVIEW,
  );
  for (const { name, summary } of commands) parser.command(name, summary);
  return render(
    parser
      .example('console-logger api npm start', 'Record a server as "api"')
      .example('$0 errors', 'Why is it broken?')
      .example('$0 tail -f api', 'Follow its output')
      .example('$0 install cursor', "Give an editor's agent the same view")
      .epilogue(EPILOGUE),
  );
}

export async function commandHelp(command: Command, columns: number | undefined): Promise<string> {
  const forms = command.usage.map((form) => `  $0 ${command.name} ${form}`);
  const parser = describe(flagsOf(command), columns).usage(
    `${command.summary}.\n\nUsage:\n${forms.join('\n')}`,
  );
  // Not wrapped, so that each can be pasted.
  const examples = command.examples.map(
    ([line, effect]) =>
      `  ${(line.includes('$0') ? line : `$0 ${line}`).replaceAll('$0', 'console-mcp')}\n      ${effect}`,
  );
  const status = yargs().help(false).version(false).wrap(widthOf(columns));
  status.epilogue(`Exit status: ${command.status ?? '0 done'}; 2 a fault.`);
  return [await render(parser), ['Examples:', ...examples].join('\n'), (await render(status)).trim()].join(
    '\n\n',
  );
}

function describe(flags: Flags, columns: number | undefined): Argv {
  const parser = yargs().scriptName('console-mcp').help(false).version(false).locale('en');
  for (const [name, { describe, value, short, choices }] of Object.entries(flags)) {
    parser.option(value ? `${name} ${value}` : name, {
      describe: choices ? `${describe}: ${choices.join(', ')}` : describe,
      ...(short && { alias: short }),
    });
  }
  return parser.wrap(widthOf(columns));
}

function widthOf(columns: number | undefined): number {
  return Math.max(60, Math.min(columns || WIDEST, WIDEST));
}

async function render(parser: Argv): Promise<string> {
  return (await parser.getHelp()).replace(/ +$/gm, '');
}
