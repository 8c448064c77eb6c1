import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
import { AnyMap, decodedMappings, type TraceMap } from '@jridgewell/trace-mapping';
import type { Node } from 'acorn';
import { pathOf } from '../project-files.js';
import type { Shift } from '../protocol.js';
import { firstFrom } from './sorted.js';

/** Where a piece of code stands in the user's source. */
export interface Place {
  path: string;
  line: number;
  column: number;
}

/** The source map of compiled code, such as what tsx makes of TypeScript. */
export class Origin {
  readonly paths: string[];
  readonly #map: TraceMap;
  readonly #lines: readonly SourceMapSegment[][];

  /** Reads the map that a `sourceMappingURL` comment names. Without a usable one, the code is its own source. */
  static read(reference: string, path: string): Origin | undefined {
    try {
      const file = pathToFileURL(path).href;
      if (reference.startsWith('data:')) {
        const data = reference.slice(reference.indexOf(',') + 1);
        const base64 = reference.includes(';base64,');
        const json = base64 ? Buffer.from(data, 'base64').toString() : decodeURIComponent(data);
        return new Origin(new AnyMap(json, file));
      }
      const url = new URL(reference, file);
      return new Origin(new AnyMap(readFileSync(url, 'utf8'), url.href));
    } catch {
      return undefined;
    }
  }

  private constructor(map: TraceMap) {
    this.#map = map;
    this.#lines = decodedMappings(map) as SourceMapSegment[][];
    this.paths = map.resolvedSources.map(pathOf);
  }

  /** Undefined for code that the compiler made up, to which nothing in the source maps. */
  placeOf(node: Node): Place | undefined {
    const [, source, line, column = 0] = this.#firstSegment(node) ?? [];
    const path = source === undefined ? undefined : this.paths[source];
    return path === undefined || line === undefined
      ? undefined
      : { path, line: line + 1, column: column + 1 };
  }

  /** What the source calls an identifier, if the compiler renamed it. */
  nameOf(identifier: Node): string | undefined {
    const name = this.#firstSegment(identifier)?.[4];
    return name === undefined ? undefined : this.#map.names[name];
  }

  /** The map for the code after insertions, as a data URL. tsx puts a module on one line, so columns matter. */
  shifted(shifts: readonly Shift[]): string {
    let next = 0;
    const lines = this.#lines.map((segments, index) => {
      let offset = 0;
      while ((shifts[next]?.[0] ?? Infinity) <= index) next++;
      return segments.map(([column, ...rest]) => {
        for (; next < shifts.length; next++) {
          const [line, from, length] = shifts[next]!;
          if (line > index + 1 || from >= column) break;
          offset += length;
        }
        return [column + offset, ...rest] as SourceMapSegment;
      });
    });
    const { names, resolvedSources: sources, sourcesContent } = this.#map;
    const json = JSON.stringify({ version: 3, names, sources, sourcesContent, mappings: encode(lines) });
    return `data:application/json;base64,${Buffer.from(json).toString('base64')}`;
  }

  /** The place to which a position in the code belongs, with the name there. The line counts from 1, the column from 0. */
  placeAt(line: number, column: number): { path: string; line: number; name?: string } | undefined {
    const segments = this.#lines[line - 1] ?? [];
    const [, source, sourceLine = 0, , name] =
      segments[firstFrom(segments, ([from]) => from > column) - 1] ?? [];
    if (source === undefined) return undefined;
    return { path: this.paths[source]!, line: sourceLine + 1, name: this.#map.names[name ?? -1] };
  }

  /** The lines of the code, from one up to another and counted from 0, that hold one of `paths`. */
  rangeOf(path: string): [number, number] | undefined {
    const holds = (segments: SourceMapSegment[]) =>
      segments.some(([, source]) => this.paths[source ?? -1] === path);
    const first = this.#lines.findIndex(holds);
    return first < 0 ? undefined : [first, this.#lines.findLastIndex(holds) + 1];
  }

  #firstSegment({ loc }: Node): SourceMapSegment | undefined {
    if (!loc) return undefined;
    const segments = this.#lines[loc.start.line - 1] ?? [];
    const segment = segments[firstFrom(segments, ([column]) => column >= loc.start.column)];
    return segment && (loc.start.line < loc.end.line || segment[0] < loc.end.column) ? segment : undefined;
  }
}
