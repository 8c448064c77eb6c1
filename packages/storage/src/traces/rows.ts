import type { Connection } from '../database/connection.js';

/** The id, the time, the shape's id, and then the columns of `Column`, of which 0 stands for one not read. */
export type Row = [number, number | null, number, ...(string | null | 0)[]];

export const Column = {
  rawId: 3,
  parentId: 4,
  traceId: 5,
  functionName: 6,
  variableName: 7,
  rest: 8,
  children: 9,
} as const;

const EXPRESSIONS = [
  ...['id', 'time', 'shape_id', 'raw_id', 'parent_id', 'trace_id', 'function_name', 'variable_name', 'rest'],
  '(SELECT json_group_array(json_array(raw_id, time)) FROM traces AS child WHERE child.parent_id = traces.raw_id)',
];

/**
 * Chooses the columns of a scan's pages. Handing text from SQLite to JavaScript is most of the cost
 * of a long scan, so a column that few rows of the last page needed is read only for those that do.
 */
export class RowReader {
  #uses = EXPRESSIONS.map(() => 0);

  constructor(private readonly connection: Connection) {}

  /** The select list for the page after one of `lastSize` rows. */
  nextColumns(lastSize: number): string {
    // Outside a snapshot, a row may be gone by the time that more of it is wanted.
    const least = this.connection.sqlite.inTransaction ? lastSize / 10 : 0;
    const isWanted = (uses: number, index: number) =>
      index < Column.rawId || (index === Column.children ? uses > lastSize / 3 : uses >= least);
    const columns = this.#uses.map((uses, index) => (isWanted(uses, index) ? EXPRESSIONS[index] : 0));
    this.#uses.fill(0);
    return columns.join();
  }

  get(row: Row, column: number): string | null {
    this.#uses[column]!++;
    const value = row[column] as string | null | 0;
    if (value !== 0) return value;
    const read = this.connection.statement<string | null>(
      `SELECT ${EXPRESSIONS[column]} FROM traces WHERE id = ?`,
    );
    return (row[column] = read.pluck().get(row[0]) ?? null);
  }
}
