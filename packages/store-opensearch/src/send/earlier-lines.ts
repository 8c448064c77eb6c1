import { requestBegunBy, type Neighbours } from '@console-mcp/core';
import type { LineDocument } from '../documents.js';

const LINES_KEPT = 500;
const REQUESTS_KEPT = 25_000;

type Line = Pick<LineDocument, 'part' | 'message'>;

/** What a sender remembers of a run, since the fields of a line may come from earlier ones. */
export class EarlierLines {
  #lines: Line[] = [];
  /** The lines that began requests, by part and key. When the newer map is full, the older is dropped. */
  #starts = new Map<string, string>();
  #olderStarts = new Map<string, string>();

  add({ part, message }: Line): void {
    if (this.#lines.push({ part, message }) > 2 * LINES_KEPT) this.#lines = this.#lines.slice(-LINES_KEPT);
    const request = requestBegunBy(message);
    if (request === undefined) return;
    if (this.#starts.size >= REQUESTS_KEPT) [this.#olderStarts, this.#starts] = [this.#starts, new Map()];
    this.#starts.set(`${part} ${request}`, message);
  }

  /** For the line that comes next. */
  neighboursIn(part: string | null): Neighbours {
    return (direction) => {
      if (typeof direction === 'number') return direction === -1 ? this.#before(part) : [];
      const key = `${part} ${direction.request}`;
      const start = this.#starts.get(key) ?? this.#olderStarts.get(key);
      return start === undefined ? [] : [start];
    };
  }

  *#before(part: string | null): Generator<string> {
    for (let back = this.#lines.length - 1; back >= 0; back--)
      if (this.#lines[back]!.part === part) yield this.#lines[back]!.message;
  }
}
