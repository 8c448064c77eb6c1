import type { LinkedError, PortableSummary, Summary } from '@console-mcp/core';
import type { Access } from '../read/access.js';
import { listProjects, listSummaries, searchSummaries } from './list.js';
import type { ProjectSummaries, SummaryList, SummaryMatches, SummaryQuery } from './list.js';
import { readLinks } from './links.js';
import { readSummaries, type SummaryFilter } from './rows.js';
import { deleteSummary, type NewSummary, saveSummary, updateSummary } from './save.js';
import { exportSummaries, type ImportedSummaries, importSummaries, parseSummaryLines } from './share.js';
import { findStretch, type WorkStretch } from './stretch.js';

/** Notes about development work, tied to the errors that it dealt with. They are never pruned. */
export interface Summaries {
  /** Redacts and stores a summary. `time` is in epoch milliseconds. */
  save(summary: NewSummary, time: number): Summary;
  /** Replaces the fields that are given. */
  update(id: number, fields: Partial<NewSummary>): Summary;
  /** Gives what it held. */
  delete(id: number): Summary;
  get(id: number): { summary: Summary; errors: LinkedError[] } | undefined;
  /** Newest first. */
  list(query?: SummaryQuery): SummaryList;
  /** Best first. Takes words, paths, questions or FTS5 syntax. */
  search(text: string, query?: SummaryQuery): SummaryMatches;
  /** Those that have summaries, the latest first. */
  projects(): ProjectSummaries[];
  /** The project's current stretch of work. `otherActivity` adds times that no log shows, such as of commits. */
  stretch(project: string, now: number, otherActivity?: readonly number[]): WorkStretch;
  /** One record a line, as JSON, is what `import` reads. */
  export(filter?: SummaryFilter): PortableSummary[];
  /** Adds all the records that are new or, if one line is bad, none. */
  import(jsonLines: string): ImportedSummaries;
}

export function summariesOf(access: Access): Summaries {
  return {
    save: (summary, time) => access.write((session) => saveSummary(session, summary, time)),
    update: (id, fields) => access.write((session) => updateSummary(session, id, fields)),
    delete: (id) => access.write((session) => deleteSummary(session, id)),
    get: (id) =>
      access.read(({ db }) => {
        const [summary] = readSummaries(db, [id]);
        return summary && { summary, errors: readLinks(db, id) };
      }),
    list: (query = {}) => access.read(({ db }) => listSummaries(db, query)),
    search: (text, query = {}) => access.read(({ db }) => searchSummaries(db, text, query)),
    projects: () => access.read(({ db }) => listProjects(db)),
    stretch: (project, now, otherActivity = []) =>
      access.read(({ db }) => findStretch(db, project, now, otherActivity)),
    export: (filter = {}) => access.read(({ db }) => exportSummaries(db, filter)),
    import(jsonLines) {
      const records = parseSummaryLines(jsonLines);
      return access.write((session) => importSummaries(session, records));
    },
  };
}
