import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database, Statement } from 'better-sqlite3';
import type { StoreLimits } from '../options.js';
import { explainFault } from '../store-error.js';

export const LOCK_WAIT_MS = 1000;

/** An open database, with cached statements and transactions that explain their faults. */
export class Connection {
  readonly sqlite: Database;
  readonly file: string;
  readonly dir: string;
  /** Those that stand in for the saved ones. */
  limits: StoreLimits = {};
  readonly #identity: string | undefined;
  readonly #statements = new Map<string, Statement>();
  #beforeCommit: (() => void) | undefined;

  constructor(sqlite: Database, file: string) {
    this.sqlite = sqlite;
    this.file = file;
    this.dir = dirname(file);
    this.#identity = sqlite.memory ? undefined : this.#identify();
  }

  /** For the writing side, which is kept free of Drizzle so that the wrapper starts quickly. */
  statement<Row = unknown>(sql: string): Statement<unknown[], Row> {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.sqlite.prepare(sql)));
    return statement as Statement<unknown[], Row>;
  }

  /** Runs `work` on one snapshot. */
  read<T>(work: () => T): T {
    return this.#transact('BEGIN', work);
  }

  write<T>(work: () => T): T {
    return this.#transact('BEGIN IMMEDIATE', work);
  }

  /** Makes `record` a part of the transaction that `work` commits. */
  recording(record: () => void, work: () => void): void {
    this.#beforeCommit = record;
    try {
      work();
    } finally {
      this.#beforeCommit = undefined;
    }
  }

  explaining<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explainFault(error, this.file);
    }
  }

  /** For work that keeps, and so hardly waits for the write lock. */
  impatiently<T>(work: () => T): T {
    this.sqlite.exec('PRAGMA busy_timeout = 10');
    try {
      return this.explaining(work);
    } finally {
      this.sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    }
  }

  /** False once the path names another file or none. SQLite would go on with the deleted one. */
  isCurrent(): boolean {
    return this.#identify() === this.#identity;
  }

  /** A copy of the file is out of date once a writer has come. */
  #identify(): string | undefined {
    try {
      const { ino, ctimeNs } = statSync(this.file, { bigint: true });
      return this.sqlite.name === this.file
        ? `${ino}`
        : `${ino} ${ctimeNs} ${existsSync(`${this.file}-shm`)}`;
    } catch {
      return undefined;
    }
  }

  #transact<T>(begin: string, work: () => T): T {
    if (this.sqlite.inTransaction) return work();
    return this.explaining(() => {
      this.statement(begin).run();
      try {
        const result = work();
        this.#beforeCommit?.();
        this.statement('COMMIT').run();
        return result;
      } finally {
        if (this.sqlite.inTransaction) this.statement('ROLLBACK').run();
      }
    });
  }
}
