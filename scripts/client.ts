// The built apps, for the demo, the tool reference and the benchmark.
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import manifest from '../package.json' with { type: 'json' };

const appPath = (name: keyof typeof manifest.bin) =>
  fileURLToPath(new URL(`../${manifest.bin[name]}`, import.meta.url));
export const LOGGER: string[] = [process.execPath, appPath('console-logger')];
export const SERVER: string[] = [process.execPath, appPath('console-mcp')];

export interface Server {
  client: Client;
  pid: number;
  /** Gives the reply's text. A tool error is thrown. */
  call(name: string, input?: Record<string, unknown>): Promise<string>;
  close(): Promise<void>;
}

export async function connect(
  logDir: string,
  flags: string[] = [],
  env: Record<string, string> = {},
): Promise<Server> {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [appPath('console-mcp'), ...flags],
    env: { CONSOLE_LOG_DIR: logDir, ...env },
  });
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  return {
    client,
    pid: transport.pid!,
    async call(name, input) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      const [{ text }] = content as [{ text: string }];
      if (isError) throw new Error(`${name}: ${text}`);
      return text;
    },
    close: () => client.close(),
  };
}
