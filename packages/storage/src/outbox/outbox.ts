import type { PortableSummary } from '@console-mcp/core';
import { and, eq, gt } from 'drizzle-orm';
import { deleteSetting, readSetting, writeSetting } from '../database/settings.js';
import type { Access } from '../read/access.js';
import { latestRun } from '../read/runs.js';
import { outboxRuns, outboxSummaries } from '../schema/outbox.js';
import { summaries } from '../schema/summaries.js';
import { toPortable } from '../summaries/share.js';
import type { Destination } from './destination.js';
import { readRunBatch, readSentErrors, type RunBatch, type SentError } from './run-batch.js';

export interface UnsentRun {
  runId: number;
  cluster: string;
  key: string;
  host: string;
  wrapper: number | null;
  isHistory: boolean;
  sent: number;
  lostLines: number;
  isLive: boolean;
  startTime: number;
}

export interface UnsentSummary {
  uuid: string;
  cluster: string;
  host: string;
  changes: number;
  /** Undefined once it is deleted. */
  record: PortableSummary | undefined;
}

export interface Backlog {
  runs: number;
  /** Counted by whole chunks. */
  lines: number;
  summaries: number;
  /** Lines that retention took before they were sent. */
  lost_lines: number;
  /** Documents that the cluster will never take, and the latest reason. */
  refused?: { count: number; reason: string };
}

/** The store as the queue of what goes to a cluster. */
export interface Outbox {
  /** Oldest first. */
  runs(to: Destination): UnsentRun[];
  /** Undefined if the run has been deleted. */
  read(run: UnsentRun, after: number, lines: number): RunBatch | undefined;
  errors(run: UnsentRun): { changed: SentError[]; open: SentError[] };
  /** Changes when a text is forgotten. What was read before that must be sent again, over what has arrived. */
  forgets(): number;
  markSent(run: UnsentRun, position: number, isDone: boolean): void;
  summaries(to: Destination): UnsentSummary[];
  markSummary(summary: UnsentSummary): void;
  addSummary(id: number, to: Destination): void;
  /** Adds the runs and own summaries that were stored with no cluster set, except those of `--no-redact`. */
  addHistory(to: Destination): void;
  /** The id here of each summary that this store has too. */
  localIds(uuids: readonly string[]): (number | undefined)[];
  backlog(to: Destination): Backlog;
  /** The user has been told of the lost lines. */
  clearLosses(to: Destination): void;
  /** Takes a reason for each document. */
  addRefusals(to: Destination, reasons: readonly string[]): void;
  clearRefusals(to: Destination): void;
}

const BACKLOG = `
  SELECT count(*) FILTER (WHERE NOT is_done AND run_id IN (SELECT id FROM runs)) AS runs,
    ifnull(sum((SELECT sum(debug_lines + info_lines + warn_lines + error_lines) FROM chunks
      WHERE chunks.run_id = outbox_runs.run_id AND last_position > sent)), 0) AS lines,
    (SELECT count(*) FROM outbox_summaries WHERE cluster = :cluster AND changes > sent) AS summaries,
    ifnull(sum(lost_lines), 0) AS lost_lines
  FROM outbox_runs WHERE cluster = :cluster`;

export function outboxOf(access: Access): Outbox {
  const change = (values: object, ...statements: string[]) =>
    access.write(({ connection }) => statements.forEach((text) => connection.statement(text).run(values)));
  return {
    runs: ({ cluster }) =>
      access.read((session) => {
        const waiting = and(eq(outboxRuns.isDone, false), eq(outboxRuns.cluster, cluster));
        const rows = session.db.select().from(outboxRuns).where(waiting).orderBy(outboxRuns.runId).all();
        return rows.flatMap((row) => {
          const run = latestRun(session, { runId: row.runId });
          return run ? { ...row, isLive: run.status === 'running', startTime: run.startTime } : [];
        });
      }),
    read: ({ runId }, after, lines) => access.read((session) => readRunBatch(session, runId, after, lines)),
    errors({ runId, sent }) {
      const errors = access.read((session) => readSentErrors(session, runId, sent));
      return {
        changed: errors.filter(({ id }) => id !== null),
        open: errors.filter(({ id }) => id === null),
      };
    },
    forgets: () => access.read(({ connection }) => readSetting(connection, 'forgets') ?? 0),
    markSent: ({ runId, cluster }, position, isDone) =>
      change(
        { runId, cluster, position, isDone: Number(isDone) },
        'UPDATE outbox_runs SET sent = max(sent, :position), is_done = max(is_done, :isDone) WHERE run_id = :runId AND cluster = :cluster',
      ),
    summaries: ({ cluster }) =>
      access.read(({ db }) => {
        const waiting = and(
          eq(outboxSummaries.cluster, cluster),
          gt(outboxSummaries.changes, outboxSummaries.sent),
        );
        const rows = db
          .select()
          .from(outboxSummaries)
          .leftJoin(summaries, eq(summaries.uuid, outboxSummaries.uuid));
        return rows
          .where(waiting)
          .all()
          .map((row) => ({
            ...row.outbox_summaries,
            record: row.summaries ? toPortable(db, row.summaries) : undefined,
          }));
      }),
    markSummary: ({ uuid, cluster, changes }) =>
      change(
        { uuid, cluster, changes },
        'UPDATE outbox_summaries SET sent = :changes WHERE uuid = :uuid AND cluster = :cluster',
      ),
    addSummary: (id, to) =>
      change(
        { id, ...to },
        'INSERT OR IGNORE INTO outbox_summaries (uuid, cluster, host) SELECT uuid, :cluster, :host FROM summaries WHERE id = :id',
      ),
    addHistory: (to) =>
      change(
        to,
        `INSERT OR IGNORE INTO outbox_runs (run_id, cluster, key, host, is_history)
         SELECT id, :cluster, lower(hex(randomblob(16))), :host, 1 FROM runs WHERE NOT is_unredacted`,
        'INSERT OR IGNORE INTO outbox_summaries (uuid, cluster, host) SELECT uuid, :cluster, :host FROM summaries WHERE NOT imported',
      ),
    localIds: (uuids) =>
      access.read(({ db }) =>
        uuids.map(
          (uuid) => db.select({ id: summaries.id }).from(summaries).where(eq(summaries.uuid, uuid)).get()?.id,
        ),
      ),
    backlog: ({ cluster }) =>
      access.read(({ connection }) => ({
        ...connection.statement<Backlog>(BACKLOG).get({ cluster })!,
        refused: readSetting(connection, `refused ${cluster}`),
      })),
    addRefusals({ cluster }, reasons) {
      if (reasons.length === 0) return;
      access.write(({ connection }) => {
        const count = (readSetting(connection, `refused ${cluster}`)?.count ?? 0) + reasons.length;
        writeSetting(connection, `refused ${cluster}`, { count, reason: reasons.at(-1)! });
      });
    },
    clearRefusals: ({ cluster }) =>
      access.write(({ connection }) => deleteSetting(connection, `refused ${cluster}`)),
    clearLosses: ({ cluster }) =>
      change(
        { cluster },
        'UPDATE outbox_runs SET lost_lines = 0 WHERE cluster = :cluster AND is_done',
        'DELETE FROM outbox_runs WHERE cluster = :cluster AND run_id NOT IN (SELECT id FROM runs)',
      ),
  };
}
