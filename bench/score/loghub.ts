import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeShapes, OutputRecorder, shapeOfLine, type Level } from '@console-mcp/core';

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
  return samplesIn(folder).map(({ name, column }) => {
    const rows = column('Level');
    const recorder = new OutputRecorder();
    recorder.write('stdout', readFileSync(join(folder, name)), 0);
    const { lines } = recorder.finish({ code: 0, signal: null, stopped: false }, 0);
    const right = rows.filter((level, at) => LEVEL_OF[level.toLowerCase()] === lines[at]?.level);
    return { name, right: right.length, lines: rows.length };
  });
}

/** For each sample, the share of its lines whose pattern groups exactly the lines that its authors grouped. */
export function scorePatterns(folder: string): { name: string; content: number; raw: number }[] {
  return samplesIn(folder).map(({ name, column }) => {
    const labels = column('EventId');
    const accuracy = (lines: string[]) => {
      const shapes = lines.map((line) => shapeOfLine(line));
      const patterns = mergeShapes(new Set(shapes));
      const found = shapes.map((shape) => patterns.get(shape)!);
      const [ofLabel, ofPattern, ofBoth] = [labels, found, labels.map((label, at) => label + found[at])].map(
        sizesOf,
      );
      return (
        labels.filter((_, at) => ofBoth![at] === ofLabel![at] && ofBoth![at] === ofPattern![at]).length /
        labels.length
      );
    };
    const raw = readFileSync(join(folder, name), 'utf8').trimEnd().split(/\r?\n/);
    return { name, content: accuracy(column('Content')), raw: accuracy(raw) };
  });
}

/** How many have the same key, for each. */
function sizesOf(keys: readonly string[]): number[] {
  const sizes = new Map<string, number>();
  for (const key of keys) sizes.set(key, (sizes.get(key) ?? 0) + 1);
  return keys.map((key) => sizes.get(key)!);
}

function samplesIn(folder: string): { name: string; column: (title: string) => string[] }[] {
  const logs = readdirSync(folder).flatMap((name) => /^(.+\.log)_structured\.csv$/.exec(name)?.[1] ?? []);
  if (logs.length === 0) throw new Error(`No labelled Loghub samples (*.log_structured.csv) in ${folder}.`);
  return logs.sort().map((name) => {
    const table = readFileSync(join(folder, `${name}_structured.csv`), 'utf8');
    const [header = [], ...rows] = table.trimEnd().split(/\r?\n/).map(cellsOf);
    return {
      name,
      column(title) {
        if (!header.includes(title)) throw new Error(`${name}_structured.csv has no ${title} column.`);
        return rows.map((row) => row[header.indexOf(title)] ?? '');
      },
    };
  });
}

function cellsOf(row: string): string[] {
  return Array.from(row.matchAll(/(?:^|,)("(?:[^"]|"")*"|[^,]*)/g), ([, cell = '']) =>
    cell.replace(/^"|"$/g, '').replaceAll('""', '"'),
  );
}
