import { type PortableSummary, redact } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import { COLUMN_WEIGHTS, INDEXES, toIndexText } from './search-text.js';

type Content = Omit<PortableSummary, 'format'>;

/**
 * The one way into the summary tables: it redacts, stores and indexes, inside the caller's write
 * transaction. It needs no Drizzle, so the writing side can use it too. Gives the summary's id.
 */
export function insertSummary(
  connection: Connection,
  content: Content,
  origin: { id?: number; imported?: boolean } = {},
): number {
  const summary = redactSummary(content);
  const { id } = connection
    .statement<{ id: number }>(
      `INSERT INTO summaries (id, uuid, time, project, imported, title, tags, llm_model, branch, commit_hash,
         description, files_changed)
       VALUES (:id, :uuid, :time, :project, :imported, :title, :tags, :llm_model, :branch, :commit,
         :description, :files_changed)
       RETURNING id`,
    )
    .get({
      ...summary,
      id: origin.id ?? null,
      imported: origin.imported ? 1 : 0,
      time: Date.parse(summary.timestamp),
      tags: JSON.stringify(summary.tags),
      files_changed: JSON.stringify(summary.files_changed),
    })!;
  for (const error of summary.errors) {
    connection
      .statement(
        `INSERT OR IGNORE INTO summary_errors (summary_id, fingerprint, fingerprint_version, file, message, text)
         VALUES (:id, :fingerprint, :fingerprint_version, :file, :message, :text)`,
      )
      .run({ ...error, id });
  }
  indexSummary(connection, id, summary);
  return id;
}

export function indexSummary(connection: Connection, id: number, summary: Omit<Content, 'uuid'>): void {
  const texts = [
    summary.title,
    summary.description,
    summary.tags.join('\n'),
    summary.project,
    summary.files_changed.join('\n'),
    summary.errors.map(({ message }) => message).join('\n'),
  ].map(toIndexText);
  const columns = Object.keys(COLUMN_WEIGHTS).join(', ');
  for (const index of INDEXES) {
    connection
      .statement(`INSERT INTO ${index} (rowid, ${columns}) VALUES (?, ?, ?, ?, ?, ?, ?)`)
      .run(id, ...texts);
  }
}

function redactSummary(summary: Content): Content {
  const clean = (text: string): string => redact(text.toWellFormed());
  const cleanOrNull = (text: string | null): string | null => text && clean(text);
  return {
    ...summary,
    title: clean(summary.title).replace(/\s+/g, ' ').trim(),
    description: clean(summary.description),
    tags: summary.tags.map(clean),
    project: clean(summary.project),
    llm_model: cleanOrNull(summary.llm_model),
    files_changed: summary.files_changed.map(clean),
    branch: cleanOrNull(summary.branch),
    commit: cleanOrNull(summary.commit),
    // The run may have been recorded with --no-redact.
    errors: summary.errors.map((error) => ({
      ...error,
      message: clean(error.message),
      text: clean(error.text),
      file: cleanOrNull(error.file),
    })),
  };
}
