import type { LinkedError, PortableSummary, Summary } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import { listProjects, listSummaries, searchSummaries } from './list.js';
import type { ProjectSummaries, SummaryList, SummaryMatches, SummaryQuery } from './list.js';
import { readLinks } from './links.js';
import { type Db, dbOf, readSummaries, type SummaryFilter } from './rows.js';
import { type NewSummary, saveSummary } from './save.js';
import { exportSummaries, type ImportedSummaries, importSummaries, parseSummaryLines } from './share.js';
import { findStretch, type Stretch } from './stretch.js';

/** Notes about development work, tied to the errors that it dealt with. They are never pruned. */
export interface Summaries {
  /** Redacts and stores a summary. `time` is in epoch milliseconds. */
  save(summary: NewSummary, time: number): Summary;
  get(id: number): { summary: Summary; errors: LinkedError[] } | undefined;
  /** Newest first. */
  list(query?: SummaryQuery): SummaryList;
  /** Best first. Takes words, paths, questions or FTS5 syntax. */
  search(text: string, query?: SummaryQuery): SummaryMatches;
  /** Those that have summaries, the latest first. */
  projects(): ProjectSummaries[];
  /** The project's current stretch of work. `otherActivity` adds times that no log shows, such as of commits. */
  stretch(project: string, now: number, otherActivity?: readonly number[]): Stretch;
  /** One record a line, as JSON, is what `import` reads. */
  export(filter?: SummaryFilter): PortableSummary[];
  /** Adds all the records that are new or, if one line is bad, none. */
  import(jsonLines: string): ImportedSummaries;
}

/** `connect` is asked on each call, since a store opens its file again when that is replaced. */
export function openSummaries(connect: () => Connection): Summaries {
  const read = <T>(work: (db: Db) => T): T => {
    const connection = connect();
    return connection.read(() => work(dbOf(connection)));
  };
  const write = <T>(work: (connection: Connection, db: Db) => T): T => {
    const connection = connect();
    return connection.write(() => work(connection, dbOf(connection)));
  };
  return {
    save: (summary, time) => write((connection, db) => saveSummary(connection, db, summary, time)),
    get: (id) =>
      read((db) => readSummaries(db, [id]).map((summary) => ({ summary, errors: readLinks(db, id) }))[0]),
    list: (query = {}) => read((db) => listSummaries(db, query)),
    search: (text, query = {}) => read((db) => searchSummaries(db, text, query)),
    projects: () => read(listProjects),
    stretch: (project, now, otherActivity = []) => read((db) => findStretch(db, project, now, otherActivity)),
    export: (filter = {}) => read((db) => exportSummaries(db, filter)),
    import(jsonLines) {
      const records = parseSummaryLines(jsonLines);
      return write((connection, db) => importSummaries(connection, db, records));
    },
  };
}
