import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Host } from '../host.js';
import { counted } from '../output/amounts.js';
import { fail, ok, reasonOf, type Finding } from './finding.js';

const TIMEOUT = { timeout: 20_000 };

/** Starts the server as an editor would, but read-only so that it prunes nothing. */
export async function checkHandshake(
  { node, script, env, cwd, version }: Host,
  callsTool: boolean,
): Promise<Finding> {
  const transport = new StdioClientTransport({
    command: node,
    args: [script, '--read-only'],
    env: env as Record<string, string>,
    cwd,
    stderr: 'pipe',
  });
  let complaint = '';
  transport.stderr?.on('data', (text: Buffer) => (complaint = (complaint + String(text)).slice(0, 500)));
  const client = new Client({ name: 'console-mcp doctor', version });
  let noise: string | undefined;
  client.onerror = (error) => (noise ??= reasonOf(error));
  try {
    await client.connect(transport, TIMEOUT);
    const { tools } = await client.listTools(undefined, TIMEOUT);
    const reply = callsTool
      ? await client.callTool({ name: 'get_log_statistics' }, undefined, TIMEOUT)
      : undefined;
    if (reply?.isError) throw new Error((reply.content as { text: string }[])[0]?.text);
    if (noise)
      return fail(
        'MCP',
        `something besides the server writes to its stdout (${noise})`,
        'Look for a script that NODE_OPTIONS preloads.',
      );
    return ok(
      'MCP',
      `the server answers the handshake, and offers ${counted(tools.length, 'tool')} when read-only`,
    );
  } catch (error) {
    const reason = complaint.replace(/\s+/g, ' ').trim() || reasonOf(error);
    return fail(
      'MCP',
      `the handshake failed: ${reason}`,
      'Mend what fails above. If nothing does, install Console MCP again.',
    );
  } finally {
    await client.close();
  }
}
