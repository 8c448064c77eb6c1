export interface TerminalActions {
  print(text: string): void;
  control(character: string): void;
  /** A two-character sequence, such as `ESC 7`. */
  escape(final: string): void;
  /** `ESC [`, parameters and a final character. */
  sequence(parameters: string, final: string): void;
}

const CONTROL = /[\x00-\x08\x0a-\x1f\x7f-\x9f]/g;
const STRING_END = /[\x07\n\x18\x1a\x1b\x9c]/g;
const STRING_OPENERS = ']PX^_k';
const MAX_PARAMETERS_LENGTH = 128;

/** Splits text into printable runs, control characters and escape sequences, wherever it was cut. */
export class EscapeParser {
  private state: 'text' | 'escape' | 'charset' | 'sequence' | 'string' = 'text';
  private parameters = '';

  constructor(private readonly actions: TerminalActions) {}

  get betweenSequences(): boolean {
    return this.state === 'text';
  }

  write(text: string): void {
    let at = 0;
    while (at < text.length) {
      if (this.state === 'text') at = this.readText(text, at);
      else if (this.state === 'string') at = this.skipString(text, at);
      else if (this.accept(text[at]!)) at++;
    }
  }

  reset(): void {
    this.state = 'text';
  }

  private readText(text: string, from: number): number {
    const end = find(CONTROL, text, from);
    if (end > from) this.actions.print(text.slice(from, end));
    if (text[end] === '\x1b') this.state = 'escape';
    else if (end < text.length) this.actions.control(text[end]!);
    return end + 1;
  }

  /** Titles, link targets and images. A newline ends them too, so that a stray opener hides little. */
  private skipString(text: string, from: number): number {
    const end = find(STRING_END, text, from);
    if (end < text.length) this.state = 'text';
    return end;
  }

  /** False where the character cannot belong to the sequence, and must be read again as text. */
  private accept(character: string): boolean {
    const { state } = this;
    this.state = 'text';
    if (character < ' ' || character > '~') return false;
    if (state === 'sequence') {
      if (character >= '@') {
        this.actions.sequence(this.parameters, character);
      } else if (this.parameters.length < MAX_PARAMETERS_LENGTH) {
        this.parameters += character;
        this.state = 'sequence';
      }
    } else if (character < '0') {
      this.state = 'charset';
    } else if (state === 'escape') {
      this.parameters = '';
      if (character === '[') this.state = 'sequence';
      else if (STRING_OPENERS.includes(character)) this.state = 'string';
      else this.actions.escape(character);
    }
    return true;
  }
}

function find(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}
