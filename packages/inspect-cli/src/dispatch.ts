import { InputError } from '@console-mcp/core';
import { SERVER_FLAGS } from './arguments/flags.js';
import { commandHelp, overviewHelp } from './arguments/help.js';
import { parseCommandLine, splitAtCommand } from './arguments/parse.js';
import { suggest } from './arguments/suggest.js';
import type { Command } from './command.js';
import { allCommands, findCommand } from './commands/registry.js';
import { CommandContext } from './context.js';
import type { Host } from './host.js';
import { Output } from './output/output.js';
import { OK } from './status.js';

/** Runs the subcommand that the arguments name, or prints the help. */
export async function dispatch(host: Host, more: readonly Command[]): Promise<number> {
  const commands = allCommands(more);
  const first = splitAtCommand(host.argv);
  const asksHelp = first.name === 'help';
  const { name, args } = asksHelp ? splitAtCommand(first.args) : first;
  const show = async (help: Promise<string>) => {
    await new Output(host).lines([await help]);
    return OK;
  };

  if (name === undefined || ['serve', 'mcp'].includes(name)) {
    const input = parseCommandLine(args, { name: '', flags: SERVER_FLAGS });
    if (asksHelp || input.has('help')) return show(overviewHelp(commands, host.stdout.columns));
    throw new InputError(`Cannot serve with ${JSON.stringify(args.join(' '))}. See: console-mcp --help`);
  }
  const command = findCommand(commands, name) ?? refuse(name, commands);
  const input = parseCommandLine(args, command);
  if (asksHelp || input.has('help')) return show(commandHelp(command, host.stdout.columns));

  const context = new CommandContext(host, new Output(host, input), input);
  try {
    return await command.run(input, context);
  } finally {
    context.out.clearStatus();
    context.close();
  }
}

function refuse(name: string, commands: readonly Command[]): never {
  const names = commands.map((command) => command.name);
  throw new InputError(
    `No command named ${JSON.stringify(name)}. ${suggest(name, names)}Commands: ${names.join(', ')}. ` +
      'To record a program, use: console-logger NAME COMMAND',
  );
}
