import { InputError } from '@console-mcp/core';
import { callTool, type ToolName } from '@console-mcp/tools';
import type { Command } from '../command.js';
import { printable } from '../output/printable.js';
import { OK } from '../status.js';

type Declaration = Omit<Command, 'run' | 'operands'> & {
  tool: ToolName;
  /** The tool's arguments that may also be given as operands, in order. */
  operands?: readonly string[];
};

/** A subcommand that only calls a tool, and prints its JSON or its text reply. */
export function toolCommand({ operands = [], ...command }: Declaration): Command {
  return {
    ...command,
    operands: { most: operands.length, complete: operands[0] === 'process' ? 'process' : undefined },
    async run(input, context) {
      const request = input.toolArguments();
      for (const [at, text] of input.operands.entries())
        request[operands[at]!] = input.either(operands[at]!.replaceAll('_', '-'), text);
      if (input.has('json')) {
        await context.out.json(await context.call(command.tool, request));
        return OK;
      }
      await context.wholeStore();
      const { text, isError } = await callTool(command.tool, { ...request, max_bytes: 2 ** 30 }, context);
      if (isError) throw new InputError(text);
      await context.out.lines(text.split('\n').map(printable));
      return OK;
    },
  };
}
