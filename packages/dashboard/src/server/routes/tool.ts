import { callTool, runTool, type ToolName } from '@console-mcp/tools';
import type { Route } from './route.js';

/** The tools' usual budget is meant for a model's context. */
const LARGEST_BUDGET = { max_bytes: 1_000_000 };

/** Takes a tool's arguments as query parameters, and gives its JSON. A repeated parameter is a list. */
export function toolRoute(name: ToolName, defaults: object = LARGEST_BUDGET): Route {
  return async (parameters, context) => {
    const given = [...new Set(parameters.keys())].map((key) => {
      const values = parameters.getAll(key);
      return [key, values.length > 1 ? values : values[0]] as const;
    });
    const input = { ...defaults, ...Object.fromEntries(given), format: 'json' };
    const { text, isError } = await callTool(name, input, context);
    if (!isError) return text;
    // A reply does not say whose fault an error is, and the status must. This throws the error itself.
    return runTool(name, input, context);
  };
}
