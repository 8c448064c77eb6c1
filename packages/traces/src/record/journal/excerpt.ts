import { readFileSync } from 'node:fs';
import { types } from 'node:util';
import { LINE_BREAK } from '../instrument/insertions.js';
import { pathOf } from '../project-files.js';
import type { Shift } from '../protocol.js';
import { isError, stackOf } from './errors.js';

/** Absolute paths, each with the places of its probes, or `true` for the source of a compiled module. */
export type Touched = Map<string, readonly Shift[] | true>;

export interface ThrowPlace {
  /** A path or a file URL. */
  file: string;
  line: number;
  column?: number;
}

/**
 * What Node.js prints above an uncaught error: the place, its source line and a caret. Node is told to leave this out
 * for lines with probes, where it would show them, and for an error that a probe has thrown on, where it would show
 * the end of the function. Empty where Node prints it itself.
 */
export function excerptFor(
  thrown: unknown,
  { rethrown, place = placeInStack(thrown) }: { rethrown: boolean; place: ThrowPlace | undefined },
  touched: Touched,
): string {
  if (!place) return '';
  const path = pathOf(place.file);
  const shifts = touched.get(path);
  const hasProbes = shifts === true || shifts?.some(([line]) => line === place.line);
  if (!rethrown && !hasProbes) return '';
  const text = readFileSync(path, 'utf8').split(LINE_BREAK)[place.line - 1] ?? '';
  const statement = text.search(/\bthrow\b/);
  const inStack = place.column === undefined ? text.search(/\S/) : place.column - 1;
  const caret = rethrown && statement >= 0 ? statement : inStack;
  const indent = text.slice(0, Math.max(0, caret)).replace(/[^\t]/g, ' ');
  // Node.js leaves one more blank line where it has followed a source map.
  const gap = shifts === true ? '\n\n' : '\n';
  const isNative = types.isNativeError(thrown);
  return `${isNative ? '' : '\n'}${place.file}:${place.line}\n${text}\n${indent}^\n${isNative ? gap : ''}`;
}

function placeInStack(thrown: unknown): ThrowPlace | undefined {
  const stack = isError(thrown) ? stackOf(thrown) : undefined;
  const [, file, line, column] = /^ {4}at (?:.*? \()?(.+):(\d+):(\d+)\)?$/m.exec(stack ?? '') ?? [];
  return file === undefined || file.startsWith('node:')
    ? undefined
    : { file, line: Number(line), column: Number(column) };
}
