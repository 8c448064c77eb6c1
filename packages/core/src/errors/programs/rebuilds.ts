import type { ErrorEvent, Reached, Rebuild } from '../../types.js';
import type { Row } from '../row.js';
import { StartUp } from './start-up.js';
import { addTotals } from './totals.js';
import { WATCHERS, type Watcher } from './watchers.js';

/** A restart or a hot update prints no last line, so it counts as finished after this long without output. */
const QUIET_MS = { hot: 600, ready: 300, printing: 1500, silent: 3000 };
const MAX_SETTLING_MS = 10_000;
const MAX_RAN = 5000;
const RUNNER: Watcher = { name: 'runner', samples: [] };

/** One build by a watcher, or one life of a program that is restarted. */
interface Build {
  watcher: Watcher;
  /** Undefined for another package's build, which says nothing of earlier errors. */
  rebuild: Rebuild | undefined;
  announcesEnd: boolean;
  /** When it will count as settled, unless it has done so already. Output moves that, between the two bounds. */
  settles: { at: number; earliest: number; latest: number } | undefined;
  failed: boolean;
  hadErrors: boolean;
  picksTests: boolean;
  ran: Map<string, { whole: boolean }>;
  /** The files that are listed as failed, with no report as yet. */
  unreported: Set<string>;
}

export interface RebuildEvents {
  /** Called first, so that the errors above a lifecycle line count for the build that it ends. */
  beforeLifecycle(row: Row): void;
  /** A rebuild, but not a first build, begins at this line. */
  begun(row: Row, isRestart: boolean): void;
  /** A watcher says that the program has failed, and waits. */
  crashed(row: Row): void;
  publish(rebuild: Rebuild): void;
}

/** Follows the builds of one program's watchers. */
export class Rebuilds {
  /** The package whose script is running. */
  script: string | undefined;
  /** In watch mode, a test runner's next round is a rerun of the same tests. */
  isWatching = false;
  /** The test file whose report is being printed. jest names it only above its failures. */
  testFile: string | undefined;
  /** The builds under way, by tool. A restart has none. */
  readonly open: Map<string | undefined, Build> = new Map();
  /** The watchers that have been seen, each with the package in which it was first seen. */
  private readonly known = new Map<Watcher, { script: string | undefined; builds: number }>();

  private readonly startUp = new StartUp();
  /** The program's latest start. The first is published only once there is something to say of it. */
  private start: Rebuild;

  constructor(
    private readonly part: string | undefined,
    private readonly events: RebuildEvents,
  ) {
    this.start = { part, first: true, lineIndex: 0, time: 0, end: null };
  }

  get settling(): boolean {
    return [...this.open.values()].some(({ settles }) => settles);
  }

  /** Takes a line that is no lifecycle line, once it is known whether it belongs to an error. */
  noteOutput(row: Row): void {
    const { time } = row.line;
    if (this.open.size > 0) this.settle(time);
    const reached = this.startUp.take(row);
    if (reached) this.update(this.start, { reached: { ...this.start.reached, ...reached } }, time);
    const settles = this.open.size > 0 && this.open.get(undefined)?.settles;
    if (!settles || row.tag.indent < 0) return;
    const quietMs = reached?.up === 'said' ? QUIET_MS.ready : QUIET_MS.printing;
    if (reached?.up) settles.latest = Math.max(settles.earliest, time + quietMs);
    if (reached?.up || !this.startUp.isExpected)
      settles.at = Math.max(settles.earliest, Math.min(settles.latest, time + quietMs));
  }

  /** Adds a line of totals to the program's start and to the open test rounds. An empty line only notes that tests ran. */
  noteTotals(line: string, time: number): void {
    const passes = [...this.open.values()].filter(({ watcher }) => watcher.owns === 'tests');
    for (const rebuild of [this.start, ...passes.flatMap((pass) => pass.rebuild ?? [])]) {
      const reached: Reached = { ...rebuild.reached, tests: addTotals(rebuild.reached?.tests, line) };
      this.update(rebuild, { reached }, time);
    }
  }

  /** The program has crashed or failed, and its watcher or runner lives on. */
  noteCrash(time: number): void {
    this.startUp.noteCrash(time);
    const build = this.open.get(undefined);
    if (build) build.settles = undefined;
    if (this.start.end?.outcome !== 'failed')
      this.update(this.start, { end: { time, outcome: 'failed' } }, time);
  }

  /** The program has ended by itself. Totals may be those of one package among many, so only now have all tests run. */
  noteExit(outcome: NonNullable<Rebuild['end']>['outcome'], time: number): void {
    if (this.start.first && this.start.reached?.tests)
      this.update(this.start, { end: { time, outcome } }, time);
  }

  readLifecycle(row: Row, text: string): void {
    this.settle(row.line.time);
    for (const watcher of WATCHERS) this.readAs(watcher, row, text);
  }

  /** The program has been started again, by its runner. */
  restart(row: Row): void {
    this.begin(RUNNER, row, '', false);
  }

  /** Ends the builds that have gone quiet. They stay in `open`, since `node --watch` may yet say how they ended. */
  settle(now: number): void {
    for (const build of this.open.values())
      if (build.settles && now >= build.settles.at)
        this.publishEnd(build, Math.min(now, build.settles.at), false);
  }

  /** The watcher whose rebuilds can clear an error. */
  ownerOf({ text, kind }: ErrorEvent, firstLine: string): string | undefined {
    const able = WATCHERS.filter(({ owns }) =>
      owns === 'tests' ? kind === 'test' : kind !== 'test' && (owns?.test(text) || owns?.test(firstLine)),
    );
    const building = [...this.open.values()].flatMap(({ announcesEnd, watcher }) =>
      announcesEnd ? watcher : [],
    );
    const owner =
      able.find((watcher) => building.includes(watcher)) ??
      able.find((watcher) => this.known.has(watcher)) ??
      (kind === 'test' ? undefined : able[0]) ??
      building.find(({ owns }) => kind === 'build' && owns !== 'tests');
    return owner?.name;
  }

  /** An error counts against the build of its tool. */
  noteError({ tool, kind, test }: ErrorEvent): void {
    const build = this.open.get(tool) ?? this.open.get(undefined);
    if (!build) return;
    build.hadErrors = true;
    build.failed ||= tool !== undefined || kind !== 'runtime';
    if (test !== undefined) build.unreported.delete(test);
  }

  private readAs(watcher: Watcher, row: Row, text: string): void {
    const tool = watcher.owns && watcher.name;
    const starts = watcher.start?.test(text);
    if (starts || (!this.open.get(tool)?.announcesEnd && watcher.opens?.test(text)))
      this.begin(watcher, row, text, !starts);
    const build = this.open.get(tool);
    const failed = watcher.failed?.test(text) ?? false;
    const file = build && watcher.ran?.exec(text)?.[1];
    if (build && file) {
      this.events.beforeLifecycle(row);
      if (build.ran.size < MAX_RAN) build.ran.set(file, { whole: /\(\d+ tests?(?!.*skipped)/.test(text) });
      if (build.rebuild && !build.rebuild.first && watcher.mayBeOld?.test(text)) build.unreported.add(file);
      if (tool === 'jest') this.testFile = file;
    }
    if (this.known.has(watcher) && watcher.crashed?.test(text)) this.events.crashed(row);
    this.isWatching ||= watcher.watches?.test(text) ?? false;
    if (build) build.picksTests ||= watcher.filters?.test(text) ?? false;
    if (build) build.failed ||= failed;
    if (!watcher.end?.test(text)) return;
    this.countBuild(watcher);
    this.events.beforeLifecycle(row);
    if (build) this.publishEnd(build, row.line.time, true);
    this.open.delete(tool);
    if (tool === 'jest') this.testFile = undefined;
    if (failed && !tool) this.events.crashed(row);
  }

  private begin(watcher: Watcher, row: Row, text: string, mayBeFirst: boolean): void {
    const tool = watcher.owns && watcher.name;
    const { time } = row.line;
    const state = this.countBuild(watcher);
    this.events.beforeLifecycle(row);
    const first = mayBeFirst && state.builds === 1;
    const interrupted = this.open.get(tool);
    if (!tool && first && !interrupted) {
      this.startUp.reset(time);
      if (this.start.reached) this.update(this.start, { reached: undefined }, time);
      return;
    }

    // A build that the next one interrupts is merged with that, unless it had already found errors.
    const isUnended = interrupted && (interrupted.announcesEnd || interrupted.settles);
    const kept =
      isUnended && !interrupted.hadErrors && !interrupted.rebuild?.first ? interrupted.rebuild : undefined;
    if (isUnended && !kept) this.publishEnd(interrupted, time, false);
    // The same tool in another package has other files under the same names.
    const isFurtherSuite = watcher.owns === 'tests' && !first && !this.isWatching;
    const isOtherPackage = tool && mayBeFirst && (state.script !== this.script || isFurtherSuite);
    this.isWatching ||= !tool;
    const begun: Rebuild = {
      part: this.part,
      tool,
      lineIndex: row.index,
      time,
      end: null,
      ...(first && { first }),
    };
    const rebuild = isOtherPackage ? undefined : (kept ?? begun);
    const announcesEnd = tool !== undefined && !watcher.hot?.test(text);
    const settles = announcesEnd ? undefined : this.settlingOf(watcher, time);
    if (!tool) this.start = rebuild!;
    if (!tool && watcher.hot) this.start.reached = { up: 'as before', upAt: time };
    const counts = {
      failed: false,
      hadErrors: false,
      picksTests: false,
      ran: new Map(),
      unreported: new Set<string>(),
    };
    this.open.set(tool, { watcher, rebuild, announcesEnd, settles, ...counts });
    if (rebuild !== begun) return;
    this.update(begun, {}, time);
    if (!first) this.events.begun(row, !tool);
  }

  /** When a restart counts as finished: once it gets as far as its last good start or, without one, goes quiet. */
  private settlingOf({ hot }: Watcher, time: number): NonNullable<Build['settles']> {
    if (hot) return { at: time + QUIET_MS.hot, earliest: time + QUIET_MS.hot, latest: time + QUIET_MS.hot };
    const { atLeast, atMost } = this.startUp.begin(time);
    // A start may take a little longer than the one that crashed.
    const earliest = time + 1.2 * atLeast;
    return {
      at: Math.max(earliest, time + (atMost ?? QUIET_MS.silent)),
      earliest,
      latest: time + (atMost ?? MAX_SETTLING_MS),
    };
  }

  private countBuild(watcher: Watcher): { script: string | undefined; builds: number } {
    const state = this.known.get(watcher) ?? { script: this.script, builds: 0 };
    state.builds++;
    this.known.set(watcher, state);
    return state;
  }

  private publishEnd(build: Build, time: number, announced: boolean): void {
    const { watcher, rebuild, failed, picksTests, unreported } = build;
    build.settles = undefined;
    if (!rebuild || (rebuild.end?.outcome === 'failed' && !announced)) return;
    const ran = [...build.ran].flatMap(([file, { whole }]) =>
      (whole || !picksTests) && !unreported.has(file) ? file : [],
    );
    const listsTests = watcher.owns === 'tests' && (build.ran.size > 0 || !rebuild.first);
    const outcome = failed ? 'failed' : announced ? 'clean' : 'unknown';
    this.update(rebuild, { end: { time, outcome, ...(listsTests && { ran }) } }, time);
  }

  private update(rebuild: Rebuild, change: Partial<Rebuild>, time: number): void {
    rebuild.time ||= time;
    this.events.publish({ ...Object.assign(rebuild, change) });
  }
}
