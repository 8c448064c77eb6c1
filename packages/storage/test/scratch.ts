import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyBatch } from '@console-mcp/core';
import { onTestFinished } from 'vitest';
import { openStore, openWriter } from '../src/index.js';

export const SUCCESS = { code: 0, signal: null, stopped: false };

export function batch(lines = [], rest = {}) {
  const toLine = (line) => ({
    level: 'info',
    source: 'stdout',
    time: Date.now(),
    ...(typeof line === 'string' ? { text: line } : line),
  });
  const { partialLines = [], ...others } = rest;
  return {
    ...emptyBatch(),
    lines: lines.map(toLine),
    partialLines: partialLines.map(toLine),
    ...others,
  };
}

export function errorAt(lineIndex, fingerprint, rest = {}) {
  const place = { file: null, line: null, column: null, code: null };
  return {
    fingerprint,
    message: fingerprint,
    text: fingerprint,
    ...place,
    lineIndex,
    time: Date.now(),
    ...rest,
  };
}

/** A writer and a reader on a new folder. */
export function scratchStore(options = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'console-mcp-store-'));
  const writer = openWriter({ dir, ...options });
  const store = openStore({ dir });
  let open = true;
  const close = () => {
    if (open) writer.close();
    open = false;
    store.close();
    rmSync(dir, { recursive: true, force: true });
  };
  onTestFinished(close);
  const start = (name = 'app', rest = {}) => writer.startRun({ name, command: name, ...rest });
  return {
    dir,
    writer,
    store,
    close,
    start,
    record(name, lines, rest = {}) {
      const run = start(name);
      run.finish(batch(lines, rest), SUCCESS, Date.now());
      return run;
    },
    index() {
      while (writer.maintain(1000));
    },
  };
}
