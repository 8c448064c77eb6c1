import { readSync } from 'node:fs';
import type { OnReadOpts, SocketConstructorOpts } from 'node:net';
import { ReadStream } from 'node:tty';
import { RETURN } from './newlines.js';

/** After a read of this size, more is likely to be waiting. */
const FLOOD_BYTES = 1024;

/** Reads our end of a pseudo-terminal. */
export function readOutput(fd: number, onread: OnReadOpts): ReadStream {
  const buffer = onread.buffer as Uint8Array;
  const allButLast = buffer.subarray(0, -1);
  const callback = (first: number): boolean => {
    let length = first;
    // A terminal gives 4 kB at a time. In a flood, passing on each piece alone costs more than reading it.
    for (let last = first; last >= FLOOD_BYTES && length < allButLast.length; length += last)
      last = readMore(fd, allButLast, length);
    // The two bytes of a newline stay together.
    if (buffer[length - 1] === RETURN) length += readMore(fd, buffer.subarray(0, length + 1), length);
    return onread.callback(length, buffer);
  };
  const stream = new ReadStream(fd, { onread: { buffer, callback } } as SocketConstructorOpts);
  // libuv takes a hang-up after a short read for the end, though a terminal may hold more.
  return stream.prependListener('end', () => {
    for (let length; (length = readMore(fd, buffer, 0)) > 0;) callback(length);
  });
}

function readMore(fd: number, buffer: Uint8Array, offset: number): number {
  try {
    return readSync(fd, buffer, offset, buffer.length - offset, null);
  } catch {
    // EAGAIN says that nothing is waiting, and EIO is the true end.
    return 0;
  }
}
