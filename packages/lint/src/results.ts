import { isAbsolute, relative, sep } from 'node:path';
import type { Failure, FileResult } from './report.js';

/** Groups failures by file, in order and without repeats. */
export function toResults(findings: Iterable<{ file: string; failure: Failure }>): FileResult[] {
  const byFile = new Map<string, Map<string, Failure>>();
  for (const { file, failure } of findings) {
    const failures = byFile.get(file) ?? new Map<string, Failure>();
    byFile.set(file, failures.set(JSON.stringify(failure), failure));
  }
  return [...byFile]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([file_path, failures]) => ({
      file_path,
      failures: [...failures.values()].sort((a, b) => a.line - b.line || a.column - b.column),
    }));
}

export function countFailures(results: readonly FileResult[]): number {
  return results.reduce((sum, { failures }) => sum + failures.length, 0);
}

export function displayPath(workspace: string, path: string): string {
  return isInside(workspace, path) ? relative(workspace, path).replaceAll(sep, '/') || '.' : path;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
