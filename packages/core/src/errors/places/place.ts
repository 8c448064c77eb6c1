export interface Place {
  file: string;
  line: number | null;
  column: number | null;
  /** The function, with its class or package where the trace names them. */
  name: string;
}

export function placeOf({ file = '', line, column, name = '' }: Partial<Record<string, string>>): Place {
  const number = (digits?: string) => (digits === undefined || digits.length > 9 ? null : Number(digits));
  return { file, line: number(line), column: number(column), name };
}

/** A file's path, as the group `file`. It needs no extension, and may have one space in a folder's name. */
export const FILE = /(?<file>(?:[A-Za-z]:)?[^\s:()"'[\]]+(?: [^\s:()"'[\]/]+\/[^\s:()"'[\]]+)?)/;

/** `file:line` or `file:line:column`. */
export const PLACE = new RegExp(`${FILE.source}:(?<line>\\d+)(?::(?<column>\\d+))?`);
