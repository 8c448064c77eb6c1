import { InputError, parsePortableSummary, type PortableSummary } from '@console-mcp/core';
import { eq } from 'drizzle-orm';
import type { Session } from '../read/access.js';
import { summaries } from '../schema/summaries.js';
import { insertSummary } from './insert.js';
import { readLinks } from './links.js';
import { contentOf, type Db, matching, type SummaryFilter } from './rows.js';

export interface ImportedSummaries {
  added: number;
  /** Those whose UUID the store already had. */
  skipped: number;
}

/** Oldest first, so that a file kept under version control grows at its end. */
export function exportSummaries(db: Db, filter: SummaryFilter): PortableSummary[] {
  return db
    .select()
    .from(summaries)
    .where(matching(filter))
    .orderBy(summaries.time, summaries.id)
    .all()
    .map((row) => toPortable(db, row));
}

export function toPortable(db: Db, row: typeof summaries.$inferSelect): PortableSummary {
  return { format: 1, uuid: row.uuid, ...contentOf(row), errors: readLinks(db, row.id) };
}

export function parseSummaryLines(jsonLines: string): PortableSummary[] {
  return jsonLines.split('\n').flatMap((line, index) => {
    try {
      // trim() also takes off a byte order mark.
      return line.trim() === '' ? [] : [parsePortableSummary(JSON.parse(line.trim()))];
    } catch (error) {
      const fault = error instanceof InputError ? error.message : 'it is not JSON';
      throw new InputError(
        `Nothing was imported, because line ${index + 1} is not a summary: ${fault}. ` +
          'Give a file made by: console-mcp export --summaries',
      );
    }
  });
}

export function importSummaries({ connection, db }: Session, records: PortableSummary[]): ImportedSummaries {
  let added = 0;
  for (const record of records) {
    if (db.select({ id: summaries.id }).from(summaries).where(eq(summaries.uuid, record.uuid)).get())
      continue;
    insertSummary(connection, record, { imported: true });
    added++;
  }
  return { added, skipped: records.length - added };
}
