import { groupBy } from '../group-by.js';
import type { RunHistory, Sighting } from '../log-store.js';
import type { Run } from '../records.js';
import { commandOf, foldersOf, ranTheSame, toolOf } from './commands.js';
import { isComparableRun } from './reruns.js';

/** Sorts runs, oldest first, into those that are compared with each other: by their names, and by what they ran. */
export function sortIntoProcesses(
  histories: readonly RunHistory[],
  errorsOf: (runId: number) => readonly Sighting[],
): RunHistory[][] {
  const processOf = new Map<Run, RunHistory[]>();
  const assign = (process: RunHistory[]) => process.forEach(({ run }) => processOf.set(run, process));
  sortByName(histories).flatMap(splitByFolders).forEach(assign);

  const runs = histories.map(({ run }) => run).filter((run) => toolOf(run) !== undefined);
  for (const alike of groupBy(runs, (run) => `${run.host} ${run.project} ${toolOf(run)}`).values()) {
    const latest = latestOfEach(alike);
    for (const own of latestOfEach(alike.filter(({ id }) => errorsOf(id).length > 0))) {
      const isComparable = (other: Run) =>
        ranTheSame(own, other) ||
        (other.id > own.id && errorsOf(own.id).some((error) => isComparableRun(error, own, other)));
      for (const other of latest) {
        const [a, b] = [processOf.get(own)!, processOf.get(other)!];
        if (a !== b && isComparable(other) && !ranSideBySide(a, b))
          assign([...a, ...b].sort((one, next) => one.run.id - next.run.id));
      }
    }
  }
  return [...new Set(histories.toReversed().map(({ run }) => processOf.get(run)!))];
}

/** By host, name, root and project. A run that has neither root nor project joins the next run of its name. */
function sortByName(histories: readonly RunHistory[]): RunHistory[][] {
  const processes = new Map<string, RunHistory[]>();
  const nextOfName = new Map<string, string>();
  for (const history of histories.toReversed()) {
    const { root, project, host = '' } = history.run;
    const name = `${host}\n${history.run.name}`;
    const key = (root ?? project) === null ? (nextOfName.get(name) ?? name) : `${name}\n${root}\n${project}`;
    nextOfName.set(name, key);
    if (!processes.get(key)?.push(history)) processes.set(key, [history]);
  }
  return [...processes.values()].map((newestFirst) => newestFirst.reverse());
}

/** Runs that the user gave one name belong together. Those named after their command are split by folder. */
function splitByFolders(histories: RunHistory[]): RunHistory[][] {
  const byFolders = groupBy(histories, ({ run }) => foldersOf(run));
  return byFolders.has(undefined) ? [histories] : [...byFolders.values()];
}

/** The latest run of each name and command. */
export function latestOfEach(runs: readonly Run[]): Run[] {
  return [...new Map(runs.map((run) => [`${run.name}\n${run.cwd}\n${commandOf(run)}`, run])).values()];
}

/** One command that ran twice at once is two programs, such as servers with different ports. */
function ranSideBySide(these: readonly RunHistory[], those: readonly RunHistory[]): boolean {
  const beganBeforeEnd = (one: Run, { end_time }: Run) => end_time === null || one.start_time < end_time;
  return these.some(({ run: a }) =>
    those.some(({ run: b }) => beganBeforeEnd(a, b) && beganBeforeEnd(b, a) && ranTheSame(a, b)),
  );
}
