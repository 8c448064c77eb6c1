import type { Database, Statement } from 'better-sqlite3';
import type { Cell } from './columns.js';

/** One statement for many rows is twice as quick as one for each. */
const ROWS_PER_INSERT = 64;

/** Fills some columns of the table `lines`. */
export class Inserter {
  readonly #insert: Statement;
  #cells: Cell[] = [];

  constructor(
    private readonly db: Database,
    private readonly columns: readonly string[],
  ) {
    this.#insert = this.#prepare(ROWS_PER_INSERT);
  }

  add(row: readonly Cell[]): void {
    if (this.#cells.push(...row) < ROWS_PER_INSERT * row.length) return;
    this.#insert.run(...this.#cells);
    this.#cells = [];
  }

  flush(): void {
    if (this.#cells.length > 0) this.#prepare(this.#cells.length / this.columns.length).run(this.#cells);
    this.#cells = [];
  }

  #prepare(rows: number): Statement {
    const values = Array<string>(rows).fill(`(${this.columns.map(() => '?').join()})`);
    return this.db.prepare(`INSERT INTO lines (${this.columns.join()}) VALUES ${values.join()}`);
  }
}
