import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Instrumented } from '../instrument/instrument.js';
import type { Columns } from './columns.js';

/** The function in which Vitest, or Jest before version 30, wraps a module. It is no function of the project's. */
const WRAPPED =
  /^('use strict';async \([^)]*\)=>\{\{|\(\{"Object\.<anonymous>":function\([^)]*\)\{)([^]*)(\n\}\}(?:\);)?)$/;

/**
 * The modules that a test runner compiles and evaluates itself. It reads stack traces by its own source maps, to quote
 * failures and to place inline snapshots, so it must be given the columns that its code had before our probes.
 */
export class EvaluatedModules {
  readonly #modules = new Map<string, { source: string; code: string }>();

  constructor(
    private readonly columns: Columns,
    private readonly instrument: (path: string, read: () => string) => Instrumented | undefined,
  ) {}

  /** `map` is its source map's JSON, where that is not in the source. */
  withProbes(filename: string, source: string, columnOffset: number, map: string | undefined): string {
    const known = this.#modules.get(filename);
    if (known?.source === source) return known.code;
    this.#modules.delete(filename);
    this.columns.evaluated.delete(filename);
    const [path = ''] = filename.split('?');
    const [, before = '', body = source, after = ''] = WRAPPED.exec(source) ?? [];
    const reference = (): string =>
      map ? `\n//# sourceMappingURL=data:;base64,${Buffer.from(map).toString('base64')}` : '';
    const made =
      isAbsolute(path) && existsSync(path) ? this.instrument(path, () => body + reference()) : undefined;
    if (!made) return source;
    const code = before + made.code + after;
    this.#modules.set(filename, { source, code });
    const firstLineOffset = before.length + columnOffset;
    this.columns.evaluated.set(filename, { shifts: made.shifts, firstLineOffset, hasOwnMap: false });
    return code;
  }
}
