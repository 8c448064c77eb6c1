import picocolors from 'picocolors';
import type { Input } from '../arguments/input.js';
import type { Host, Outlet } from '../host.js';
import { printable, printableJson } from './printable.js';
import { fitWidth } from './fit-width.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

const ERASE_LINE = '\r\x1b[K';

/** Data goes to stdout, and remarks about it to stderr, so that a pipe gets only the data. */
export class Output {
  readonly colors: Colors;
  /** The reader of stdout has left, as `head` does. Further output is dropped. */
  closed = false;
  readonly #stdout: Outlet;
  readonly #stderr: Outlet;
  readonly #noteColors: Colors;
  /** Whether stderr can show a line and take it back. */
  readonly showsStatus: boolean;
  #status = '';

  constructor({ stdout, stderr, env }: Host, input?: Input) {
    const isScreen = (outlet: Outlet) => outlet.isTTY === true && env.TERM !== 'dumb';
    const usesColor = (outlet: Outlet): boolean => {
      if (input?.has('no-color') || input?.has('color')) return !input.has('no-color');
      if (env.NO_COLOR) return false;
      return env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : isScreen(outlet);
    };
    // Each write hears of its own failure.
    this.#stdout = stdout.on('error', () => {});
    this.#stderr = stderr;
    this.colors = picocolors.createColors(usesColor(stdout));
    this.#noteColors = picocolors.createColors(usesColor(stderr));
    this.showsStatus = isScreen(stderr);
  }

  /** The terminal's width. Nothing is cut to fit a pipe or a file. */
  get columns(): number {
    return (this.#stdout.isTTY && this.#stdout.columns) || Infinity;
  }

  /** Settles once the reader has taken the text, so a slow reader holds the command back. */
  async write(text: string): Promise<void> {
    if (this.closed || text === '') return;
    if (this.#stdout.isTTY) this.clearStatus();
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      this.#stdout.write(text, resolve),
    );
    if (!error) return;
    this.closed = true;
    if (!['EPIPE', 'ECONNRESET'].includes(error.code ?? ''))
      throw new Error(`Cannot write the output: ${error.message}`);
  }

  /** The caller has made the lines `printable`. */
  lines(lines: readonly string[]): Promise<void> {
    return this.write(lines.length > 0 ? `${lines.join('\n')}\n` : '');
  }

  json(data: unknown): Promise<void> {
    return this.lines([printableJson(data, this.#stdout.isTTY ? 2 : 0)]);
  }

  note(text: string): void {
    this.clearStatus();
    if (!this.closed) this.#stderr.write(`${this.#noteColors.dim(printable(text))}\n`);
  }

  /** A line on the terminal that the next output replaces. */
  status(text: string): void {
    if (!this.showsStatus || text === this.#status) return;
    const shown = fitWidth(printable(text).replaceAll('\t', ' '), (this.#stderr.columns || 80) - 1);
    this.#stderr.write(ERASE_LINE + shown);
    this.#status = text;
  }

  clearStatus(): void {
    this.status('');
  }
}
