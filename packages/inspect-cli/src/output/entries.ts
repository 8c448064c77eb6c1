import type { Entry } from '@console-mcp/core';
import { localTime } from '@console-mcp/tools';
import { padWidth } from './fit-width.js';
import type { Colors } from './output.js';
import { printable } from './printable.js';

/** One long name must not push every line to the right. */
const WIDEST_NAME = 24;

export interface EntryStyle {
  colors: Colors;
  /** Only the text. */
  raw?: boolean;
  /** Say which process printed each line. */
  named?: boolean;
  /** What to pick out in the text. */
  highlight?: RegExp;
}

/** Gives `time name level text`. The columns widen as dates and longer names appear, and never narrow again. */
export class EntryFormatter {
  readonly #style: EntryStyle;
  readonly #paints = new Map<string, (text: string) => string>();
  #nameWidth = 0;
  #dated = false;

  constructor(style: EntryStyle) {
    this.#style = style;
  }

  /** `isContext` tells the lines that only surround a match. */
  format(entries: readonly Entry[], isContext?: (entry: Entry) => boolean): string[] {
    const { colors, raw, named } = this.#style;
    if (raw) return entries.map((entry) => this.#text(entry));
    const today = localTime(Date.now()).slice(0, 10);
    const times = entries.map(({ timestamp }) => localTime(timestamp));
    this.#dated ||= times.some((time) => !time.startsWith(today));
    for (const { process_name } of entries) this.#meet(process_name);
    const levels = { error: colors.red, warn: colors.yellow, info: colors.dim, debug: colors.dim };
    return entries.map((entry, index) => {
      const time = colors.dim(times[index]!.slice(this.#dated ? 0 : 11));
      const name =
        named &&
        this.#paints.get(entry.process_name)!(padWidth(printable(entry.process_name), this.#nameWidth));
      const level = levels[entry.level](entry.level.padEnd(5));
      const text = isContext?.(entry) ? colors.dim(printable(entry.message)) : this.#text(entry);
      return `${time} ${name ? `${name} ` : ''}${level} ${text}`;
    });
  }

  #meet(name: string): void {
    if (this.#paints.has(name)) return;
    const { cyan, magenta, green, blue } = this.#style.colors;
    const palette = [cyan, magenta, green, blue];
    this.#paints.set(name, palette[this.#paints.size % palette.length]!);
    this.#nameWidth = Math.min(WIDEST_NAME, Math.max(this.#nameWidth, name.length));
  }

  #text({ message }: Entry): string {
    const { colors, highlight } = this.#style;
    const text = printable(message);
    return highlight && colors.isColorSupported
      ? text.replace(highlight, (found) => colors.bold(colors.red(found)))
      : text;
  }
}
