import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { takeInSpills } from '../spill/take-in.js';
import { decodeLines, decodeText } from '../chunks/encoding.js';
import { hasRecentLines } from '../chunks/recent-lines.js';
import type { Connection } from '../database/connection.js';
import { patiently } from '../database/retry.js';
import { readSetting, writeSetting } from '../database/settings.js';
import { askWrappersToForget, type UnreachedWrapper } from '../forget-channel.js';
import type { Access } from '../read/access.js';
import { StoreError } from '../store-error.js';
import { indexSummary } from '../summaries/insert.js';
import { readLinks } from '../summaries/links.js';
import { readSummaries } from '../summaries/rows.js';
import { INDEXES } from '../summaries/search-text.js';
import { rewriteBackups } from '../upgrade/index.js';
import { rewriteChunk } from '../write/lines.js';
import { scrubberOf } from './scrubber.js';

const CHUNKS_PER_STEP = 100;
const CHECKPOINT_TRIES = 20;

/** The columns that hold text from outside. `scrub_json` keeps the keys, and `scrub_data` does not. */
const COLUMNS = {
  runs: { scrub: 'name command cwd root project branch commit_hash', scrub_json: 'pending parts' },
  rebuilds: { scrub: 'part', scrub_json: 'ran' },
  checkouts: { scrub_json: 'state' },
  error_groups: {
    scrub: 'file code message text part test title',
    scrub_json: 'messages',
    scrub_key: 'fingerprint',
  },
  trace_shapes: { scrub: 'process_name action', scrub_json: 'keys' },
  traces: { scrub: 'raw_id parent_id trace_id function_name variable_name', scrub_data: 'rest' },
  summaries: {
    scrub: 'title description project llm_model branch commit_hash',
    scrub_json: 'tags files_changed',
  },
  summary_errors: { scrub: 'file message text' },
};

export interface Forgotten {
  lines: number;
  runs: number;
  errors: number;
  traces: number;
  summaries: number;
  /** These may store the text again. */
  unreached: UnreachedWrapper[];
}

type Scrub = (text: string) => string;

/** Replaces a text, and each of its lines, all through the store. Then it rewrites the files, so no old page stays. */
export async function forget(access: Access, text: string): Promise<Forgotten> {
  const { scrub } = scrubberOf(text);
  const { connection } = access.writable();
  // The wrappers come first, so that none writes the text behind the rewrite.
  const unreached = await askWrappersToForget(connection, text);
  takeInSpills(connection);
  let lines = 0;
  for (let after: number | undefined = 0; after !== undefined; await sleep(1)) {
    const from: number = after;
    const step = await patiently(() => connection.write(() => scrubChunks(connection, scrub, from)));
    lines += step.lines;
    after = step.last;
  }
  const changed = await patiently(() => connection.write(() => scrubRows(access, scrub)));
  rewriteBackups(connection.dir, scrub);
  await patiently(() => connection.explaining(() => connection.sqlite.exec('VACUUM')));
  await patiently(() => emptyWal(connection), { attempts: CHECKPOINT_TRIES });
  if (readdirSync(connection.dir).some((name) => name.endsWith('.spill')))
    throw new StoreError(
      'busy',
      'Some output still waits in a file, and may hold the text. Run forget again.',
    );
  return {
    lines,
    ...changed,
    unreached: unreached.map((it) => ({ ...it, name: it.name && scrub(it.name) })),
  };
}

function scrubChunks(connection: Connection, scrub: Scrub, after: number): { lines: number; last?: number } {
  const chunks = connection
    .statement<{ id: number; state: string; text: Buffer; details: Buffer; parts: Buffer | null }>(
      `SELECT id, state, text, details, parts FROM chunks JOIN chunk_data ON chunk_id = id
       WHERE id > ? ORDER BY id LIMIT ${CHUNKS_PER_STEP}`,
    )
    .all(after);
  let changed = 0;
  for (const { id, state, details, parts, ...chunk } of chunks) {
    const text = decodeText(chunk.text, details);
    if (!parts && !hasRecentLines(details) && scrub(text) === text) continue;
    const before = decodeLines(text, details, parts);
    const lines = before.map((line) => ({
      ...line,
      text: scrub(line.text),
      part: line.part && scrub(line.part),
    }));
    const count = lines.filter(
      (line, at) => line.text !== before[at]!.text || line.part !== before[at]!.part,
    ).length;
    if (count === 0) continue;
    changed += count;
    rewriteChunk(connection, id, lines);
    // A wrapper would write an open chunk again from its memory.
    connection.statement("UPDATE chunks SET state = 'sealed' WHERE id = ?").run(id);
    connection.statement('DELETE FROM chunk_filters WHERE chunk_id = ?').run(id);
    if (state === 'indexed') connection.statement('DELETE FROM chunk_index WHERE rowid = ?').run(id);
  }
  return { lines: changed, last: chunks.at(-1)?.id };
}

function scrubRows(access: Access, scrub: Scrub): Omit<Forgotten, 'lines' | 'unreached'> {
  const { connection, db } = access.writable();
  const { sqlite } = connection;
  const inJson = (json: string, all: boolean): string =>
    json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")(:?)|[-\d][\d.e+-]*/g, (whole, string?: string, colon = '') => {
      if (!all && (colon || !string)) return whole;
      const value = string ? (JSON.parse(string) as string) : whole;
      return scrub(value) === value ? whole : JSON.stringify(scrub(value)) + (colon as string);
    });
  const functions: Record<string, Scrub> = {
    scrub,
    scrub_key: (key) => key.replace(/(?<= ).*/s, scrub),
    scrub_json: (json) => inJson(json, false),
    scrub_data: (json) => inJson(json, true),
  };
  for (const [name, apply] of Object.entries(functions))
    sqlite.function(name, (value: unknown) => (typeof value === 'string' ? apply(value) : value));

  const update = (table: keyof typeof COLUMNS): number => {
    const calls = Object.entries(COLUMNS[table]).flatMap(([name, columns]) =>
      columns.split(' ').map((column) => [column, `${name}(${column})`]),
    );
    const [set, differs] = [' = ', ' IS NOT '].map((joint) => calls.map((call) => call.join(joint)));
    return sqlite
      .prepare(`UPDATE OR REPLACE ${table} SET ${set!.join(', ')} WHERE ${differs!.join(' OR ')}`)
      .run().changes;
  };
  for (const table of ['rebuilds', 'checkouts', 'trace_shapes'] as const) update(table);
  const changed = {
    runs: update('runs'),
    errors: update('error_groups') + update('summary_errors'),
    traces: update('traces'),
    summaries: update('summaries'),
  };

  // A sender that read the text before now sees this, and sends that batch again.
  writeSetting(connection, 'forgets', (readSetting(connection, 'forgets') ?? 0) + 1);
  // Deleting from FTS5 only marks rows.
  sqlite.exec("INSERT INTO chunk_index (chunk_index) VALUES ('optimize')");
  for (const index of INDEXES) sqlite.exec(`INSERT INTO ${index} (${index}) VALUES ('delete-all')`);
  for (const summary of readSummaries(
    db,
    sqlite.prepare<[], number>('SELECT id FROM summaries').pluck().all(),
  ))
    indexSummary(connection, summary.id, { ...summary, errors: readLinks(db, summary.id) });
  return changed;
}

function emptyWal(connection: Connection): void {
  if (connection.statement<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)').get()!.busy === 0) return;
  throw new StoreError(
    'busy',
    `The text is gone from every reply, but another program is reading the old pages of ${connection.file}. Close it, and run forget again.`,
  );
}
