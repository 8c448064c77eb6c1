import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '@console-mcp/core';
import { openStore } from '@console-mcp/storage';
import type { ToolContext } from '@console-mcp/tools';
import { getRequestListener } from '@hono/node-server';
import { createApp } from './app.js';
import { readPage } from './page.js';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 7421;
/** The page's filters are in its address, and a pattern is long. */
const MAX_ADDRESS_BYTES = 128_000;

export interface DashboardOptions {
  /** The folder of the store. */
  logDir: string;
  /** Says whether there is a team's cluster, which is told of changed summaries. */
  env: ToolContext['env'];
  /** The folder that the page was built into. */
  pageDir: string;
  /** 0 is any free port. Without one it is the usual port or, if that is taken, any free one. */
  port?: number;
}

export interface Dashboard {
  /** The page's address, with the token. */
  url: string;
  close(): Promise<void>;
}

export async function startDashboard({ logDir, env, pageDir, port }: DashboardOptions): Promise<Dashboard> {
  const token = randomBytes(24).toString('hex');
  const store = openStore({ dir: logDir, readOnly: true });
  const app = createApp({ store, cwd: logDir, env }, await readPage(pageDir, token), token);
  const server = createServer({ maxHeaderSize: MAX_ADDRESS_BYTES }, getRequestListener(app.fetch));
  if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  else await listen(server, port);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
      store.close();
    },
  };
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    const fault = code === 'EADDRINUSE' ? 'is in use' : 'is not open to this user';
    throw new InputError(`Port ${port} ${fault}. Give another with --port, or --port 0 for any free one.`);
  }
}
