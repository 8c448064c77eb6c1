export type Table = Record<string, unknown>;
export type Value = string | number | Value[] | { [key: string]: Value };
export type Key = string | number;

/** Reads and edits a config language. An edit leaves every other character as it was. */
export interface Syntax {
  name: string;
  /** Throws a `SyntaxError` that names the line. */
  parse(text: string): unknown;
  /** Sets a value, making the tables that lead to it. New lines end in `eol`. An index past a list's end adds to it. */
  set(text: string, path: readonly Key[], value: Value, eol: string): string;
  /** Takes out a value that is there. */
  remove(text: string, path: readonly Key[]): string;
}

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** The white space that begins the line of this offset. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset))![0];
}

/** A list that replaces one with comments in it. They move to its top. */
export function listWithComments(
  items: string[],
  comments: string[],
  indent: string,
  step: string,
  eol: string,
): string {
  const lines = [...comments, ...items.map((item, index) => (index < items.length - 1 ? `${item},` : item))];
  return `[${lines.map((line) => eol + indent + step + line).join('')}${eol}${indent}]`;
}
