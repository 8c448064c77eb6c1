import type { ToolContext } from '@console-mcp/tools';

/** Gives data, or JSON that is already written. A caller's mistake is thrown as an `InputError`. */
export type Route = (parameters: object, context: ToolContext) => object | Promise<object | string>;
