import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OutputRecorder, type Level } from '@console-mcp/core';

const LEVEL_OF: Record<string, Level> = {
  v: 'debug',
  d: 'debug',
  debug: 'debug',
  i: 'info',
  info: 'info',
  notice: 'info',
  w: 'warn',
  warn: 'warn',
  warning: 'warn',
  e: 'error',
  f: 'error',
  error: 'error',
  fatal: 'error',
};

/** For each Loghub sample in a folder, how many of its lines get the level that its authors gave them. */
export function scoreLevels(folder: string): { name: string; right: number; lines: number }[] {
  const logs = readdirSync(folder).filter((name) => name.endsWith('.log'));
  if (logs.length === 0) throw new Error(`No Loghub samples (*.log) in ${folder}.`);
  return logs.sort().map((name) => {
    const table = readFileSync(join(folder, `${name}_structured.csv`), 'utf8');
    const [header = [], ...rows] = table.trimEnd().split(/\r?\n/).map(cellsOf);
    const column = header.indexOf('Level');
    if (column < 0) throw new Error(`${name}_structured.csv has no Level column.`);
    const recorder = new OutputRecorder();
    recorder.write('stdout', readFileSync(join(folder, name)), 0);
    const { lines } = recorder.finish({ code: 0, signal: null, stopped: false }, 0);
    const right = rows.filter((row, at) => LEVEL_OF[row[column]?.toLowerCase() ?? ''] === lines[at]?.level);
    return { name, right: right.length, lines: rows.length };
  });
}

function cellsOf(row: string): string[] {
  return Array.from(row.matchAll(/(?:^|,)("(?:[^"]|"")*"|[^,]*)/g), ([, cell = '']) => cell);
}
