import { basename } from 'node:path';
import { redact, type RecorderOptions } from '@console-mcp/core';
import { importLog, type LogFile } from '@console-mcp/ingest';
import { openWriter, patiently, type RunWriter } from '@console-mcp/storage';
import type { CommandContext } from '../context.js';
import { printable } from '../output/printable.js';

export const MAX_NAME_LENGTH = 100;

export interface ImportOptions extends Pick<RecorderOptions, 'levels' | 'redact'> {
  /** By default each file's own name. */
  name?: string;
  project: string;
}

export interface ImportedLog {
  file: string;
  process_name: string;
  process_id: number;
  lines: number;
  error_groups: number;
}

/** Stores each source as a run. If one fails, or on Ctrl-C, none is kept. No older log is evicted for them. */
export async function importLogs(
  sources: readonly LogFile[],
  options: ImportOptions,
  context: CommandContext,
): Promise<ImportedLog[]> {
  const signal = context.trapSignals();
  const writer = await patiently(() => openWriter(context.storeOptions), { signal });
  const runs: RunWriter[] = [];
  try {
    const imported: ImportedLog[] = [];
    for (const source of sources) {
      const name = options.name ?? nameOf(source.label);
      const command = redact(`console-mcp import ${source.label}`);
      const start = {
        name,
        command,
        cwd: context.cwd,
        project: options.project,
        redacted: options.redact,
        evict: false,
      };
      const run = await patiently(() => writer.startRun(start), { signal });
      runs.push(run);
      const lines = await importLog(source, run, { ...options, cwd: context.cwd }, signal);
      const total = await context.store.countErrors({ runId: run.id });
      imported.push({
        file: source.label,
        process_name: name,
        process_id: run.id,
        lines,
        error_groups: total,
      });
    }
    signal.throwIfAborted();
    return imported;
  } catch (error) {
    for (const run of runs) await patiently(() => run.discard());
    throw error;
  } finally {
    writer.close();
  }
}

/** `api.log.2.gz` is a run of `api`. */
function nameOf(label: string): string {
  const file = basename(label);
  const name = file.replace(/\.gz$/i, '').replace(/\.(?:log|txt|out|jsonl?|ndjson)(?:[.-]\d+)?$/i, '');
  return printable(name.trim() || file)
    .replaceAll('\t', ' ')
    .slice(0, MAX_NAME_LENGTH)
    .toWellFormed();
}
