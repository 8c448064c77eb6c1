import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LINE_BREAK } from '../instrument/insertions.js';
import type { SiteTable } from '../protocol.js';
import { isError, stackOf } from './errors.js';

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
  touched: SiteTable['touched'],
): string {
  if (!place) return '';
  const path = place.file.startsWith('file:') ? fileURLToPath(place.file) : place.file;
  const lines = touched[path];
  const hasProbes = lines === true || lines?.includes(place.line) === true;
  if (!rethrown && !hasProbes) return '';
  const text = readFileSync(path, 'utf8').split(LINE_BREAK)[place.line - 1] ?? '';
  const statement = text.search(/\bthrow\b/);
  // A probe earlier on the line moves a column far, most often past the line's end.
  const { column = Infinity } = place;
  const inStack = column <= text.length ? column - 1 : text.search(/\S/);
  const caret = rethrown && statement >= 0 ? statement : inStack;
  const indent = text.slice(0, Math.max(0, caret)).replace(/[^\t]/g, ' ');
  return `${isError(thrown) ? '' : '\n'}${place.file}:${place.line}\n${text}\n${indent}^\n${isError(thrown) ? '\n' : ''}`;
}

function placeInStack(thrown: unknown): ThrowPlace | undefined {
  const stack = isError(thrown) ? stackOf(thrown) : undefined;
  const [, file, line, column] = /^ {4}at (?:.*? \()?(.+):(\d+):(\d+)\)?$/m.exec(stack ?? '') ?? [];
  return file === undefined || file.startsWith('node:')
    ? undefined
    : { file, line: Number(line), column: Number(column) };
}
