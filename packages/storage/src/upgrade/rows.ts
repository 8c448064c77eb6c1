import { redact, type RunStatus } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import { insertSummary } from '../summaries/insert.js';

export interface OldRun {
  id: number;
  name: string;
  command: string | null;
  start_time: string | null;
  end_time?: string | null;
  status?: string;
  exit_code?: number | null;
  pid?: number | null;
}

export interface OldSummary {
  id: number;
  title: string | null;
  description: string | null;
  tags: string | null;
  timestamp: string | null;
  project: string | null;
  llm_model: string | null;
  files_changed: string | null;
}

/** The run begins and ends at `position` until its lines say otherwise. */
export function copyRun(connection: Connection, run: OldRun, position: number, storedAt: number): void {
  const known: RunStatus[] = ['completed', 'failed', 'stopped'];
  const status = known.find((candidate) => candidate === run.status) ?? 'lost';
  const startTime = parseOldTime(run.start_time) ?? 0;
  connection
    .statement(
      `INSERT OR IGNORE INTO runs (id, name, command, pid, status, exit_code, start_time, end_time, start_position,
         end_position, stored_at)
       VALUES (:id, :name, :command, :pid, :status, :exitCode, :startTime, :endTime, :position, :position, :storedAt)`,
    )
    .run({
      id: run.id,
      name: String(run.name),
      command: redact(String(run.command ?? '')),
      pid: run.pid ?? null,
      status,
      // The first generation stored success as no exit code.
      exitCode: run.exit_code ?? (status === 'completed' ? 0 : null),
      startTime,
      endTime: parseOldTime(run.end_time),
      position,
      storedAt,
    });
}

export function copySummary(connection: Connection, summary: OldSummary): void {
  const content = {
    uuid: crypto.randomUUID(),
    title: String(summary.title ?? ''),
    description: String(summary.description ?? ''),
    tags: parseList(summary.tags),
    timestamp: new Date(parseOldTime(summary.timestamp) ?? 0).toISOString(),
    project: String(summary.project ?? ''),
    llm_model: summary.llm_model,
    files_changed: parseList(summary.files_changed),
    branch: null,
    commit: null,
    errors: [],
  };
  insertSummary(connection, content, { id: summary.id });
}

export function parseOldTime(text: string | null | undefined): number | null {
  const time = Date.parse(text ?? '');
  return Number.isNaN(time) ? null : time;
}

/** What is not a JSON array is kept as one item. */
function parseList(text: string | null): string[] {
  try {
    return [JSON.parse(text ?? '[]') ?? []].flat().map(String);
  } catch {
    return text ? [text] : [];
  }
}
