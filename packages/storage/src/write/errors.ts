import {
  FINGERPRINT_VERSION,
  groupBy,
  groupsToDrop,
  groupsToStore,
  isHint,
  MAX_ERROR_GROUPS,
  tallyWordings,
  type ErrorKind,
  type Wording,
} from '@console-mcp/core';
import { decodeMoments, encodeMoments, type Moment } from '../chunks/moments.js';
import type { Connection } from '../database/connection.js';
import type { PlacedError } from './pending.js';

/** A row of occurrences is extended until it has this many. */
const OCCURRENCES_PER_ROW = 64;

/** Errors and hints are each kept up to the limit, so that neither pushes out the other. */
export function writeErrors(connection: Connection, runId: number, facts: readonly PlacedError[]): void {
  for (const areHints of [false, true]) {
    const own = facts.filter((fact) => isHint(fact) === areHints);
    const all = [...groupBy(own, keyOf)];
    const kept = groupsToStore(all);
    const added = kept.filter(([key, events]) => writeGroup(connection, runId, key, events));
    if (added.length > 0) dropExcess(connection, runId, areHints, all.length - kept.length);
  }
}

/** `isHint` in SQL. */
export const IS_HINT = "(ifnull(role, 'request') <> 'request' OR traits ->> 'inTests' IS 'announced')";

/** Facts that a reader may have to tell apart get rows of their own. */
function keyOf({ fingerprint, part = '', file, line, traits }: PlacedError): string {
  const { role, format, frames, inTests } = traits ?? {};
  return [`${fingerprint} ${part}`, file, line, role, format, frames && 'frames', inTests].join('\n');
}

/** Tells whether the group is new. */
function writeGroup(connection: Connection, runId: number, key: string, events: PlacedError[]): boolean {
  const latest = events.at(-1)!;
  const moments = events.flatMap((event): Moment[] => (event.repeats ? [...event.repeats, event] : [event]));
  const known = connection
    .statement<{ count: number; message: string; messages: string | null }>(
      'SELECT count, message, messages FROM error_groups WHERE run_id = ? AND fingerprint = ?',
    )
    .get(runId, key);
  const messages = tallyWordings([
    ...(known?.messages ? (JSON.parse(known.messages) as Wording[]) : known ? [known] : []),
    ...events.map(({ message, repeats }) => ({ message, count: 1 + (repeats?.length ?? 0) })),
  ]);
  const { logId, file, line, column, code, message, text, traits } = latest;
  const { part = null, kind = null, tool = null, test = null, title = null } = latest;
  const { id } = connection
    .statement<{ id: number }>(
      `INSERT INTO error_groups (run_id, fingerprint, fingerprint_version, count, first_position, last_position,
                                 first_time, last_time, log_id, file, line, column_number, code, message, text,
                                 part, kind, tool, test, title, messages, stored_at, role, traits, first_line)
       VALUES (:runId, :key, ${FINGERPRINT_VERSION}, :count, :firstPosition, :lastPosition,
               :firstTime, :lastTime, :logId, :file, :line, :column, :code, :message, :text,
               :part, :kind, :tool, :test, :title, :messages, :now, :role, :traits, :firstLine)
       ON CONFLICT (run_id, fingerprint) DO UPDATE SET count = count + :count,
         first_position = min(first_position, :firstPosition), last_position = max(last_position, :lastPosition),
         first_time = min(first_time, :firstTime), last_time = max(last_time, :lastTime), log_id = :logId,
         column_number = :column, code = :code, message = :message, text = :text,
         kind = :kind, tool = :tool, test = :test, title = :title, messages = :messages, stored_at = :now,
         traits = :traits
       RETURNING id`,
    )
    .get(
      Object.assign(span(moments), {
        ...{ runId, key, logId, file, line, column, code, message, text, part, kind, tool, test, title },
        messages: messages.length > 1 ? JSON.stringify(messages) : null,
        now: Date.now(),
        role: traits?.role ?? null,
        traits: traits ? JSON.stringify(traits) : null,
        firstLine: events[0]!.traits
          ? events[0]!.traits.from - (events[0]!.position - moments[0]!.position)
          : null,
      }),
    )!;
  writeOccurrences(connection, id, moments);
  return !known;
}

/** `skipped` counts the groups that were never written. */
function dropExcess(connection: Connection, runId: number, areHints: boolean, skipped: number): void {
  const rows = `error_groups WHERE run_id = :runId AND ${areHints ? '' : 'NOT'} ${IS_HINT}`;
  const count = connection.statement<number>(`SELECT count(*) FROM ${rows}`).pluck();
  const excess = Math.max(0, count.get({ runId })! - MAX_ERROR_GROUPS);
  if (excess + skipped === 0) return;
  const stored = connection
    .statement<{ id: number; kind: ErrorKind | null; lastPosition: number }>(
      `SELECT id, kind, last_position AS lastPosition FROM ${rows} ORDER BY id`,
    )
    .all({ runId });
  const remove = connection.statement('DELETE FROM error_groups WHERE id = ?');
  for (const { id } of groupsToDrop(stored)) remove.run(id);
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
