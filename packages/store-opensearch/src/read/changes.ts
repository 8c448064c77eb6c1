import {
  buildStarts,
  canChangeReport,
  summariseRebuilds,
  type Change,
  type ChangeQuery,
  type Changes,
} from '@console-mcp/core';
import { RUN_SPAN, type RunDocument } from '../documents.js';
import { all, any, not, range } from './clauses.js';
import { Marks } from './cursor.js';
import { IS_WEAK, type Errors } from './errors.js';
import { inScope, planQuery } from './filters.js';
import { between, partialLines, toEntry, type Lines } from './lines.js';
import { toRun, type Runs } from './runs.js';

const MAX_MATCHES = 20;
const ERRORS_READ = 500;

export async function readChanges(
  from: { runs: Runs; lines: Lines; errors: Errors },
  query: ChangeQuery,
): Promise<Changes> {
  const { pattern, after, linesAfter = after, part, ...scope } = query;
  const since = Marks.read(after);
  const { runs, marks, now } = await from.runs.active(scope, since);
  const live = runs.filter((run) => run.live);
  const events: Change[] = [];
  // The cursor of an event moves on in that one run only, so that nothing in the others is missed.
  const at = (order: number, last = order) => ({
    order,
    before: since.with(Math.min(order - 1, last)).cursor,
    after: since.with(last).cursor,
  });

  if (pattern !== undefined) {
    const search = { ...scope, part, query: pattern };
    const isNamed = (scope.process ?? scope.runId) !== undefined;
    const ranges =
      linesAfter === 'latest build'
        ? (isNamed ? await from.runs.find(inScope(scope), 1) : live).map(latestBuild)
        : runs.map((run) => between(Marks.read(linesAfter).of(run), run.position));
    const { filter, check } = planQuery(search, ['literal']);
    const most = linesAfter === 'latest build' ? MAX_MATCHES : 1;
    const lines = await from.lines.take([...filter, any(...ranges)], 'oldest', most, check);
    const prompts = partialLines(live, { ...search, redrawn: false }, ['literal']);
    const prompted = live.find(({ run }) => run === prompts[0]?.process_id);
    const own = runs.find(({ run }) => run === lines[0]?.run);
    if (lines[0])
      events.push({
        kind: 'match',
        entries: lines.map(toEntry),
        ...at(lines[0].id, Math.max(lines[0].id, own ? since.of(own) : 0)),
      });
    else if (prompted)
      events.push({ kind: 'match', entries: prompts, ...at(prompted.position + 1, prompted.position) });
  }
  const ended = runs.find((run) => !run.live && since.of(run) < run.position);
  if (ended) events.push({ kind: 'exit', run: toRun(ended, now), ...at(ended.position) });

  const byNumber = new Map(runs.map((run) => [run.run, run]));
  const changed = any(
    ...runs.map((run) => range('position', { gt: since.of(run), lt: (run.run + 1) * RUN_SPAN })),
  );
  const stored = (await from.errors.find([changed, not(IS_WEAK)], ERRORS_READ)).map(({ body }) => body);
  const positions = [...stored, ...runs.flatMap(({ body }) => body.open)]
    .filter((error) => error.part === (part ?? error.part) && canChangeReport(error))
    .flatMap(({ runId, first, recent }) => {
      const run = byNumber.get(runId)!;
      return (
        [first, ...recent].find(({ position }) => position > since.of(run) && position <= run.position)
          ?.position ?? []
      );
    });
  if (positions.length > 0) events.push({ kind: 'error', ...at(Math.min(...positions)) });

  const histories = live.map((run) => ({
    runId: run.run,
    boundaries: run.body.boundaries,
    after: since.of(run),
  }));
  return {
    cursor: marks.cursor,
    events: events.sort((a, b) => a.order - b.order),
    rebuilds: summariseRebuilds(histories, part),
  };
}

/** What each part has printed since its latest rebuild. */
function latestBuild({ run, parts, position, body }: RunDocument): Record<string, unknown> {
  const startOf = (part: string | null) => Math.max(run * RUN_SPAN, buildStarts(body.boundaries)(part));
  return any(
    all(not({ exists: { field: 'part' } }), between(startOf(null), position)),
    ...parts.map((part) => all({ term: { part } }, between(startOf(part), position))),
  );
}
