import type { Shift } from '../protocol.js';
import { CLOSE, NO_EXCERPT, OPEN } from './marks.js';

export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;

/** Instrumenting only ever inserts, and never a line break, so lines keep their numbers and it can be undone. */
export class Insertions {
  readonly #list: { at: number; text: string }[] = [];

  /** Insertions at one place appear in the order in which they were made. */
  add(at: number, text: string): void {
    this.#list.push({ at, text });
  }

  /** Comes before all others at its place. */
  addFirst(at: number, text: string): void {
    this.#list.unshift({ at, text });
  }

  get firstPlace(): number {
    return this.#list.reduce((first, { at }) => Math.min(first, at), Infinity);
  }

  get lastPlace(): number | undefined {
    return this.#list.at(-1)?.at;
  }

  apply(source: string): { code: string; shifts: Shift[] } {
    const breaks = source.matchAll(LINE_BREAK);
    const starts = [0, ...Array.from(breaks, (match) => match.index + match[0].length)];
    const shifts: Shift[] = [];
    let code = '';
    let copied = 0;
    let line = 1;
    for (const { at, text } of this.#list.toSorted((a, b) => a.at - b.at)) {
      while ((starts[line] ?? Infinity) <= at) line++;
      const marked = `${OPEN}${shifts.at(-1)?.[0] === line ? '' : NO_EXCERPT}${text}${CLOSE}`;
      shifts.push([line, at - (starts[line - 1] ?? 0), marked.length]);
      code += source.slice(copied, at) + marked;
      copied = at;
    }
    return { code: code + source.slice(copied), shifts };
  }
}

/** A string literal that stays on one line. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029\uFEFF]/g, (c) => `\\u${c.charCodeAt(0).toString(16)}`);
}
