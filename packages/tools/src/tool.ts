import type { LogStore } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import type * as z from 'zod';

export const TOOLSETS = ['logs', 'summaries', 'lint', 'traces'] as const;
export type Toolset = (typeof TOOLSETS)[number];

/** All that a tool knows of the world. */
export interface ToolContext {
  store: Store;
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  remote?: undefined;
  /** The `--workspace` flag. */
  workspace?: string;
  /** The roots to answer about, in place of a workspace's. Their folders need not exist. */
  roots?: string[];
  /** The folders that the client offers as MCP roots, as paths or file URLs. */
  listRoots?: () => Promise<string[]>;
  /** How long the caller waits for an answer. 55 if omitted, as some clients give up after a minute. */
  patienceSeconds?: number;
  /** When the user asked for a restart, if that was before this call. A restart since then is not repeated. */
  askedAt?: number;
  /** Aborts when the call is cancelled or the client goes away. */
  signal?: AbortSignal;
}

/** The context of a call with `host`. Its store is a cluster's, and `local` is this machine's context. */
export interface RemoteContext extends Omit<ToolContext, 'store' | 'remote'> {
  store: LogStore;
  remote: { host: string; local: ToolContext };
}

/** Its store is only a `LogStore`, until a check of `remote` shows that it is this machine's. */
export type AnyHostContext = ToolContext | RemoteContext;

/** How much of a reply to keep. */
export interface Cut {
  /** The number of items. */
  keep: number;
  /** The characters of each item's text. Infinity for all. */
  clip: number;
}

/** How a reply that holds a list is made to fit `max_bytes`. */
export interface ListPolicy<Input, Data> {
  /** The plural of what is listed. */
  noun: string;
  /** The default budget. 8,000 if omitted, since VS Code moves a larger reply to a file. */
  maxBytes?: number;
  /** Items are never clipped, and one is given even if it does not fit. */
  whole?: boolean;
  /** Fields that a JSON reply gives up rather than its last item. */
  extras?: readonly string[];
  length(data: Data): number;
  cut(data: Data, cut: Cut, input: Input & { format: Format }, context: AnyHostContext): Data;
  /** How to get what was left out, besides a larger `max_bytes`. */
  advice?: string;
}

export type Format = 'text' | 'json';

/** A tool is declared once. MCP, the subcommands and the HTTP routes all call its `run`. */
export interface Tool<
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Data extends object = object,
  Context = ToolContext,
> {
  toolset: Toolset;
  description: string;
  /** Plain schemas: `call/arguments.ts` adds the leniency, `format` and `max_bytes`. */
  input: Shape;
  /** It takes `host`. Set by `defineAnyHostTool`. */
  anyHost?: true;
  /** `--read-only` hides a tool that `adds` or `deletes`. One that `may-edit` refuses the edit itself. */
  effect: 'reads' | 'adds' | 'deletes' | 'may-edit';
  /** Gives the JSON reply, whose `notices` join a text's heading. A caller's mistake is thrown as an `InputError`. */
  run(input: InputOf<Shape>, context: Context): Data | Promise<Data>;
  /** Gives the text reply, whose first line is its heading. A tool without one always replies in JSON. */
  render?(data: NoInfer<Data>, input: InputOf<Shape>): string;
  list?: ListPolicy<InputOf<Shape>, NoInfer<Data>>;
  /** Whether the reply is marked as a tool error, although it holds the data as usual. */
  failed?(data: NoInfer<Data>): boolean;
  /** For a tool whose errors have a JSON shape of their own. */
  renderError?(message: string): string;
}

export type InputOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export function defineTool<Shape extends z.ZodRawShape, Data extends object>(
  tool: Omit<Tool<Shape, Data>, 'anyHost'>,
): Tool<Shape, Data> {
  return tool;
}

/** For a tool that can also answer about another machine. */
export function defineAnyHostTool<Shape extends z.ZodRawShape, Data extends object>(
  tool: Tool<Shape, Data, AnyHostContext>,
): Tool<Shape, Data, AnyHostContext> {
  return { ...tool, anyHost: true };
}
