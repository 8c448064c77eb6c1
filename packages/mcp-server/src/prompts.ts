import { InputError } from '@console-mcp/core';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { listPrompts, writePrompt, type ToolContext } from '@console-mcp/tools';

export function offerPrompts(server: Server, contextOf: (signal: AbortSignal) => ToolContext): void {
  server.registerCapabilities({ prompts: {} });
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: listPrompts() }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }, { signal }) => {
    try {
      const { description, text } = await writePrompt(params.name, params.arguments ?? {}, contextOf(signal));
      return { description, messages: [{ role: 'user', content: { type: 'text', text } }] };
    } catch (error) {
      throw error instanceof InputError ? new McpError(ErrorCode.InvalidParams, error.message) : error;
    }
  });
}
