import { groupBy } from '../group-by.js';
import type { Boundary, RunHistory, Sighting } from '../log-store.js';
import { BROWSER } from '../types.js';
import { commandOf } from './commands.js';

/** An error that is further back than this is compared only with the runs nearest to it and to the present. */
const RECENT_RUNS = 60;
const NEAREST = 4;

/** The runs of one process, oldest first. It indexes them, so that judging an error does not cost the whole history. */
export class Timeline {
  private readonly indexes: Map<number, number>;
  private readonly byCommand: Map<string, RunHistory[]>;
  private readonly buildsByKey = new Map<string, Boundary[]>();
  private readonly errors = new Map<Boundary | RunHistory, Sighting[]>();

  /** `errorsOf` gives the errors of a run that are not set aside. */
  constructor(
    readonly histories: readonly RunHistory[],
    private readonly errorsOf: (runId: number) => readonly Sighting[],
    readonly now: number,
  ) {
    this.indexes = new Map(histories.map(({ run }, at) => [run.id, at]));
    this.byCommand = groupBy(histories, ({ run }) => commandOf(run));
  }

  has(runId: number): boolean {
    return this.indexes.has(runId);
  }

  historyOf(runId: number): RunHistory {
    return this.histories[this.indexes.get(runId)!]!;
  }

  runsAfter({ run }: RunHistory): readonly RunHistory[] {
    const next = this.indexes.get(run.id)! + 1;
    if (this.histories.length - next <= RECENT_RUNS) return this.histories.slice(next);
    const same = this.byCommand.get(commandOf(run))!;
    const near = [
      ...firstAndLast(this.histories, next),
      ...firstAndLast(
        same,
        firstWhere(same, (other) => this.indexes.get(other.run.id)! >= next),
      ),
    ];
    return [...new Set(near)].sort((a, b) => a.run.id - b.run.id);
  }

  /** The builds of a run that could have shown an error again, in order. */
  buildsFor({ run, boundaries }: RunHistory, error: Sighting): Boundary[] {
    const { kind, part, tool, test, file } = error;
    const key = `${run.id} ${part} ${tool} ${kind === 'test' && (test ?? `? ${file}`)}`;
    if (!this.buildsByKey.has(key))
      this.buildsByKey.set(
        key,
        boundaries.filter((boundary) => couldShow(boundary, error)),
      );
    return this.buildsByKey.get(key)!;
  }

  /** The errors that may have occurred in one build of a run, or else in all of it. */
  errorsIn(history: RunHistory, build: Boundary | undefined): Sighting[] {
    const [from, to] = [build?.position ?? history.start, build?.end?.position ?? Infinity];
    if (!this.errors.has(build ?? history))
      this.errors.set(
        build ?? history,
        this.errorsOf(history.run.id).filter(
          ({ first, last }) => last.position > from && first.position <= to,
        ),
      );
    return this.errors.get(build ?? history)!;
  }
}

/** Whether a rebuild is one of the error's own part and tool. */
export function isOwnRebuild({ part, tool, first }: Boundary, error: Sighting): boolean {
  if (tool === null && first) return false;
  if (part === null && tool === null && error.part !== null) return error.tool !== BROWSER;
  return part === error.part && tool === error.tool;
}

export function ranTest({ end }: Boundary, { kind, test, file }: Sighting): boolean {
  const bare = (name: string | null) => name?.replace(/^\.\//, '');
  const own = bare(test ?? file);
  return kind === 'test' && (end?.ran?.some((name) => bare(name) === own) ?? false);
}

/** The index of the first item that passes a test which all later ones pass too. */
export function firstWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The first few items from an index on, and the last few. */
export function firstAndLast<Item>(items: readonly Item[], from: number): Item[] {
  return [
    ...items.slice(from, from + NEAREST),
    ...items.slice(Math.max(from + NEAREST, items.length - NEAREST)),
  ];
}

/** Whether a build could have shown an error again. For a failed test, it must have run that test's file. */
function couldShow(boundary: Boundary, error: Sighting): boolean {
  if (error.kind !== 'test' || !boundary.end?.ran) return isOwnRebuild(boundary, error);
  if (boundary.part !== error.part) return false;
  return ranTest(boundary, error) || (error.test === null && isOwnRebuild(boundary, error));
}
