import { size } from '@console-mcp/tools';
import type { Output } from '../output/output.js';

/** A terminal's line is redrawn. Anything else gets a new line each time, so fewer. */
const ON_TERMINAL_MS = 200;
const ELSEWHERE_MS = 2000;

/** Says on stderr how far a long read has come. A short one says nothing. */
export class Progress {
  #done = 0;
  #lastReport = performance.now();

  /** `total` is 0 where it is unknown. */
  constructor(
    private readonly out: Output,
    private readonly label: string,
    private readonly total: number,
  ) {}

  advance(amount: number): void {
    const { out, total } = this;
    this.#done += amount;
    if (performance.now() - this.#lastReport < (out.showsStatus ? ON_TERMINAL_MS : ELSEWHERE_MS)) return;
    this.#lastReport = performance.now();
    const share =
      this.#done <= total ? ` of ${size(total)} (${Math.floor((100 * this.#done) / total)}%)` : '';
    const text = `${this.label}: ${size(this.#done)}${share}`;
    if (out.showsStatus) out.status(text);
    else out.note(text);
  }
}
