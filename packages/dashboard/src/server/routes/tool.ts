import { callTool, runTool, type ToolContext, type ToolName } from '@console-mcp/tools';
import type { Route } from './route.js';

/** The tools' usual budget is meant for a model's context. */
const LARGEST_BUDGET = { max_bytes: 1_000_000 };

/** Takes a tool's arguments as query parameters, and gives its JSON. */
export function toolRoute(name: ToolName, defaults: object = LARGEST_BUDGET): Route {
  return (parameters, context) => call(name, { ...defaults, ...parameters, format: 'json' }, context);
}

/** Gives a tool's reply as a model reads it. */
export function textRoute(name: ToolName): Route {
  return async (parameters, context) => ({
    text: await call(name, { ...LARGEST_BUDGET, ...parameters, format: 'text' }, context),
  });
}

async function call(name: ToolName, input: Record<string, unknown>, context: ToolContext): Promise<string> {
  const { text, isError } = await callTool(name, input, context);
  // A reply does not say whose fault an error is, and the status must. This throws the error itself.
  return isError ? JSON.stringify(await runTool(name, input, context)) : text;
}
