import type { LineBatch, LineQuery, ReadLine } from '@console-mcp/core';
import type { StoredLine } from '../chunks/encoding.js';
import { readPosition } from '../database/settings.js';
import { planScan, stepPolitely } from '../search/search.js';
import type { Access } from './access.js';
import { partOf } from './runs.js';
import { selectChunks, type Selected } from './scan.js';

export async function* readLines(access: Access, query: LineQuery): AsyncGenerator<LineBatch> {
  for await (const [{ run, lines, all, neighboursOf }] of readChunks(access, query)) {
    if (lines.length === 0) continue;
    const toLine = ({ position: id, text, level, source, time, part }: StoredLine): ReadLine => {
      return { id, text, level, source, time, process: run.name, part: partOf(run, part) };
    };
    const chosen = lines.map(toLine);
    yield {
      runId: run.id,
      lines: chosen,
      stretch() {
        const whole = all();
        return whole.length === chosen.length ? chosen : whole.map(toLine);
      },
      neighboursOf: (at, direction) => neighboursOf(lines[at]!, direction),
    };
  }
}

/** The lines stored so far, a chunk at a time with the number of chunks. Other calls are served meanwhile. */
export async function* readChunks(access: Access, query: LineQuery): AsyncGenerator<[Selected, number]> {
  const { scan } = await planScan(access, query);
  const before = access.read(({ connection }) => readPosition(connection) + 1);
  yield* stepPolitely(
    access,
    (session) => selectChunks(session, { ...scan, before, order: 'oldest' }),
    query.signal,
  );
}
