import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Shift } from '../instrument/insertions.js';
import type { Instrumented } from '../instrument/instrument.js';

/** The function in which Vitest, or Jest before version 30, wraps a module. It is no function of the project's. */
const WRAPPED =
  /^('use strict';async \([^)]*\)=>\{\{|\(\{"Object\.<anonymous>":function\([^)]*\)\{)([^]*)(\n\}\}(?:\);)?)$/;

interface Module {
  source: string;
  code: string;
  /** What a stack trace adds to the columns of the first line. */
  firstLineOffset: number;
  shifts: Map<number, Shift[]>;
}

/**
 * The modules that a test runner compiles and evaluates itself. It reads stack traces by its own source maps, to quote
 * failures and to place inline snapshots, so it must be given the columns that its code had before our probes.
 */
export class EvaluatedModules {
  readonly #modules = new Map<string, Module>();

  constructor(private readonly instrument: (path: string, read: () => string) => Instrumented | undefined) {}

  /** `map` is its source map's JSON, where that is not in the source. */
  withProbes(filename: string, source: string, columnOffset: number, map: string | undefined): string {
    const known = this.#modules.get(filename);
    if (known?.source === source) return known.code;
    this.#modules.delete(filename);
    const [path = ''] = filename.split('?');
    const [, before = '', body = source, after = ''] = WRAPPED.exec(source) ?? [];
    const reference = (): string =>
      map ? `\n//# sourceMappingURL=data:;base64,${Buffer.from(map).toString('base64')}` : '';
    const made =
      isAbsolute(path) && existsSync(path) ? this.instrument(path, () => body + reference()) : undefined;
    if (!made) return source;
    const shifts = new Map<number, Shift[]>();
    for (const shift of made.shifts)
      if (!shifts.get(shift.line)?.push(shift)) shifts.set(shift.line, [shift]);
    const code = before + made.code + after;
    this.#modules.set(filename, { source, code, firstLineOffset: before.length + columnOffset, shifts });
    return code;
  }

  /** Lines and columns count from 1. A place within a probe is the place where it was put. */
  columnBeforeProbes(filename: string, line: number, column: number): number {
    const module = this.#modules.get(filename);
    const origin = 1 + (line === 1 ? (module?.firstLineOffset ?? 0) : 0);
    let at = column - origin;
    for (const shift of module?.shifts.get(line) ?? []) {
      if (at < shift.column) break;
      at = Math.max(shift.column, at - shift.length);
    }
    return at + origin;
  }
}
