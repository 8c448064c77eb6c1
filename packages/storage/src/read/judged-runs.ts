import { groupBy } from '@console-mcp/core';
import { desc, type SQL } from 'drizzle-orm';
import { runs } from '../schema/runs.js';
import { isAmong } from '../summaries/rows.js';
import type { Session } from './access.js';

// An answer about errors reads a bounded part of the history, so that it takes no longer after a long day.

const MOST = { runs: 400, runsOfProcess: 100, facts: 3000 };
/** These runs of each process are read however many facts they have. */
const LATEST = 2;
/** So many runs before an error's are read too, which may show it to be flaky. */
const RUNS_BEFORE = 10;

/** Splits runs into the latest of each process, whose errors are judged, and the `earlier` ones. */
export function splitRuns(session: Session, where: SQL | undefined): { judged: number[]; earlier: number[] } {
  const countFacts = session.connection
    .statement<number>('SELECT count(*) FROM error_groups WHERE run_id = ?')
    .pluck();
  const ranked = byProcess(session, where)
    .flatMap((own) => own.map(({ id, status }, at) => ({ id, age: status === 'running' ? 0 : at })))
    .sort((a, b) => a.age - b.age || b.id - a.id);
  let facts = 0;
  const end = ranked.findIndex(
    ({ id, age }, at) =>
      at >= MOST.runs ||
      age >= MOST.runsOfProcess ||
      (age >= LATEST && (facts += countFacts.get(id)!) > MOST.facts),
  );
  const ids = ranked.map(({ id }) => id);
  return end < 0 ? { judged: ids, earlier: [] } : { judged: ids.slice(0, end), earlier: ids.slice(end) };
}

/** The latest runs of the processes that have these names, from a little before the given run of each on. */
export function runsFrom(session: Session, ids: readonly number[]): number[] {
  const given = session.db
    .select({ id: runs.id, name: runs.name })
    .from(runs)
    .where(isAmong(runs.id, ids))
    .orderBy(desc(runs.id));
  const oldest = new Map(given.all().map(({ id, name }) => [name, id]));
  return byProcess(session, isAmong(runs.name, [...oldest.keys()])).flatMap((own) => {
    const later = own.filter(({ id, name }) => id >= oldest.get(name)!).length;
    return own.slice(0, later && Math.min(later, MOST.runsOfProcess) + RUNS_BEFORE).map(({ id }) => id);
  });
}

/** Newest first. */
function byProcess({ db }: Session, where: SQL | undefined) {
  const { id, name, root, project, status } = runs;
  const rows = db.select({ id, name, root, project, status }).from(runs).where(where).orderBy(desc(id)).all();
  return [...groupBy(rows, (row) => `${row.name}\n${row.root}\n${row.project}`).values()];
}
