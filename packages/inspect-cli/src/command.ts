import type { ToolName } from '@console-mcp/tools';
import type { Input } from './arguments/input.js';
import type { CommandContext } from './context.js';

/** What a word may be, for shell completion. */
export type Completion = 'process' | 'project' | 'file' | readonly string[];

export interface Flag {
  describe?: string;
  /** What its value is called in the help, such as `NAME`. A flag without one is a switch. */
  value?: string;
  short?: string;
  /** Other names that people guess. They work, and the help leaves them out. */
  also?: readonly string[];
  /** The only values that it takes, in any letter case. */
  choices?: readonly string[];
  /** It may be repeated. With `commas`, each value may also be a list. */
  many?: boolean | 'commas';
  complete?: Completion;
  /** The tool's argument that it was derived from. */
  argument?: string;
}

export type Flags = Readonly<Record<string, Flag>>;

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
