import { existsSync } from 'node:fs';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { InputError } from '@console-mcp/core';
import { takeInSpills } from '../spill/take-in.js';
import type { Connection } from '../database/connection.js';
import { foldCase } from '../database/fold-case.js';
import { FORMAT_VERSION, readFormatVersion } from '../database/migrate.js';
import { openForReading, openForWriting } from '../database/open.js';
import type { StoreOptions } from '../options.js';
import { StoreError } from '../store-error.js';

export interface Session {
  connection: Connection;
  db: BetterSQLite3Database;
}

/** Opens the database when it is first needed, and again if the file has been replaced. */
export class Access {
  readonly #options: StoreOptions;
  readonly readOnly: boolean;
  #session: Session | undefined;
  #format = FORMAT_VERSION;
  /** Why a store that is meant to be writable could only be opened for reading. */
  #writeFault: StoreError | undefined;

  constructor(options: StoreOptions, readOnly: boolean) {
    this.#options = options;
    this.readOnly = readOnly;
  }

  /** Runs `work` on one snapshot. */
  read<T>(work: (session: Session) => T): T {
    const session = this.#current();
    return session.connection.read(() => work(session));
  }

  write<T>(work: (session: Session) => T): T {
    const session = this.writable();
    return session.connection.write(() => work(session));
  }

  /** For work that makes its own transactions. */
  writable(): Session {
    if (this.readOnly) throw new InputError('The store is open read-only, so nothing can be changed.');
    if (this.#writeFault) {
      // The reading connection stays until this succeeds, since a search may be using it.
      const connection = openForWriting(this.#options, 'reader');
      this.close();
      this.#adopt(connection);
    }
    const session = this.#current();
    if (this.#writeFault) throw this.#writeFault;
    return session;
  }

  close(): void {
    this.#session?.connection.sqlite.close();
    this.#session = this.#writeFault = undefined;
  }

  #current(): Session {
    const open = this.#session?.connection;
    if (open && !open.sqlite.inTransaction) {
      const isStale = open.sqlite.memory ? existsSync(open.file) : !open.isCurrent();
      // The views of an earlier format would hide what a writer has migrated since.
      if (isStale || (this.#format < FORMAT_VERSION && readFormatVersion(open) > this.#format)) this.close();
    }
    return this.#session ?? this.#adopt(this.#connect());
  }

  #adopt(connection: Connection): Session {
    this.#format = readFormatVersion(connection);
    connection.sqlite.function('fold_case', { deterministic: true }, foldCase);
    return (this.#session = { connection, db: drizzle(connection.sqlite) });
  }

  #connect(): Connection {
    if (this.readOnly) return openForReading(this.#options.dir);
    try {
      const connection = openForWriting(this.#options, 'reader');
      takeInSpills(connection);
      return connection;
    } catch (error) {
      if (!(error instanceof StoreError) || !['unwritable', 'full', 'busy'].includes(error.code)) throw error;
      const connection = openForReading(this.#options.dir);
      if (connection.sqlite.memory && error.code !== 'busy') throw error;
      this.#writeFault = error;
      return connection;
    }
  }
}
