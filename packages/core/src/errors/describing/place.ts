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
