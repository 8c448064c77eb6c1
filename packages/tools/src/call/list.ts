import { TOOLS, type ToolName } from '../registry.js';
import type { Tool, Toolset } from '../tool.js';
import { needsWriting } from './call.js';
import { publishedSchemaOf, type Property } from './schema.js';

/** What the MCP server or the CLI needs to offer a tool. */
export interface ToolListing {
  name: ToolName;
  toolset: Toolset;
  description: string;
  effect: Tool['effect'];
  /** A read-only store refuses it. */
  needsWriting: boolean;
  inputSchema: { type: 'object'; properties: Record<string, Property>; required?: string[] };
}

/** `host` is listed only `withCluster`. */
export function listTools(withCluster = false): ToolListing[] {
  return (Object.entries(TOOLS) as [ToolName, Tool][]).map(([name, tool]) => ({
    name,
    toolset: tool.toolset,
    description: tool.description,
    effect: tool.effect,
    needsWriting: needsWriting(tool),
    inputSchema: publishedSchemaOf(tool, withCluster),
  }));
}
