import type { ErrorEvent, Exit, Line, OutputBatch } from '../types.js';
import { fingerprintError } from './fingerprint.js';

type Findings = Pick<OutputBatch, 'errors' | 'openErrors' | 'rebuild'>;

/** Folds the lines of one run into error events. */
export class ErrorDetector {
  private index = 0;
  private found = false;
  private last: string[] = [];
  private open: { lines: Line[]; index: number } | undefined;
  private done: ErrorEvent[] = [];

  constructor(private readonly options: { cwd?: string; keepLevels?: boolean } = {}) {}

  push(line: Line): void {
    if (this.open && /^\s/.test(line.text)) {
      if (this.open.lines.length < 200) this.open.lines.push(line);
      if (!this.options.keepLevels) line.level = 'error';
    } else {
      this.close();
      if (line.level === 'error') this.open = { lines: [line], index: this.index };
    }
    if (this.last.push(line.text) > 10) this.last.shift();
    this.index++;
  }

  drain(now: number): Findings {
    if (now - (this.open?.lines.at(-1)?.time ?? now) > 2000) this.close();
    return { errors: this.done.splice(0), openErrors: this.openEvents(), rebuild: null };
  }

  finish(exit: Exit, now: number): Findings {
    this.close();
    if (!this.found && !exit.stopped && exit.code !== 0 && exit.signal !== 'SIGPIPE') {
      const message = `Exited with ${exit.signal ?? `code ${exit.code}`}`;
      this.done.push(
        eventOf(message, [...this.last, message], this.index ? this.index - this.last.length : null, now),
      );
    }
    return this.drain(now);
  }

  private openEvents(): ErrorEvent[] {
    const first = this.open?.lines[0];
    if (!this.open || !first) return [];
    return [
      eventOf(
        first.text.slice(0, 300),
        this.open.lines.map((line) => line.text),
        this.open.index,
        first.time,
      ),
    ];
  }

  private close(): void {
    this.found ||= this.open !== undefined;
    this.done.push(...this.openEvents());
    this.open = undefined;
  }
}

function eventOf(message: string, lines: string[], lineIndex: number | null, time: number): ErrorEvent {
  const error = { message, text: lines.join('\n'), file: null, line: null, column: null, code: null };
  return { ...error, fingerprint: fingerprintError(error), lineIndex, time };
}
