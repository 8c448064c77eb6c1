import { randomUUID } from 'node:crypto';
import { InputError, type Summary } from '@console-mcp/core';
import { foldCase } from '../database/fold-case.js';
import type { Session } from '../read/access.js';
import { insertSummary } from './insert.js';
import { findError } from './links.js';
import { readSummaries } from './rows.js';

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

export function saveSummary({ connection, db }: Session, summary: NewSummary, time: number): Summary {
  check(summary);
  const tags = (summary.tags ?? []).map((tag) => tag.trim()).filter(Boolean);
  const fingerprints = new Set(summary.errors?.map((fingerprint) => fingerprint.trim().toLowerCase()));
  const id = insertSummary(connection, {
    uuid: randomUUID(),
    title: summary.title,
    description: summary.description,
    tags: tags.filter((tag, index) => tags.findIndex((first) => foldCase(first) === foldCase(tag)) === index),
    timestamp: new Date(time).toISOString(),
    project: summary.project.trim(),
    llm_model: summary.llm_model ?? null,
    files_changed: [...new Set(summary.files_changed)].filter(Boolean),
    branch: summary.branch ?? null,
    commit: summary.commit ?? null,
    errors: [...fingerprints].map((fingerprint) => findError(db, fingerprint)),
  });
  return readSummaries(db, [id])[0]!;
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
