import { firstFrom } from '../instrument/sorted.js';
import { pathOf } from '../project-files.js';
import type { Shift } from '../protocol.js';

/** How probes have moved the code of one module. */
export interface MovedModule {
  shifts: readonly Shift[];
  /** What a stack trace adds to the columns of the first line. */
  firstLineOffset: number;
  /** It was given a source map that allows for the probes. */
  hasOwnMap: boolean;
}

/** Knows the columns that modules had before they got probes. */
export class Columns {
  /** By the name that a test runner gave them. */
  readonly evaluated = new Map<string, MovedModule>();
  /** By path. */
  readonly loaded = new Map<string, MovedModule>();

  /**
   * Lines and columns count from 1. A place within a probe is the place where it was put. `forSourceMap` asks for the
   * column to look up in the map that Node.js holds.
   */
  beforeProbes(filename: string, line: number, column: number, forSourceMap: boolean): number {
    const module = this.evaluated.get(filename) ?? this.loaded.get(pathOf(filename));
    if (!module || (forSourceMap && module.hasOwnMap)) return column;
    const { shifts, firstLineOffset } = module;
    const origin = 1 + (line === 1 ? firstLineOffset : 0);
    let at = column - origin;
    for (let index = firstFrom(shifts, (shift) => shift[0] >= line); index < shifts.length; index++) {
      const [shiftedLine, from, length] = shifts[index]!;
      if (shiftedLine > line || at < from) break;
      at = Math.max(from, at - length);
    }
    return at + origin;
  }
}
