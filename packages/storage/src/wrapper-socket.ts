import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';

// A wrapper listens on sockets that are named after its run, in a folder that only the store's owner can enter.
// Each kind of request has its own, since a wrapper takes whatever arrives on the first for a request to restart.

const FOLDER = 'restart';
const SUFFIXES = { restart: '', forget: '.forget', inspect: '.inspect' };
const MAX_SOCKET_PATH_BYTES = 100;

type Channel = keyof typeof SUFFIXES;

export interface RunAddress {
  pid: number;
  /** Epoch milliseconds. */
  startTime: number;
}

/** Takes connections until the result is called. Where it cannot listen, no one can ask. */
export function listen(
  dir: string,
  run: RunAddress,
  channel: Channel,
  onConnection: (socket: Socket) => void,
  platform: NodeJS.Platform = process.platform,
): () => void {
  try {
    if (platform !== 'win32') mkdirSync(join(dir, FOLDER), { recursive: true, mode: 0o700 });
    const { path, release } = reach(dir, nameOf(run, channel), platform);
    const server = createServer((socket) => onConnection(socket.on('error', () => {}).unref()));
    server
      .on('error', () => {})
      .listen(path)
      .unref();
    if (platform !== 'win32' && server.listening) chmodSync(path, 0o600);
    return () => {
      server.close();
      release();
    };
  } catch {
    return () => {};
  }
}

/** Sends a request. The answer is one line of JSON. */
export async function ask<Answer>(
  dir: string,
  run: RunAddress,
  channel: Channel,
  request: string,
  timeoutMs: number,
  platform: NodeJS.Platform = process.platform,
): Promise<{ answer: Answer } | { failure: 'gone' | 'denied' | 'silent' }> {
  let address;
  try {
    address = reach(dir, nameOf(run, channel), platform);
    const text = await exchange(connect(address.path), request, timeoutMs);
    if (text === null) return { failure: 'silent' };
    return text.endsWith('\n') ? { answer: JSON.parse(text) as Answer } : { failure: 'gone' };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ECONNREFUSED') removeSockets(dir, run);
    return { failure: code === 'EACCES' || code === 'EPERM' ? 'denied' : 'gone' };
  } finally {
    address?.release();
  }
}

/** The runs that have a socket. On Windows, whose pipes are in no folder, it finds none. */
export function listAddresses(dir: string, channel: Channel): RunAddress[] {
  return (existsSync(join(dir, FOLDER)) ? readdirSync(join(dir, FOLDER)) : []).flatMap((name) => {
    const [startTime = 0, pid = 0] = name.split(/\D/).map(Number);
    return name === nameOf({ startTime, pid }, channel) ? { startTime, pid } : [];
  });
}

/** Removes the sockets that a killed wrapper has left. */
export function removeSockets(dir: string, run: RunAddress): void {
  for (const channel of Object.keys(SUFFIXES) as Channel[])
    rmSync(join(dir, FOLDER, nameOf(run, channel)), { force: true });
}

/** Null after a timeout. */
function exchange(socket: Socket, request: string, timeoutMs: number): Promise<string | null> {
  return new Promise((settle, reject) => {
    let text = '';
    socket.setTimeout(timeoutMs, () => {
      settle(null);
      socket.destroy();
    });
    socket.setEncoding('utf8').on('error', reject);
    socket.on('data', (piece: string) => (text += piece));
    socket.on('close', () => settle(text));
    socket.write(request);
  });
}

function nameOf({ startTime, pid }: RunAddress, channel: Channel): string {
  return `${startTime}-${pid}${SUFFIXES[channel]}`;
}

/** A socket's path must be short. On Linux, an open folder has a short one. Elsewhere a link gives it one. */
function reach(dir: string, name: string, platform: NodeJS.Platform): { path: string; release(): void } {
  if (platform === 'win32') return { path: `\\\\.\\pipe\\console-logger-${name}`, release() {} };
  const path = join(dir, FOLDER, name);
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return { path, release() {} };
  if (platform !== 'linux') {
    // Not in TMPDIR, whose own path is long on macOS.
    const temporary = mkdtempSync('/tmp/console-logger-');
    symlinkSync(resolve(dir, FOLDER), join(temporary, FOLDER));
    return {
      path: join(temporary, FOLDER, name),
      release: () => rmSync(temporary, { recursive: true, force: true }),
    };
  }
  const folder = openSync(join(dir, FOLDER), 'r');
  return { path: `/proc/self/fd/${folder}/${name}`, release: () => closeSync(folder) };
}
