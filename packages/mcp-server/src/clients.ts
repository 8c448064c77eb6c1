import type { ToolListing } from '@console-mcp/tools';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';

/** What we know of a client beyond the protocol. */
export interface Habits {
  /** A little less than the time after which it gives up on a call. */
  patienceSeconds?: number;
  /** It refuses a call that does not fit the published schema, before we can be lenient. */
  checksArguments?: boolean;
}

/** By the start of the name that it gives in the handshake. */
const KNOWN: Record<string, Habits> = {
  'claude-ai': { patienceSeconds: 55 },
  codex: { patienceSeconds: 290 },
  gemini: { patienceSeconds: 590, checksArguments: true },
};

export function habitsOf(server: Server): Habits {
  const name = server.getClientVersion()?.name.toLowerCase() ?? '';
  return Object.entries(KNOWN).find(([start]) => name.startsWith(start))?.[1] ?? {};
}

/** Lets an argument that is JSON text be the value itself. Several clients cannot read `anyOf`. */
export function withJsonValues({ properties, ...schema }: ToolListing['inputSchema']): { type: 'object' } {
  const widened = Object.entries(properties).map(([name, property]) => {
    const { description = '' } = property;
    if (!description.startsWith('JSON')) return [name, property];
    const isList = description.startsWith('JSON array');
    return [
      name,
      {
        description,
        anyOf: [
          { type: 'string' },
          isList ? { type: 'array', items: { type: 'object' } } : { type: 'object' },
        ],
      },
    ];
  });
  const listed = { ...schema, properties: Object.fromEntries(widened) as object };
  return listed;
}
