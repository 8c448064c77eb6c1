import { copyOf } from '../../remember.js';
import type { ErrorEvent } from '../../types.js';
import { describe } from '../describing/describe.js';
import type { Block } from '../folding/block.js';
import { fingerprintError } from './fingerprint.js';

const MAX_KNOWN_CHARS = 2_000_000;
/** Times, ids and long numbers that are no part of a place, and that no fingerprint holds. */
const VARYING =
  /\d\d:\d\d:\d\d(?:[.,]\d+)?|(?<=[ '"=#])(?<!line )(?=[a-f]{0,30}\d)[\da-f]{4,40}(?:-[\da-f]{4,12}){0,4}\b(?![./])/g;

/** Makes events of blocks. A trace that differs from an earlier one only in its ids is not searched again. */
export class Repeats {
  /** `messageAt` is where the text has the message word for word, or -1. */
  private readonly known = new Map<string, { event: ErrorEvent; messageAt: number }>();
  private chars = 0;

  constructor(private readonly cwd: string | undefined) {}

  eventOf(block: Block): ErrorEvent {
    const key = keyOf(block);
    const known = key === undefined ? undefined : this.known.get(key);
    if (known && known.messageAt >= 0 && block.start.tag === undefined) {
      const { event, messageAt } = known;
      const text = block.excerpt.lines().join('\n');
      const message = text.slice(messageAt, messageAt + event.message.length);
      if (text.length === event.text.length && withoutIds(message) === withoutIds(event.message))
        return { ...event, message, text, lineIndex: block.index, time: block.start.line.time };
    }
    const draft = describe(block, this.cwd, known?.event);
    const event = { fingerprint: known?.event.fingerprint ?? fingerprintError(draft), ...draft };
    if (key !== undefined && !known) {
      if ((this.chars += 2 * key.length) > MAX_KNOWN_CHARS) this.forget();
      const { message, file, code } = event;
      const kept = {
        ...event,
        message: copyOf(message),
        file: file && copyOf(file),
        code: code && copyOf(code),
      };
      this.known.set(key, { event: kept, messageAt: messageAt(event, block, key) });
    }
    return event;
  }

  private forget(): void {
    this.known.clear();
    this.chars = 0;
  }
}

function messageAt({ message, text, code }: ErrorEvent, { excerpt }: Block, key: string): number {
  const isAsPrinted = text === excerpt.lines().join('\n') && (code === null || key.includes(code));
  const at = text.indexOf(message);
  return isAsPrinted && at === text.lastIndexOf(message) ? at : -1;
}

function withoutIds(line: string): string {
  return line.replace(VARYING, '0');
}

function keyOf({ hasFrames, format, excerpt }: Block): string | undefined {
  if (!hasFrames || format.kind === 'test' || format.kind === 'diagnostic') return undefined;
  return excerpt
    .lines()
    .map((line) => (line.charCodeAt(0) > 0x20 ? withoutIds(line) : line))
    .join('\n');
}
