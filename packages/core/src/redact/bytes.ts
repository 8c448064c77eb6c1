import { Buffer } from 'node:buffer';

/** A reader may take a word or two past the text's end. */
const SLACK = 8;
const scratch = Buffer.allocUnsafeSlow(1 << 17);
const scratchView = new DataView(scratch.buffer);

/**
 * The low byte of each character, at that character's index, until the next call. Reading four bytes
 * at once is several times as fast as `charCodeAt` on a slice of a larger string.
 */
export function bytesOf(text: string): DataView {
  const room = text.length + SLACK;
  const bytes = room <= scratch.length ? scratch : Buffer.allocUnsafeSlow(room);
  bytes.write(text, 'latin1');
  return bytes === scratch ? scratchView : new DataView(bytes.buffer);
}
