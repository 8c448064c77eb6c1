import { listTools, type ToolListing } from '@console-mcp/tools';
import type { Flag, Flags } from './flag.js';
import type { Command } from '../command.js';
import * as shared from './flags.js';

type Property = ToolListing['inputSchema']['properties'][string];

/** A shell has no byte budget, and has --json and --workspace for the others. */
const NO_FLAG = ['format', 'max_bytes', 'workspace_root'];

/**
 * A flag for each argument of the command's tool, and then the command's own. An own flag of the same name
 * adds to the derived one. One that has the argument's name among its other names takes its place.
 */
export function flagsOf({ tool, flags = {} }: Pick<Command, 'tool' | 'flags'>): Flags {
  const properties = tool ? listTools(true).find(({ name }) => name === tool)!.inputSchema.properties : {};
  const all: Record<string, Flag> = {};
  for (const [argument, property] of Object.entries(properties)) {
    const name = argument.replaceAll('_', '-');
    const isReplaced = Object.values(flags).some(({ also }) => also?.includes(name));
    if (!NO_FLAG.includes(argument) && !isReplaced) all[name] = derive(argument, property);
  }
  for (const [name, flag] of Object.entries({ ...flags, ...(tool && { json: flags.json ?? shared.json }) }))
    all[name] = { ...all[name], ...flag };
  return all;
}

function derive(argument: string, property: Property): Flag {
  const { type, description = `The tool's ${argument}`, items, default: fallback } = property;
  const flag: Flag = {
    describe: description,
    value: type === 'boolean' ? undefined : type === 'integer' || type === 'number' ? 'N' : 'TEXT',
    choices: property.enum ?? items?.enum,
    many: type === 'array' && 'commas',
    ...shared.BY_ARGUMENT[argument],
  };
  return {
    ...flag,
    argument,
    describe: `${flag.describe}${fallback ? ` (default ${String(fallback)})` : ''}`,
  };
}
