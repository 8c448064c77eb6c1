import {
  type ErrorGroup,
  FINGERPRINT_VERSION,
  fingerprintError,
  InputError,
  type LinkedError,
} from '@console-mcp/core';
import { desc, eq, gt, inArray, isNotNull, lt, or, sql } from 'drizzle-orm';
import { errorGroups } from '../schema/errors.js';
import { runs } from '../schema/runs.js';
import { summaries, summaryErrors } from '../schema/summaries.js';
import { type Db, foldCase } from './rows.js';

const MAX_SEEN_BEFORE = 5;

/** Fills `seen_before`: the summaries of the error's own project first, and then the newest. */
export function fillSeenBefore(
  db: Db,
  groups: Pick<ErrorGroup, 'fingerprint' | 'project' | 'seen_before'>[],
): void {
  if (groups.length === 0) return;
  const recomputed = recomputeLinks(db);
  for (const group of groups) {
    const linked = db
      .select({ id: summaryErrors.summaryId })
      .from(summaryErrors)
      .where(eq(summaryErrors.fingerprint, group.fingerprint));
    const ids = [...linked.all().map(({ id }) => id), ...(recomputed.get(group.fingerprint) ?? [])];
    if (ids.length === 0) continue;
    const isOwn = sql`fold_case(${summaries.project}) = ${foldCase(group.project ?? '')}`;
    group.seen_before = db
      .select({ summary_id: summaries.id, title: summaries.title, commit: summaries.commit })
      .from(summaries)
      .where(inArray(summaries.id, ids))
      .orderBy(desc(isOwn), desc(summaries.time), desc(summaries.id))
      .limit(MAX_SEEN_BEFORE)
      .all();
  }
}

export function readLinks(db: Db, summaryId: number): LinkedError[] {
  return db
    .select(linkColumns(summaryErrors))
    .from(summaryErrors)
    .where(eq(summaryErrors.summaryId, summaryId))
    .orderBy(sql`rowid`)
    .all();
}

/** The error behind a fingerprint: from the logs, or from an earlier summary once they are pruned. */
export function findError(db: Db, fingerprint: string): LinkedError {
  const latestIn = (table: typeof errorGroups | typeof summaryErrors): LinkedError | undefined =>
    db
      .select(linkColumns(table))
      .from(table)
      .where(eq(table.fingerprint, fingerprint))
      .orderBy(desc(sql`rowid`))
      .get();
  const found = latestIn(errorGroups) ?? findOpenError(db, fingerprint) ?? latestIn(summaryErrors);
  if (found) return found;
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

/** Summary ids by today's fingerprint, for links made by another release. Nothing is rewritten, as readers may not. */
function recomputeLinks(db: Db): Map<string, number[]> {
  const version = summaryErrors.fingerprintVersion;
  const links = db
    .select()
    .from(summaryErrors)
    .where(or(lt(version, FINGERPRINT_VERSION), gt(version, FINGERPRINT_VERSION)));
  const ids = new Map<string, number[]>();
  for (const link of links.all()) {
    const fingerprint = fingerprintError(link);
    ids.set(fingerprint, [...(ids.get(fingerprint) ?? []), link.summaryId]);
  }
  return ids;
}

function linkColumns(table: typeof errorGroups | typeof summaryErrors) {
  const { fingerprint, fingerprintVersion, message, text, file } = table;
  return { fingerprint, fingerprint_version: fingerprintVersion, message, text, file };
}
