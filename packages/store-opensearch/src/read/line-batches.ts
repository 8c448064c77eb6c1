import { groupBy, type LineBatch, type LineQuery, type ReadLine } from '@console-mcp/core';
import { EarlierLines } from '../send/earlier-lines.js';
import type { Lines } from './lines.js';

/** A line's neighbours are among those that passed the query too. */
export async function* readLines(source: Lines, query: LineQuery): AsyncGenerator<LineBatch> {
  const runs = new Map<number, EarlierLines>();
  const pages = source.scan(await source.plan(query), 'oldest', Infinity, undefined, query.signal);
  for await (const page of pages) {
    for (const [runId, documents] of groupBy(page.lines, ({ run }) => run)) {
      const earlier = runs.get(runId) ?? new EarlierLines();
      runs.set(runId, earlier);
      let passed = 0;
      const passUpTo = (index: number) => {
        while (passed < index) earlier.add(documents[passed++]!);
      };
      const lines = documents.map((line): ReadLine => ({ ...line, text: line.message }));
      yield {
        runId,
        lines,
        stretch: () => lines,
        neighboursOf(index, direction) {
          const { part } = lines[index]!;
          passUpTo(index);
          if (direction !== 1) return earlier.neighboursIn(part)(direction);
          return lines.slice(index + 1).flatMap((line) => (line.part === part ? line.text : []));
        },
      };
      passUpTo(lines.length);
    }
  }
}
