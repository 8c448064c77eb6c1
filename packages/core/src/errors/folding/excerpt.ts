/** An event keeps so many lines, and so many characters, from each end of its text. */
const END_LINES = 250;
const END_CHARS = 32_000;
export const MAX_LINE_CHARS = 8000;

/** Cuts a text to a length, never inside a character. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const last = text.charCodeAt(length - 2);
  return `${text.slice(0, last >= 0xd800 && last < 0xdc00 ? length - 2 : length - 1)}…`;
}

/** The first and the last lines of a text of any length. */
export class Excerpt {
  private readonly head: string[] = [];
  private readonly tail: string[] = [];
  private headChars = 0;
  private tailChars = 0;
  private omitted = 0;

  add(line: string): void {
    const text = clip(line, MAX_LINE_CHARS);
    if (this.head.length < END_LINES && this.headChars < END_CHARS) {
      this.head.push(text);
      this.headChars += text.length;
      return;
    }
    this.tail.push(text);
    this.tailChars += text.length;
    while (this.tail.length > END_LINES || this.tailChars > END_CHARS) {
      this.tailChars -= this.tail.shift()?.length ?? 0;
      this.omitted++;
    }
  }

  lines(): string[] {
    if (this.tail.length === 0) return [...this.head];
    return this.head.concat(this.omitted > 0 ? [`… ${this.omitted} lines left out`] : [], this.tail);
  }
}
