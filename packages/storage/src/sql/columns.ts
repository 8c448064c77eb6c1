/** The columns of the table `lines`, in order. */
export const COLUMNS = {
  id: 'INTEGER PRIMARY KEY',
  run_id: 'INTEGER',
  process: 'TEXT',
  part: 'TEXT',
  level: 'TEXT',
  time: 'INTEGER',
  message: 'TEXT',
  pattern: 'TEXT',
  fields: 'TEXT',
} as const;

export type Column = keyof typeof COLUMNS;
/** The driver makes an INTEGER only of a bigint, except in a column of that type. */
export type Cell = string | number | bigint | null;
