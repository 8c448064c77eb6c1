import { groupBy, toolOf, type Scope } from '@console-mcp/core';
import { and, desc, max, type SQL } from 'drizzle-orm';
import { runs } from '../schema/runs.js';
import { isAmong } from '../summaries/rows.js';
import type { Session } from './access.js';
import { inScope, type WideScope } from './runs.js';

// An answer about errors reads a bounded part of the history, so that it takes no longer after a long day.

const MOST = { runs: 400, runsOfProcess: 100, facts: 3000, commands: 400 };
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

/** For each name: the others under which one of its tools has lately run in the same folder. */
export function readAliases({ db }: Session, { roots, exceptRoots, project }: Scope): Map<string, string[]> {
  const { id, name, cwd, command } = runs;
  const commands = db
    .select({ name, cwd, command })
    .from(runs)
    .where(inScope({ roots, exceptRoots, project }))
    .groupBy(name, cwd, command)
    .orderBy(desc(max(id)))
    .limit(MOST.commands)
    .all();
  const byTool = groupBy(commands, toolOf);
  byTool.delete(undefined);
  const aliases = new Map<string, string[]>();
  for (const alike of byTool.values()) {
    const names = new Set(alike.map((one) => one.name));
    for (const own of names)
      aliases.set(
        own,
        [...new Set([...(aliases.get(own) ?? []), ...names])].filter((other) => other !== own),
      );
  }
  return aliases;
}

/**
 * The latest runs that have the names of these, or their aliases, from a little before the given run of each on.
 * An alias's runs are left out where the scope does not read their errors, as they would seem to have none.
 */
export function runsFrom(
  session: Session,
  ids: readonly number[],
  aliases: ReadonlyMap<string, string[]>,
  { process, aliases: others, runId: lastId = Infinity }: WideScope,
): number[] {
  const given = session.db
    .select({ id: runs.id, name: runs.name })
    .from(runs)
    .where(isAmong(runs.id, ids))
    .orderBy(desc(runs.id))
    .all();
  const names = new Set(given.map(({ name }) => name));
  const oldest = new Map(
    given.flatMap(({ id, name }) => [name, ...(aliases.get(name) ?? [])].map((one) => [one, id])),
  );
  const where = and(isAmong(runs.name, [...oldest.keys()]), inScope({ process, aliases: others }));
  return byProcess(session, where).flatMap((all) => {
    const own = all.filter(({ id, name }) => names.has(name) || id < lastId);
    const later = own.filter(({ id, name }) => id >= oldest.get(name)!).length;
    const isWanted = later > 0 || aliases.get(all[0]!.name)?.length;
    return own.slice(0, isWanted ? Math.min(later, MOST.runsOfProcess) + RUNS_BEFORE : 0).map(({ id }) => id);
  });
}

/** Newest first. */
function byProcess({ db }: Session, where: SQL | undefined) {
  const { id, name, root, project, status } = runs;
  const rows = db.select({ id, name, root, project, status }).from(runs).where(where).orderBy(desc(id)).all();
  return [...groupBy(rows, (row) => `${row.name}\n${row.root}\n${row.project}`).values()];
}
