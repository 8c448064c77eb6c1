import { chmodSync, closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';

// A wrapper listens on a socket that is named after its run, in a folder that only the store's owner can enter.
// A request holds nothing but the time at which it was made. The answer is one line of JSON.

const MAX_SOCKET_PATH_BYTES = 100;
const ANSWER_MS = 45_000;

export interface RunAddress {
  pid: number;
  /** Epoch milliseconds. */
  startTime: number;
}

/** The run that has started since the request was made, or why there is none. */
export type RestartAnswer = RunAddress | { refusal: string };

/** Answers requests to restart a run, until the result is called. Where it cannot listen, no one can ask. */
export function listenForRestart(
  dir: string,
  run: RunAddress,
  answer: (askedAt: number) => Promise<RestartAnswer>,
): () => void {
  try {
    if (process.platform !== 'win32') mkdirSync(join(dir, 'restart'), { recursive: true, mode: 0o700 });
    const { path, release } = reach(dir, run);
    const server = createServer((socket) => {
      socket.on('error', () => {}).unref();
      socket.once(
        'data',
        (time) => void answer(Number(time)).then((it) => socket.end(`${JSON.stringify(it)}\n`)),
      );
    });
    server
      .on('error', () => {})
      .listen(path)
      .unref();
    if (process.platform !== 'win32' && server.listening) chmodSync(path, 0o600);
    return () => {
      server.close();
      release();
    };
  } catch {
    return () => {};
  }
}

/** Null if the run's wrapper has gone. */
export async function requestRestart(
  dir: string,
  run: RunAddress,
  askedAt: number,
): Promise<RestartAnswer | null> {
  let address;
  try {
    address = reach(dir, run);
    return await ask(connect(address.path), askedAt);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EACCES' || code === 'EPERM')
      return { refusal: 'only the owner of the log folder may restart it' };
    if (code === 'ECONNREFUSED') forgetAddress(dir, run);
    return null;
  } finally {
    address?.release();
  }
}

/** Removes the socket that a killed wrapper has left. */
export function forgetAddress(dir: string, { startTime, pid }: RunAddress): void {
  rmSync(join(dir, 'restart', `${startTime}-${pid}`), { force: true });
}

function ask(socket: Socket, askedAt: number): Promise<RestartAnswer | null> {
  return new Promise((resolve, reject) => {
    let text = '';
    socket.setTimeout(ANSWER_MS, () => {
      resolve({
        refusal: 'its wrapper does not answer. It may be stopped by Ctrl-Z, and will restart on fg',
      });
      socket.destroy();
    });
    socket.setEncoding('utf8').on('error', reject);
    socket.on('data', (piece: string) => (text += piece));
    socket.on('close', () => resolve(text.endsWith('\n') ? (JSON.parse(text) as RestartAnswer) : null));
    socket.write(String(askedAt));
  });
}

/** A socket's path must be short. On Linux, an open folder has a short one. */
function reach(dir: string, { startTime, pid }: RunAddress): { path: string; release(): void } {
  const name = `${startTime}-${pid}`;
  if (process.platform === 'win32') return { path: `\\\\.\\pipe\\console-logger-${name}`, release() {} };
  const path = join(dir, 'restart', name);
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return { path, release() {} };
  const folder = openSync(join(dir, 'restart'), 'r');
  return { path: `/proc/self/fd/${folder}/${name}`, release: () => closeSync(folder) };
}
