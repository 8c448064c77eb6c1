import {
  type ErrorGroup,
  FINGERPRINT_VERSION,
  fingerprintError,
  currentFingerprints,
  InputError,
  type LinkedError,
} from '@console-mcp/core';
import { between, desc, eq, gt, isNotNull, lt, or, sql, type SQL } from 'drizzle-orm';
import { foldCase } from '../database/fold-case.js';
import { errorGroups } from '../schema/errors.js';
import { runs } from '../schema/runs.js';
import { summaries, summaryErrors } from '../schema/summaries.js';
import { type Db, isAmong } from './rows.js';

const MAX_SEEN_BEFORE = 5;

/** Names the summaries tied to each error: those of its own project first, and then the newest. */
export function readSeenBefore(
  db: Db,
  groups: readonly (Pick<ErrorGroup, 'project' | 'message'> & { fingerprints: string[] })[],
): ErrorGroup['seen_before'][] {
  if (groups.length === 0) return [];
  const links = readLinksTo(
    db,
    groups.flatMap(({ fingerprints }) => fingerprints),
  );
  return groups.map((group) => {
    if (links.size === 0) return [];
    const ids = [...group.fingerprints, withoutPlace(group.message)].flatMap((key) => links.get(key) ?? []);
    if (ids.length === 0) return [];
    const isOwn = sql`fold_case(${summaries.project}) = ${foldCase(group.project ?? '')}`;
    return db
      .select({ summary_id: summaries.id, title: summaries.title, commit: summaries.commit })
      .from(summaries)
      .where(isAmong(summaries.id, ids))
      .orderBy(desc(isOwn), desc(summaries.time), desc(summaries.id))
      .limit(MAX_SEEN_BEFORE)
      .all();
  });
}

export function readLinks(db: Db, summaryId: number): LinkedError[] {
  return db
    .select({ fingerprint: summaryErrors.fingerprint, ...linkColumns(summaryErrors) })
    .from(summaryErrors)
    .where(eq(summaryErrors.summaryId, summaryId))
    .orderBy(sql`rowid`)
    .all();
}

/** The error behind a fingerprint: from the logs, or from an earlier summary once they are pruned. */
export function findError(db: Db, fingerprint: string): LinkedError {
  const latestIn = (table: typeof errorGroups | typeof summaryErrors, where: SQL | undefined) =>
    db
      .select(linkColumns(table))
      .from(table)
      .where(where)
      .orderBy(desc(sql`rowid`))
      .get();
  // A key goes on with a space, and `!` is the next character after a space.
  const found =
    latestIn(errorGroups, between(errorGroups.key, fingerprint, `${fingerprint}!`)) ??
    findOpenError(db, fingerprint) ??
    latestIn(summaryErrors, eq(summaryErrors.fingerprint, fingerprint));
  if (found) return { ...found, fingerprint };
  throw new InputError(
    `No error has the fingerprint ${JSON.stringify(fingerprint.slice(0, 60))}, so nothing was saved. ` +
      'Give fingerprints from get_recent_errors (12 hex digits), or leave errors out.',
  );
}

function findOpenError(db: Db, fingerprint: string): LinkedError | undefined {
  const open = db.select({ pending: runs.pending }).from(runs).where(isNotNull(runs.pending)).all();
  const error = open
    .flatMap(({ pending }) => pending?.errors ?? [])
    .find((one) => one.fingerprint === fingerprint);
  if (!error) return undefined;
  const { message, text, file } = error;
  return { fingerprint, fingerprint_version: FINGERPRINT_VERSION, message, text, file };
}

/** Summary ids by fingerprint. A link made by another release also counts under the fingerprint of today. */
function readLinksTo(db: Db, fingerprints: string[]): Map<string, number[]> {
  const version = summaryErrors.fingerprintVersion;
  const isForeign = or(lt(version, FINGERPRINT_VERSION), gt(version, FINGERPRINT_VERSION));
  const links = db
    .select()
    .from(summaryErrors)
    .where(or(isAmong(summaryErrors.fingerprint, fingerprints), isForeign));
  const ids = new Map<string, number[]>();
  for (const link of links.all()) {
    const today = currentFingerprints({ ...link, fingerprint_version: link.fingerprintVersion });
    const isUnplaced = link.fingerprintVersion !== FINGERPRINT_VERSION && !link.file;
    for (const fingerprint of isUnplaced ? [...today, withoutPlace(link.message)] : today) {
      if (!ids.has(fingerprint)) ids.set(fingerprint, []);
      ids.get(fingerprint)!.push(link.summaryId);
    }
  }
  return ids;
}

/** Ties an error to the link of a release that did not find its place. */
function withoutPlace(message: string): string {
  return `unplaced ${fingerprintError({ message, text: '', file: null })}`;
}

function linkColumns(table: typeof errorGroups | typeof summaryErrors) {
  const { fingerprintVersion, message, text, file } = table;
  return { fingerprint_version: fingerprintVersion, message, text, file };
}
