import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { FilePosition } from '@console-mcp/core';
import { AnyMap, LEAST_UPPER_BOUND, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';

const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_MAPS = 16;
const MAX_FILES = 1000;
/** A flood of stack traces asks about the same files, so a file is checked for changes only this often. */
const FRESH_MS = 200;
const LINK = /\/\/[#@] sourceMappingURL=(\S+)\s*$/;

/** Reads the source maps of built files as they are on disk now. */
export class SourceMaps {
  private readonly known = new Map<string, { version: string; checked: number; map: TraceMap | undefined }>();

  /** Both files are absolute. */
  original({ file, line, column }: FilePosition): FilePosition | undefined {
    const map = line > 0 && column > 0 ? this.mapOf(file) : undefined;
    if (!map) return undefined;
    const at = { line, column: column - 1 };
    const exact = originalPositionFor(map, at);
    const found =
      exact.source === null ? originalPositionFor(map, { ...at, bias: LEAST_UPPER_BOUND }) : exact;
    if (found.source === null) return undefined;
    const source = found.source.startsWith('file:///')
      ? fileURLToPath(found.source.replace(/%2f/gi, '/'))
      : found.source;
    return { file: source, line: found.line, column: found.column + 1 };
  }

  private mapOf(file: string): TraceMap | undefined {
    const known = this.known.get(file);
    const checked = Date.now();
    if (known && checked - known.checked < FRESH_MS) return known.map;
    const version = versionOf(file);
    const map = known?.version === version ? known.map : readMap(file);
    if (this.known.size >= MAX_FILES) this.known.clear();
    const mapped = map && !known?.map ? [...this.known].filter(([, other]) => other.map) : [];
    if (mapped.length >= MAX_MAPS) this.known.delete(mapped[0]![0]);
    this.known.set(file, { version, checked, map });
    return map;
  }
}

function versionOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.mtimeMs} ${stats.size}` : '';
  } catch {
    return '';
  }
}

/** A map that is missing, too large or damaged leaves the place as it was printed. */
function readMap(file: string): TraceMap | undefined {
  try {
    const code = readText(file);
    const link = LINK.exec(code.slice(code.lastIndexOf('sourceMappingURL=') - 4))?.[1];
    const inline =
      link?.startsWith('data:') && Buffer.from(link.slice(link.indexOf(',') + 1), 'base64').toString();
    const path = inline ? file : link ? resolve(dirname(file), decodeURI(link)) : `${file}.map`;
    const map = AnyMap(inline || readText(path), pathToFileURL(path).href);
    // Its mappings are decoded on first use, which must not fail later.
    originalPositionFor(map, { line: 1, column: 0 });
    return map;
  } catch {
    return undefined;
  }
}

function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw new Error(`${file} is not read`);
  return readFileSync(file, 'utf8');
}
