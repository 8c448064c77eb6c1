import { serveStdio } from '@console-mcp/mcp-server';
import { openStore, storeOptionsFromEnv } from '@console-mcp/storage';
import type { Host } from '../host.js';
import { OK } from '../status.js';
import type { ServerFlags } from './server-flags.js';
import { readToolsets } from './toolsets.js';

const TO_A_PERSON = `console-mcp is waiting for an MCP client to speak on stdin; an editor starts it this way. Ctrl-C ends it.
  Set up an editor:  console-mcp install CLIENT
  Read logs here:    console-mcp --help
`;

/** Serves MCP until stdin ends. */
export async function serve({ readOnly, workspace, ...flags }: ServerFlags, host: Host): Promise<number> {
  const { env, cwd, stdin } = host;
  const toolsets = flags.toolsets && readToolsets(flags.toolsets);
  const onNotice = (message: string) => host.stderr.write(`console-mcp: ${message}\n`);
  const store = openStore({ ...storeOptionsFromEnv(env), readOnly, onNotice });
  if (stdin.isTTY) host.stderr.write(TO_A_PERSON);
  try {
    await serveStdio({ store, env, cwd, workspace, toolsets }, stdin, host.reserveStdout());
  } finally {
    store.close();
  }
  return OK;
}
