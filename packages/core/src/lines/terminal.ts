import type { TerminalActions } from './escape-parser.js';
import type { Screen } from './screen.js';

const ALTERNATE_SCREEN_MODES = ['47', '1047', '1049'];

/** Carries out the controls that move or erase text. Colours and other modes change no text. */
export class Terminal implements TerminalActions {
  private saved: { line: number; column: number } | null = null;
  private justSaved = false;
  /** The cursor has left the output to paint a status bar, and will come back. */
  private inStatusBar = false;
  /** The screen's first row is known, so that absolute positions mean something. */
  private anchored = false;

  constructor(private readonly screen: Screen) {}

  /** No cursor movement is pending, so a plain line can skip the emulation. */
  get canAppend(): boolean {
    return !this.inStatusBar && !this.justSaved && this.screen.isAtNewRow;
  }

  print(text: string): void {
    this.justSaved = false;
    if (!this.inStatusBar) this.screen.print(text);
  }

  control(character: string): void {
    const { screen } = this;
    if (character === '\n') {
      this.inStatusBar = this.justSaved = false;
      screen.newline();
    } else if (!this.inStatusBar) {
      if (character === '\r') screen.column = 0;
      else if (character === '\b') screen.column = Math.max(0, screen.cursorColumn - 1);
    }
  }

  escape(final: string): void {
    if (final === '7') this.save();
    else if (final === '8') this.restore();
    else if (final === 'c') this.reset();
    else if (final === 'D' || final === 'E') this.control('\n');
    else if (final === 'M') this.sequence('', 'A');
  }

  sequence(parameters: string, final: string): void {
    if (final === 'm') return;
    if (parameters.startsWith('?')) return this.setModes(parameters.slice(1).split(';'), final);
    if (!/^[\d;]*$/.test(parameters)) return;
    const [first = 0, second = 0] = parameters.split(';').map((digits) => Math.min(Number(digits), 9999));
    if (final === 's') this.save();
    else if (final === 'u') this.restore();
    else if (this.inStatusBar) return;
    else if (final === 'H' || final === 'f') this.moveTo(first || 1, second || 1);
    else if (final === 'J') this.eraseDisplay(first);
    else if (final === 'K') this.eraseLine(first);
    else this.moveOrShift(final, first || 1);
  }

  private moveOrShift(final: string, count: number): void {
    const { screen } = this;
    if (final === 'E' || final === 'F') screen.column = 0;
    if (final === 'A' || final === 'F') screen.up(count);
    else if (final === 'B' || final === 'E') screen.down(count);
    else if (final === 'C') screen.column = screen.cursorColumn + count;
    else if (final === 'D') screen.column = Math.max(0, screen.cursorColumn - count);
    else if (final === 'G' || final === '`') screen.column = count - 1;
    else if (final === 'd') this.moveTo(count, screen.cursorColumn + 1);
    else if (final === 'P') this.splice(count, 0);
    else if (final === '@') this.splice(0, count);
    else if (final === 'X') this.splice(count, count);
  }

  private splice(count: number, blanks: number): void {
    const { screen } = this;
    screen.column = screen.cursorColumn;
    screen.edit().splice(screen.column, count, blanks);
  }

  private moveTo(row: number, column: number): void {
    const { screen } = this;
    if (this.justSaved && !screen.alternate) {
      this.inStatusBar = true;
      return;
    }
    if (!this.anchored) screen.clear();
    this.anchored = true;
    screen.moveToLine(screen.topLine + Math.min(row, screen.size?.rows ?? row) - 1);
    screen.column = column - 1;
  }

  private eraseLine(mode: number): void {
    const { screen } = this;
    if (mode === 0) return screen.edit().eraseFrom(screen.column);
    const column = (screen.column = screen.cursorColumn);
    const row = screen.edit();
    if (mode === 2 || column + 1 >= row.width) row.eraseFrom(0);
    else row.splice(0, column + 1, column + 1);
  }

  /** What a clear takes off the screen is kept: watchers clear it with the errors still on it. */
  private eraseDisplay(mode: number): void {
    const { screen } = this;
    const atHome = this.anchored && screen.line === screen.topLine && screen.column === 0;
    if (mode === 0 && !atHome) return screen.eraseBelow();
    this.clear();
    this.anchored ||= atHome;
  }

  private setModes(modes: string[], final: string): void {
    if (final !== 'h' && final !== 'l') return;
    if (modes.includes('25')) this.screen.cursorHidden = final === 'l';
    const switches = modes.some((mode) => ALTERNATE_SCREEN_MODES.includes(mode));
    if (!switches || this.screen.alternate === (final === 'h')) return;
    this.clear();
    this.screen.alternate = this.anchored = final === 'h';
  }

  private save(): void {
    this.saved = { line: this.screen.line, column: this.screen.cursorColumn };
    this.justSaved = true;
  }

  private restore(): void {
    if (this.saved && !this.inStatusBar) {
      this.screen.moveToLine(this.saved.line);
      this.screen.column = this.saved.column;
    }
    this.inStatusBar = this.justSaved = false;
  }

  private reset(): void {
    this.clear();
    this.screen.alternate = this.screen.cursorHidden = false;
  }

  private clear(): void {
    this.screen.clear();
    this.saved = null;
    this.inStatusBar = this.justSaved = false;
    this.anchored = this.screen.alternate;
  }
}
