import type { Readable, Writable } from 'node:stream';
import type { Store } from '@console-mcp/storage';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer, type ServerOptions } from './server.js';

const STEP_MS = 25;
const IDLE_MS = 500;
/** Maintenance stands back this long after a call, so that a series of calls is not slowed. */
const COURTESY_MS = 30;
/** A caller that writes its requests and closes stdin at once still gets the quick replies. */
const LAST_CALLS_MS = 300;

/** Serves MCP and maintains the store in the background, until the input ends. */
export async function serveStdio(options: ServerOptions, input: Readable, output: Writable): Promise<void> {
  const server = createServer(options);
  const ended = new Promise<void>((resolve) => {
    input.once('end', resolve).once('close', resolve).on('error', resolve);
    output.on('error', resolve);
    server.onclose = resolve;
  });
  const transport = new StdioServerTransport(input, output);
  // Some clients send null for no arguments, which the SDK refuses. It calls this before its own handler.
  transport.onmessage = (message) => {
    if ('params' in message && message.params?.arguments === null) delete message.params.arguments;
  };
  await server.connect(transport);
  let lastInput = -Infinity;
  input.on('data', () => (lastInput = performance.now()));
  const stopMaintaining = keepMaintained(options.store, () => performance.now() - lastInput < COURTESY_MS);
  await ended;
  stopMaintaining();
  await new Promise((resolve) =>
    setTimeout(resolve, Math.max(0, lastInput + LAST_CALLS_MS - performance.now())),
  );
  // This aborts the calls that are under way.
  await server.close();
}

function keepMaintained(store: Store, inDemand: () => boolean): () => void {
  let timer: NodeJS.Timeout | undefined;
  let lastStep = -Infinity;
  const step = () => {
    let more = true;
    try {
      if (!inDemand() || performance.now() - lastStep > 1000) {
        more = store.maintain(STEP_MS);
        lastStep = performance.now();
      }
    } catch {
      // The next tool call meets the same fault, and has someone to tell.
      more = false;
    }
    timer = setTimeout(step, more ? 2 : IDLE_MS);
  };
  if (!store.readOnly) step();
  return () => clearTimeout(timer);
}
