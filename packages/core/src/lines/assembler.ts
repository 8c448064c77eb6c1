import { StringDecoder } from 'node:string_decoder';
import { EscapeParser } from './escape-parser.js';
import { MAX_LINE_LENGTH } from './row.js';
import { Screen, type AssembledLine, type TerminalSize } from './screen.js';
import { Terminal } from './terminal.js';

/** Matching what is allowed takes a third less time than searching for what is not. */
const PRINTABLE = /[ -~]*[\t -~\xa0-\uffff]*/y;
export const COLOUR = /\x1b\[[\d;:]{0,64}m/g;
const CARRIAGE_RETURN = 13;

/** Bytes decoded at once, which bounds the strings that lines keep alive. */
const SLICE_BYTES = 1 << 16;

/** Turns one stream of terminal output into its lines, as a person last saw them. */
export class LineAssembler {
  private readonly decoder = new StringDecoder('utf8');
  private readonly screen: Screen;
  private readonly terminal: Terminal;
  private readonly parser: EscapeParser;

  /** `onLine` gets each line once it is final, with the time of its last change. */
  constructor(onLine: (text: string, time: number) => void) {
    this.screen = new Screen(onLine);
    this.terminal = new Terminal(this.screen);
    this.parser = new EscapeParser(this.terminal);
  }

  get wasFullScreen(): boolean {
    return this.screen.wasFullScreen;
  }

  write(bytes: Uint8Array, time: number): void {
    this.screen.now = time;
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      this.writeText(this.decoder.write(bytes.subarray(at, at + SLICE_BYTES)));
    }
  }

  /** The terminal's size tells how far a cursor movement goes over wrapped lines. */
  resize(size: TerminalSize): void {
    this.screen.size = size;
  }

  /** Emits the lines that have not changed for a while. With `atOnce`, only lines that are being redrawn wait. */
  settle(now: number, atOnce = false): void {
    this.screen.settle(now, atOnce);
  }

  /** The lines that are unfinished or being redrawn. */
  unfinished(now: number): AssembledLine[] {
    return this.screen.unfinished(now);
  }

  /** Whether a later `settle` or `unfinished` may give more, without any further write. */
  waiting(now: number): boolean {
    return this.screen.waiting(now);
  }

  /** Makes everything final. A later write begins a new line. */
  finish(): void {
    this.parser.write(this.decoder.end());
    this.parser.reset();
    this.screen.clear(true);
  }

  private writeText(text: string): void {
    // `uncoloured` has the same lines as `text`, and the loop walks both in step.
    const uncoloured = text.includes('\x1b') ? text.replace(COLOUR, '') : text;
    const hasColours = uncoloured.length < text.length;
    let start = 0;
    let plainStart = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      const plainEnd = hasColours ? uncoloured.indexOf('\n', plainStart) : end;
      const mayBePlain =
        end - start <= MAX_LINE_LENGTH && this.parser.betweenSequences && this.terminal.canAppend;
      const line = mayBePlain ? plainLine(uncoloured, plainStart, plainEnd) : null;
      if (line === null) this.parser.write(text.slice(start, end + 1));
      else this.screen.append(line);
      start = end + 1;
      plainStart = plainEnd + 1;
    }
    this.parser.write(text.slice(start));
  }
}

/** The text of a line that holds no controls but carriage returns at its end, which most lines are. */
function plainLine(text: string, start: number, end: number): string | null {
  PRINTABLE.lastIndex = start;
  PRINTABLE.test(text);
  const last = PRINTABLE.lastIndex;
  for (let at = last; at < end; at++) if (text.charCodeAt(at) !== CARRIAGE_RETURN) return null;
  return text.slice(start, last);
}
