import type { Debugger } from 'node:inspector';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Origin } from '../../../record/instrument/origin.js';
import type { Columns } from '../../../record/journal/columns.js';

/** How webpack names a module and a source, as in `webpack-internal:///(rsc)/./app/route.ts`. */
const WEBPACK = /^webpack(?:-internal)?:\/\/[^/]*\/(?:\([^)]*\)\/)?([^?]+)/;

/** Lines and columns count from 0, as they do for the inspector. */
export type Position = Pick<Debugger.Location, 'lineNumber' | 'columnNumber'>;

/** The file for a script's URL. Undefined for Node's own, and for the stand-ins that React makes of other scripts. */
export function pathOf(url: string, root: string): string | undefined {
  if (url.startsWith('file://')) return fileURLToPath(url);
  const bundled = WEBPACK.exec(url)?.[1];
  if (bundled) return resolve(root, bundled);
  return isAbsolute(url) ? url.replace(/\?.*/, '') : undefined;
}

/** A script that V8 has loaded, and the way back from its code to the source. */
export class Script {
  #origin: Origin | null | undefined;

  constructor(
    readonly parsed: Debugger.ScriptParsedEventDataType,
    readonly path: string,
    private readonly root: string,
    private readonly columns: Columns,
  ) {}

  /** Its source map, read when it is first needed. */
  get origin(): Origin | null {
    const { sourceMapURL } = this.parsed;
    if (this.#origin === undefined)
      this.#origin = (sourceMapURL && Origin.read(sourceMapURL, this.path)) || null;
    return this.#origin;
  }

  /** The lines of the script, from one up to another, that hold a file's code. Undefined if none do. */
  rangeOf(file: string): [number, number] | undefined {
    const source = this.origin?.paths.find((path) => this.#fileOf(path) === file);
    if (source !== undefined) return this.origin?.rangeOf(source);
    return !this.origin && file === this.path ? [this.parsed.startLine, this.parsed.endLine + 1] : undefined;
  }

  /** The line counts from 1. Undefined for code that a compiler made up. */
  placeOf({
    lineNumber,
    columnNumber = 0,
  }: Position): { file: string; line: number; name?: string } | undefined {
    const line = lineNumber + 1;
    if (!this.origin) return { file: this.path, line };
    const column = this.columns.beforeProbes(this.path, line, columnNumber + 1, true) - 1;
    const place = this.origin.placeAt(line, column);
    return place && { file: this.#fileOf(place.path), line: place.line, name: place.name };
  }

  #fileOf(source: string): string {
    return pathOf(source, this.root) ?? source;
  }
}
