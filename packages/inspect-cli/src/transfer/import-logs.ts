import { basename } from 'node:path';
import { redact, type RecorderOptions } from '@console-mcp/core';
import { importLogs as storeLogs, type LogFile } from '@console-mcp/ingest';
import { openWriter, patiently } from '@console-mcp/storage';
import { judgeStore } from '@console-mcp/tools';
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

/** Stores each source as a run. If one fails, or on Ctrl-C, none is kept. */
export async function importLogs(
  sources: readonly LogFile[],
  options: ImportOptions,
  context: CommandContext,
): Promise<ImportedLog[]> {
  const signal = context.trapSignals();
  const writer = await patiently(() => openWriter(context.storeOptions), { signal });
  const { cwd } = context;
  const files = sources.map((source) => ({
    source,
    start: {
      name: options.name ?? nameOf(source.label),
      command: redact(`console-mcp import ${source.label}`),
      cwd,
      project: options.project,
      redacted: options.redact,
    },
  }));
  try {
    const runs = await storeLogs(files, writer, { ...options, cwd }, signal);
    return await Promise.all(
      runs.map(async ({ runId, lines }, index) => ({
        file: files[index]!.source.label,
        process_name: files[index]!.start.name,
        process_id: runId,
        lines,
        error_groups: (await judgeStore(context.store, { runId })).verdicts.length,
      })),
    );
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
