import { FINGERPRINT_VERSION } from '@console-mcp/core';
import { decodeMoments, encodeMoments, type Moment } from '../chunks/moments.js';
import type { Connection } from '../database/connection.js';
import type { PlacedError } from './pending.js';

const MAX_GROUPS = 2000;
const ALLOWANCE_MS = 3600_000;
/** A row of occurrences is extended until it has this many. */
const OCCURRENCES_PER_ROW = 64;

/** Of the group that counts the errors past a run's allowance. It stands for no one error. */
export const OVERFLOW_FINGERPRINT = '000000000000';

const OVERFLOW = {
  fingerprint: OVERFLOW_FINGERPRINT,
  // Spelt out: toLocaleString would load ICU data at the start of every wrapped command.
  message: 'More than 2,000 distinct errors. The rest are counted here; their lines can be searched',
};

/** Bounds the distinct errors of a run. The allowance is renewed by each rebuild, and each hour. */
export class GroupAllowance {
  #fingerprints = new Set<string>();
  #since = 0;

  renew(now: number): void {
    this.#fingerprints.clear();
    this.#since = now;
  }

  admit(error: PlacedError, now: number): PlacedError {
    if (now - this.#since > ALLOWANCE_MS) this.renew(now);
    if (this.#fingerprints.size < MAX_GROUPS) this.#fingerprints.add(error.fingerprint);
    return this.#fingerprints.has(error.fingerprint) ? error : { ...error, ...OVERFLOW };
  }
}

export function writeErrors(connection: Connection, runId: number, errors: readonly PlacedError[]): void {
  const groups = new Map<string, PlacedError[]>();
  for (const error of errors) {
    const group = groups.get(error.fingerprint);
    if (group) group.push(error);
    else groups.set(error.fingerprint, [error]);
  }
  for (const occurrences of groups.values()) {
    const { id } = connection
      .statement<{ id: number }>(
        `INSERT INTO error_groups (run_id, fingerprint, fingerprint_version, count, first_position, last_position,
           first_time, last_time, log_id, file, line, column_number, code, message, text)
         VALUES (:runId, :fingerprint, ${FINGERPRINT_VERSION}, :count, :firstPosition, :lastPosition,
           :firstTime, :lastTime, :logId, :file, :line, :column, :code, :message, :text)
         ON CONFLICT (run_id, fingerprint) DO UPDATE SET count = count + :count,
           first_position = min(first_position, :firstPosition), last_position = max(last_position, :lastPosition),
           first_time = min(first_time, :firstTime), last_time = max(last_time, :lastTime), log_id = :logId,
           file = :file, line = :line, column_number = :column, code = :code, message = :message, text = :text
         RETURNING id`,
      )
      .get({ ...occurrences.at(-1), ...span(occurrences), runId })!;
    writeOccurrences(connection, id, occurrences);
  }
}

function writeOccurrences(connection: Connection, groupId: number, added: readonly Moment[]): void {
  const last = connection
    .statement<{ rowid: number; count: number; lastPosition: number; moments: Buffer }>(
      `SELECT rowid, count, last_position AS lastPosition, moments FROM error_occurrences
       WHERE group_id = ? ORDER BY first_position DESC LIMIT 1`,
    )
    .get(groupId);
  const joins = last && (last.count < OCCURRENCES_PER_ROW || span(added).firstPosition <= last.lastPosition);
  const moments = joins ? [...decodeMoments(last.moments), ...added] : added;
  connection
    .statement(
      `INSERT OR REPLACE INTO error_occurrences
         (rowid, group_id, first_position, last_position, first_time, last_time, count, moments)
       VALUES (:rowid, :groupId, :firstPosition, :lastPosition, :firstTime, :lastTime, :count, :moments)`,
    )
    .run({
      ...span(moments),
      rowid: joins ? last.rowid : null,
      groupId,
      moments: encodeMoments(
        moments.map(({ position }) => position),
        moments.map(({ time }) => time),
      ),
    });
}

function span(moments: readonly Moment[]) {
  let [firstPosition, lastPosition, firstTime, lastTime] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { position, time } of moments) {
    firstPosition = Math.min(firstPosition, position);
    lastPosition = Math.max(lastPosition, position);
    firstTime = Math.min(firstTime, time);
    lastTime = Math.max(lastTime, time);
  }
  return { count: moments.length, firstPosition, lastPosition, firstTime, lastTime };
}
