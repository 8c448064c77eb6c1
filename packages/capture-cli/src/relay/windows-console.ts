import { StringDecoder } from 'node:string_decoder';
import { isatty } from 'node:tty';

/**
 * A Windows console reads bytes in its code page, which garbles "✓". Node's stream for it writes Unicode.
 * Gives an outlet's `prepare`, which shows UTF-8 that way and leaves the rest, such as the output of `dir`.
 */
export function forWindowsConsole(fd: number): ((bytes: Buffer) => Buffer) | undefined {
  if (!isatty(fd)) return undefined;
  const stream = fd === 1 ? process.stdout : process.stderr;
  const decoder = new StringDecoder('utf8');
  return (bytes) => {
    const text = decoder.write(bytes);
    if (text.includes('\ufffd') && !bytes.includes('\ufffd')) {
      decoder.end();
      return bytes;
    }
    stream.write(text);
    return Buffer.alloc(0);
  };
}
