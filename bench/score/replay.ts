import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OutputRecorder, type ErrorGroup } from '@console-mcp/core';
import { callTool } from '@console-mcp/tools';
import { openStore, openWriter, type Store } from '@console-mcp/storage';

export interface Label {
  contains: string;
  file: string | null;
  line: number | null;
  count: number;
}

/** The form is described in fixtures/tool-output/README.md. */
export interface Recording {
  name: string;
  mode: 'pipe' | 'pty';
  exit_code: number;
  writes: ['stdout' | 'stderr', string][];
  errors: Label[];
  max_groups: number;
}

export interface Answer {
  groups: ErrorGroup[];
  /** The default text reply. */
  reply: string;
}

/** The folder in which the recordings appear to have been made. */
export const CWD = '/home/dev/app';

export function readRecordings(folder: string): Recording[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  if (names.length === 0) throw new Error(`No recordings (*.json) in ${folder}.`);
  return names.sort().map((name) => {
    const recording = JSON.parse(readFileSync(join(folder, name), 'utf8')) as Recording;
    if (Array.isArray(recording.writes) && Array.isArray(recording.errors)) return recording;
    throw new Error(`${name} is no recording: it needs "writes" and "errors".`);
  });
}

/** Takes a recording through the recorder and a new store, and asks `get_recent_errors` about it. */
export function replay(recording: Recording): Promise<Answer> {
  return withStore(recording, async (store) => {
    const ask = async (input: object) => {
      const { text, isError } = await callTool('get_recent_errors', input, { store, cwd: '/', env: {} });
      if (isError) throw new Error(text);
      return text;
    };
    const json = await ask({ format: 'json', limit: 1000, max_bytes: 1_000_000 });
    return { groups: (JSON.parse(json) as { errors: ErrorGroup[] }).errors, reply: await ask({}) };
  });
}

export async function withStore<Result>(
  recording: Recording,
  use: (store: Store, dir: string) => Promise<Result>,
): Promise<Result> {
  const dir = mkdtempSync(join(tmpdir(), 'console-mcp-score-'));
  try {
    record(recording, dir);
    const store = openStore({ dir });
    return await use(store, dir).finally(() => store.close());
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

function record({ mode, writes, exit_code: code }: Recording, dir: string): void {
  const time = Date.now();
  const writer = openWriter({ dir });
  const place = { cwd: CWD, project: 'app', branch: null, commit: null };
  const run = writer.startRun({
    name: 'app',
    command: 'replay',
    ...place,
    pid: process.pid,
    startTime: time,
  });
  const recorder = new OutputRecorder({ cwd: CWD });
  if (mode === 'pty') recorder.resize({ columns: 120, rows: 40 });
  for (const [stream, text] of writes) {
    recorder.write(mode === 'pty' ? 'pty' : stream, Buffer.from(text), time);
    run.append(recorder.drain(time));
  }
  const exit = { code, signal: null, stopped: false };
  run.finish(recorder.finish(exit, time), exit, time);
  writer.close();
}
