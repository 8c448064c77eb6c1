import { currentFingerprints, type LinkedError, type Summary } from '@console-mcp/core';
import type { UnsentSummary } from '@console-mcp/storage';
import type { Connection, Query } from './client.js';
import { FIRST_SUMMARY_ID, type SummaryDocument } from './documents.js';
import { ANY_ACCENT } from './folding.js';
import { any } from './read/clauses.js';
import { indexing, sendBulk } from './send/bulk.js';
import { takeNumber } from './set-up.js';

const MAX_FOUND = 200;
/** A query may have 1,024 clauses. */
const MAX_WORDS = 300;

export interface TeamSummary {
  uuid: string;
  summary: Summary;
  errors: LinkedError[];
}

export interface SummarySearch {
  words: readonly string[];
  every: boolean;
  project?: string;
  since?: number;
  until?: number;
}

/** Gives the reason, if it is refused for good. */
export async function sendSummary(
  connection: Connection,
  { uuid, host, record }: UnsentSummary,
  signal?: AbortSignal,
): Promise<string[]> {
  const index = connection.index('summaries');
  if (!record) {
    const path = `/${index}/_doc/${encodeURIComponent(uuid)}`;
    await connection.request('DELETE', path, { query: { refresh: true }, ignore: [404], signal });
    return [];
  }
  const known = await connection.get<SummaryDocument>('summaries', uuid, signal);
  const id = known?.id ?? FIRST_SUMMARY_ID + (await takeNumber(connection, 'summaries', signal));
  return sendBulk(connection, [indexing(index, uuid, toDocument(id, host, record))], 'true', signal);
}

export function toDocument(id: number, host: string, body: SummaryDocument['body']): SummaryDocument {
  const { title, description, tags, files_changed, errors } = body;
  const text = [
    title,
    title,
    description,
    ...tags,
    ...files_changed,
    ...errors.map(({ message }) => message),
  ].join(' ');
  return {
    id,
    host,
    project: body.project.toLowerCase(),
    time: Date.parse(body.timestamp),
    fingerprints: errors.flatMap(currentFingerprints),
    words: formsOf(text).join(' '),
    body,
  };
}

/** Best first. */
export function searchSummaries(
  connection: Connection,
  search: SummarySearch,
  signal?: AbortSignal,
): Promise<TeamSummary[]> {
  const { words, every, project, since, until } = search;
  const must = any(
    ...formsOf(words.join(' ')).map((form) => ({
      match: { words: { query: form.split(' ', MAX_WORDS).join(' '), operator: every ? 'and' : 'or' } },
    })),
  );
  const filter = [
    { range: { time: { gte: since ?? 0, lte: until } } },
    ...(project === undefined ? [] : [{ term: { project: project.toLowerCase() } }]),
  ];
  return find(connection, { query: { bool: { must, filter } } }, signal);
}

/**
 * Newest first, each with the fingerprints that it is found by. An earlier release may have indexed an error under
 * another fingerprint, so those that have the words of a headline are given too.
 */
export function summariesTiedTo(
  connection: Connection,
  fingerprints: readonly string[],
  headlines: readonly string[],
  signal?: AbortSignal,
): Promise<TeamSummary[]> {
  const byWords = headlines.slice(0, 20).map((text) => ({
    match: { words: { query: toWords(text.slice(0, 100)), minimum_should_match: '70%' } },
  }));
  const should = [{ constant_score: { filter: { terms: { fingerprints } }, boost: 1e6 } }, ...byWords];
  return find(connection, { query: { bool: { should } }, sort: ['_score', { time: 'desc' }] }, signal);
}

export async function readSummary(
  connection: Connection,
  id: number,
  signal?: AbortSignal,
): Promise<TeamSummary | undefined> {
  return (await find(connection, { query: { term: { id } } }, signal))[0];
}

async function find(connection: Connection, body: Query, signal?: AbortSignal): Promise<TeamSummary[]> {
  const found = await connection.find<SummaryDocument>('summaries', { ...body, size: MAX_FOUND }, signal);
  return found.map(({ id, host, fingerprints, body }) => {
    const {
      uuid,
      errors,
      title,
      description,
      tags,
      timestamp,
      project,
      llm_model,
      files_changed,
      branch,
      commit,
    } = body;
    const content = {
      title,
      description,
      tags,
      timestamp,
      project,
      llm_model,
      files_changed,
      branch,
      commit,
    };
    return {
      uuid,
      errors,
      summary: {
        id,
        ...content,
        errors: [...new Set([...fingerprints, ...errors.flatMap(currentFingerprints)])],
        host,
      },
    };
  });
}

/** The words as they stand, which is all that release 0.1 sends and asks for, and without accents if they have any. */
function formsOf(text: string): string[] {
  return [...new Set([text.toLowerCase(), ANY_ACCENT.fold(text)].map(toWords))];
}

/** The analyser would keep `cart.js` as one word. */
function toWords(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, ' ');
}
