import { FINGERPRINT_VERSION, MAX_ERROR_GROUPS } from '@console-mcp/core';
import { decodeMoments, encodeMoments, type Moment } from '../chunks/moments.js';
import type { Connection } from '../database/connection.js';
import type { PlacedError } from './pending.js';

/** Besides its newest groups a run keeps its first ones, since one of them often causes the rest. */
const FIRST_GROUPS = 100;
/** A row of occurrences is extended until it has this many. */
const OCCURRENCES_PER_ROW = 64;

export function writeErrors(connection: Connection, runId: number, errors: readonly PlacedError[]): void {
  const groups = new Map<string, PlacedError[]>();
  for (const error of errors) {
    const key = error.part === undefined ? error.fingerprint : `${error.fingerprint} ${error.part}`;
    if (!groups.get(key)?.push(error)) groups.set(key, [error]);
  }
  const all = [...groups];
  const skipped = all.splice(FIRST_GROUPS, Math.max(0, all.length - MAX_ERROR_GROUPS)).length;
  let added = false;
  for (const [key, occurrences] of all) {
    const latest = occurrences.at(-1)!;
    const { part = null, kind = null, tool = null, test = null } = latest;
    const messages = latest.messages ? JSON.stringify(latest.messages) : null;
    const { id, count } = connection
      .statement<{ id: number; count: number }>(
        `INSERT INTO error_groups (run_id, fingerprint, fingerprint_version, count, first_position, last_position,
           first_time, last_time, log_id, file, line, column_number, code, message, text, part, kind, tool, test,
           messages, stored_at)
         VALUES (:runId, :key, ${FINGERPRINT_VERSION}, :count, :firstPosition, :lastPosition, :firstTime,
           :lastTime, :logId, :file, :line, :column, :code, :message, :text, :part, :kind, :tool, :test, :messages, :now)
         ON CONFLICT (run_id, fingerprint) DO UPDATE SET count = count + :count,
           first_position = min(first_position, :firstPosition), last_position = max(last_position, :lastPosition),
           first_time = min(first_time, :firstTime), last_time = max(last_time, :lastTime), log_id = :logId,
           file = :file, line = :line, column_number = :column, code = :code, message = :message, text = :text,
           kind = :kind, tool = :tool, test = :test, messages = :messages, stored_at = :now
         RETURNING id, count`,
      )
      .get({
        ...latest,
        ...span(occurrences),
        runId,
        key,
        part,
        kind,
        tool,
        test,
        messages,
        now: Date.now(),
      })!;
    writeOccurrences(connection, id, occurrences);
    added ||= count === occurrences.length;
  }
  if (added) dropOldest(connection, runId, skipped);
}

/** A flood of logged errors does not push out those of a compiler or a test. */
function dropOldest(connection: Connection, runId: number, skipped: number): void {
  const count = connection.statement<number>('SELECT count(*) FROM error_groups WHERE run_id = ?').pluck();
  const excess = Math.max(0, count.get(runId)! - MAX_ERROR_GROUPS);
  if (excess + skipped === 0) return;
  connection
    .statement(
      `DELETE FROM error_groups WHERE id IN (
         SELECT id FROM (SELECT id, kind, last_position FROM error_groups WHERE run_id = :runId
           ORDER BY id LIMIT -1 OFFSET ${FIRST_GROUPS})
         ORDER BY last_position = (SELECT max(last_position) FROM error_groups WHERE run_id = :runId),
           kind IN ('build', 'test') IS TRUE, last_position
         LIMIT :excess)`,
    )
    .run({ runId, excess });
  connection
    .statement('UPDATE runs SET dropped_errors = dropped_errors + ? WHERE id = ?')
    .run(excess + skipped, runId);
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
