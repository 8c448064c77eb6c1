import { parentPort } from 'node:worker_threads';
import { readGitHead } from '@console-mcp/git-context';
import type { FromWriter, ToWriter, WriterData } from '../recording/messages.js';
import { Session } from './session.js';

// The entry of the writer thread. For a command that is over at once, the main thread loads it instead.

if (parentPort) {
  const port = parentPort;
  let take: (message: ToWriter) => void;
  port.on('message', (message: ToWriter | { type: 'start'; data: WriterData }) => {
    if (message.type === 'start') take = startWriter(message.data, (answer) => port.postMessage(answer));
    else take(message);
  });
}

/** Gives the function that takes messages. A fault that will not pass ends the recording, and becomes the user's one warning. */
export function startWriter(
  data: WriterData,
  tell: (message: FromWriter) => void,
): (message: ToWriter) => void {
  let session: Session | undefined;
  const fail = (error: unknown): void => {
    session?.close();
    session = undefined;
    tell({ type: 'failed', message: error instanceof Error ? error.message : String(error) });
  };
  let previous = readGitHead(data.cwd, { env: data.env })
    .then((head) => void (session = new Session(data, head, tell, fail)))
    .catch(fail);
  return (message) => {
    previous = previous.then(() => session?.receive(message)).catch(fail);
  };
}
