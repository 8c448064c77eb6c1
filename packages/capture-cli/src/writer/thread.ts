import { parentPort, workerData } from 'node:worker_threads';
import { readGitHead } from '@console-mcp/git-context';
import type { FromWriter, ToWriter, WriterData } from '../recording/messages.js';
import { Session } from './session.js';

// The entry of the writer thread. Whatever it throws ends the recording, and becomes the user's one warning.

const port = parentPort!;
const data = workerData as WriterData;
const tell = (message: FromWriter): void => port.postMessage(message);

function fail(error: unknown): void {
  tell({ type: 'failed', message: error instanceof Error ? error.message : String(error) });
  process.exit();
}

async function main(): Promise<void> {
  const session = new Session(data, await readGitHead(data.cwd, { env: data.env }), tell);
  let previous = Promise.resolve();
  port.on('message', (message: ToWriter) => {
    previous = previous.then(() => session.receive(message)).catch(fail);
  });
}

process.on('uncaughtException', fail);
main().catch(fail);
