import type { ToolData, ToolName } from '@console-mcp/tools';
import type { Command } from '../command.js';
import type { Output } from '../output/output.js';
import type { Layout } from '../output/reply.js';
import { foundStatus, OK } from '../status.js';

type Declaration<Name extends ToolName> = Omit<Command, 'run' | 'operands'> & {
  tool: Name;
  layout?: Layout | ((data: ToolData<Name>, out: Output) => Layout);
  /** How much was found, where the exit status is to tell. */
  countOf?(data: ToolData<Name>): number;
};

/** A subcommand that only calls a tool about a process, and prints its JSON or its text reply. */
export function toolCommand<Name extends ToolName>({
  layout,
  countOf,
  ...command
}: Declaration<Name>): Command {
  return {
    ...command,
    operands: { most: 1, complete: 'process' },
    async run(input, context) {
      const request = input.processArguments();
      const data = await context.call(command.tool, request);
      await context.print(
        command.tool,
        data,
        request,
        typeof layout === 'function' ? layout(data, context.out) : layout,
      );
      return countOf ? foundStatus(countOf(data)) : OK;
    },
  };
}
