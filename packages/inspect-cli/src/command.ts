import type { ToolName } from '@console-mcp/tools';
import type { Completion, Flags } from './arguments/flag.js';
import type { Input } from './arguments/input.js';
import type { CommandContext } from './context.js';

/** A subcommand is declared once. Parsing, help and completion are all made from this. */
export interface Command {
  name: string;
  also?: readonly string[];
  summary: string;
  /** Each way to call it, after its name. */
  usage: readonly string[];
  /** It takes no operands if this is omitted. */
  operands?: { most: number; complete?: Completion };
  /** Each argument of this tool becomes a flag, as does `--json`. */
  tool?: ToolName;
  flags?: Flags;
  /** Pairs of a command line, after `console-mcp`, and what it does. */
  examples: readonly (readonly [string, string])[];
  /** The meaning of its exit statuses, besides 2 for a fault. */
  status?: string;
  /** Gives the exit status. A fault is thrown. */
  run(input: Input, context: CommandContext): Promise<number>;
}
