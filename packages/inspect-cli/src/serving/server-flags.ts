import { parseArgs } from 'node:util';

export interface ServerFlags {
  toolsets?: string[];
  readOnly: boolean;
  workspace?: string;
}

const OPTIONS = {
  mcp: { type: 'boolean' },
  stdio: { type: 'boolean' },
  toolsets: { type: 'string', multiple: true },
  'read-only': { type: 'boolean' },
  readonly: { type: 'boolean' },
  workspace: { type: 'string' },
} as const;

/** Null unless the arguments ask for the server and nothing else. The subcommands' side explains mistakes. */
export function readServerFlags(argv: readonly string[]): ServerFlags | null {
  const args = argv.slice(['serve', 'mcp'].includes(argv[0] ?? '') ? 1 : 0);
  try {
    const { values } = parseArgs({ args, options: OPTIONS });
    return {
      toolsets: values.toolsets,
      readOnly: values['read-only'] ?? values.readonly ?? false,
      workspace: values.workspace,
    };
  } catch {
    return null;
  }
}
