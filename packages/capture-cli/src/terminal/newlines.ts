import { stty } from './stty.js';

export const RETURN = 0x0d;
const LINE_FEED = 0x0a;
/** A program that has sent no lone line feed for this long has probably left the full screen. */
const SETTLED_MS = 200;

/**
 * The user's terminal goes on turning "\n" into "\r\n", for the other programs that print to it. The command's
 * terminal has done that already, so it is undone here. An editor turns it off to move the cursor with a lone "\n",
 * and then the user's terminal must be told to leave the output alone too.
 */
export class Newlines {
  private translating: boolean;
  private afterReturn = false;
  private timer: NodeJS.Timeout | undefined;

  /** `flushed` settles when no write is under way. */
  constructor(
    private readonly translatesByDefault: boolean,
    private readonly flushed: () => Promise<void>,
  ) {
    this.translating = translatesByDefault;
  }

  /** Gives what to write so that these bytes arrive. All earlier ones must have been written. */
  prepare(bytes: Buffer, mayChangeSettings: boolean): Buffer {
    if (!this.translatesByDefault) return bytes;
    const { lines, hasLoneFeed } = dropReturns(bytes, this.afterReturn);
    this.afterReturn = bytes.at(-1) === RETURN;
    if (hasLoneFeed && mayChangeSettings) this.suspendTranslation();
    return this.translating ? lines : bytes;
  }

  /** The terminal has been given its old settings again. */
  reset(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.translating = this.translatesByDefault;
  }

  private suspendTranslation(): void {
    if (this.translating) stty(0, '-opost');
    this.translating = false;
    clearTimeout(this.timer);
    const timer = (this.timer = setTimeout(() => void this.flushed().then(resume), SETTLED_MS));
    const resume = (): void => {
      if (this.timer !== timer) return;
      stty(0, 'opost');
      this.reset();
    };
  }
}

/** Turns each "\r\n" into "\n". */
function dropReturns(bytes: Buffer, afterReturn: boolean): { lines: Buffer; hasLoneFeed: boolean } {
  const lines = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  let hasLoneFeed = bytes[0] === LINE_FEED && !afterReturn;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte === LINE_FEED && at > 0) {
      if (bytes[at - 1] === RETURN) length--;
      else hasLoneFeed = true;
    }
    lines[length++] = byte;
  }
  return { lines: lines.subarray(0, length), hasLoneFeed };
}
