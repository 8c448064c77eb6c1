import { randomUUID } from 'node:crypto';
import { InputError, type LinkedError, type Summary } from '@console-mcp/core';
import { foldCase } from '../database/fold-case.js';
import type { Session } from '../read/access.js';
import { insertSummary } from './insert.js';
import { findError, readLinks } from './links.js';
import { readSummaries } from './rows.js';
import { INDEXES } from './search-text.js';

/** `errors` are fingerprints. */
export type NewSummary = Pick<Summary, 'title' | 'description' | 'project'> &
  Partial<Omit<Summary, 'id' | 'timestamp'>>;

/** The most items in each list of a new summary. */
export const SUMMARY_LIMITS = { tags: 100, files_changed: 5000, errors: 500 } as const;

const MAX_LENGTHS = {
  title: 1000,
  description: 200_000,
  project: 300,
  llm_model: 300,
  tags: 200,
  files_changed: 4096,
};

export function saveSummary(session: Session, summary: NewSummary, time: number): Summary {
  check(summary);
  return store(session, summary, findErrors(session, summary.errors), { uuid: randomUUID(), time });
}

/** What is not given stays, and so do its id and its time. */
export function updateSummary(session: Session, id: number, fields: Partial<NewSummary>): Summary {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const summary = { ...requireSummary(session, id), ...Object.fromEntries(given) };
  check(summary);
  const errors = fields.errors ? findErrors(session, fields.errors) : readLinks(session.db, id);
  const { uuid, time, imported } = session.connection
    .statement<{ uuid: string; time: number; imported: number }>('SELECT * FROM summaries WHERE id = ?')
    .get(id)!;
  deleteSummary(session, id);
  return store(session, summary, errors, { id, uuid, time, imported: imported === 1 });
}

/** Gives what it held. */
export function deleteSummary(session: Session, id: number): Summary {
  const summary = requireSummary(session, id);
  for (const table of ['summaries', ...INDEXES])
    session.connection.statement(`DELETE FROM ${table} WHERE rowid = ?`).run(id);
  return summary;
}

function requireSummary({ db }: Session, id: number): Summary {
  const [summary] = readSummaries(db, [id]);
  if (summary) return summary;
  throw new InputError(`No summary has the id ${id}, so nothing was changed.`);
}

function findErrors({ db }: Session, given: readonly string[] = []): LinkedError[] {
  const fingerprints = new Set(given.map((fingerprint) => fingerprint.trim().toLowerCase()));
  return [...fingerprints].map((fingerprint) => findError(db, fingerprint));
}

function store(
  { connection, db }: Session,
  summary: NewSummary,
  errors: LinkedError[],
  { uuid, time, ...origin }: { uuid: string; time: number; id?: number; imported?: boolean },
): Summary {
  const tags = (summary.tags ?? []).map((tag) => tag.trim()).filter(Boolean);
  const content = {
    uuid,
    title: summary.title,
    description: summary.description,
    tags: tags.filter((tag, index) => tags.findIndex((first) => foldCase(first) === foldCase(tag)) === index),
    timestamp: new Date(time).toISOString(),
    project: summary.project.trim(),
    llm_model: summary.llm_model ?? null,
    files_changed: [...new Set(summary.files_changed)].filter(Boolean),
    branch: summary.branch ?? null,
    commit: summary.commit ?? null,
    errors,
  };
  return readSummaries(db, [insertSummary(connection, content, origin)])[0]!;
}

function check(summary: NewSummary): void {
  for (const field of ['title', 'description', 'project'] as const) {
    if (summary[field].trim() === '') throw new InputError(`${field} is empty. Give it some text.`);
  }
  const refuseOver = (what: string, size: number, unit: string, most: number): void => {
    if (size > most)
      throw new InputError(`${what} has ${size} ${unit}. At most ${most} are accepted; nothing was saved.`);
  };
  for (const [field, most] of Object.entries(SUMMARY_LIMITS)) {
    refuseOver(field, summary[field as keyof typeof SUMMARY_LIMITS]?.length ?? 0, 'items', most);
  }
  for (const [field, most] of Object.entries(MAX_LENGTHS)) {
    const value = summary[field as keyof typeof MAX_LENGTHS] ?? '';
    const what = Array.isArray(value) ? `An item of ${field}` : field;
    for (const text of [value].flat()) refuseOver(what, text.length, 'characters', most);
  }
}
