import { stty } from './stty.js';

export const RETURN = 0x0d;
/** A program that has sent no lone line feed for this long has probably left the full screen. */
const SETTLED_MS = 200;
/** Output is a flood once it is this far ahead of a megabyte a second. Translating twice would slow it by a tenth. */
const FLOOD_BYTES = 1 << 20;
const BYTES_PER_MS = 1000;

/**
 * The user's terminal goes on turning "\n" into "\r\n", for the other programs that print to it. The command's
 * terminal has done that already, so it is undone here. An editor turns it off to move the cursor with a lone "\n",
 * and then the user's terminal must be told to leave the output alone too. So it is in a flood.
 */
export class Newlines {
  private translating: boolean;
  private afterReturn = false;
  private ahead = { bytes: 0, time: 0 };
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
    const { afterReturn } = this;
    this.afterReturn = bytes.at(-1) === RETURN;
    if (mayChangeSettings && this.isFlood(bytes.length)) {
      this.suspendTranslation();
      return bytes;
    }
    const text = bytes.toString('latin1');
    const hasLoneFeed = /[^\r]\n/.test(text) || (text.startsWith('\n') && !afterReturn);
    if (mayChangeSettings && hasLoneFeed) this.suspendTranslation();
    return this.translating ? Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1') : bytes;
  }

  /** The terminal has been given its old settings again. */
  reset(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.translating = this.translatesByDefault;
  }

  private isFlood(length: number): boolean {
    const time = performance.now();
    const left = Math.max(0, this.ahead.bytes - (time - this.ahead.time) * BYTES_PER_MS);
    this.ahead = { bytes: Math.min(left + length, FLOOD_BYTES), time };
    return this.ahead.bytes === FLOOD_BYTES;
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
