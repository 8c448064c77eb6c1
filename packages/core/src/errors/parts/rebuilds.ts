import type { RunLine } from '../../parsing/line-parser.js';
import type { ErrorEvent, Rebuild } from '../../types.js';
import { WATCHERS, type Watcher } from './watchers.js';

/** A restart or a hot update announces no end. It is over after so much quiet. */
const QUIET_MS = { hot: 600, ready: 300, printing: 1500, silent: 3000 };
const MAX_SETTLING_MS = 10_000;
const READY = /\b(?:listening|ready|running (?:on|at)|started|serving|startup complete)\b/i;
const MAX_RAN = 5000;

interface Pass {
  watcher: Watcher;
  /** Undefined for a pass that speaks for nothing before it. */
  rebuild: Rebuild | undefined;
  /** Undefined for one that announces its end. */
  settles: { at: number; quietMs: number; latest: number } | undefined;
  failed: boolean;
  hadErrors: boolean;
  picks: boolean;
  ran: Map<string, { whole: boolean }>;
  /** The files that are listed as failed, with no report as yet. */
  recalled: Set<string>;
}

export interface RebuildEvents {
  /** Called before anything is judged, so that the errors above a sign count for the pass that it ends. */
  beforeSign(row: RunLine): void;
  /** A rebuild, but not a first pass, begins at this line. */
  begun(row: RunLine, isRestart: boolean): void;
  /** A watcher says that the program has failed, and waits. */
  crashed(row: RunLine): void;
  /** The totals of the pass that has just ended count the failures of an earlier one. */
  recalled(): void;
  publish(rebuild: Rebuild): void;
}

/** Follows the passes of one program's watchers. */
export class Rebuilds {
  /** The package whose script is running. */
  script: string | undefined;
  /** The test file whose report is being printed. jest names it only above its failures. */
  testFile: string | undefined;
  /** The watchers that have spoken, each with the package under which it first did. */
  private readonly known = new Map<Watcher, { script: string | undefined; passes: number }>();
  /** By tool. A restart has none. */
  private readonly open = new Map<string | undefined, Pass>();
  /** The watchers that could own all the errors that have no owner. One of them may yet speak up. */
  private claimants: Watcher[] | undefined;

  constructor(
    private readonly part: string | undefined,
    private readonly events: RebuildEvents,
  ) {}

  get settling(): boolean {
    return [...this.open.values()].some(({ settles }) => settles);
  }

  follow(row: RunLine): void {
    if (this.open.size > 0) this.settle(row.line.time);
    if (row.sign !== undefined) for (const watcher of WATCHERS) this.hear(watcher, row, row.sign);
    const restart = row.sign === undefined && row.text !== '' ? this.open.get(undefined)?.settles : undefined;
    if (!restart || restart.quietMs === QUIET_MS.ready) return;
    restart.quietMs = READY.test(row.text.slice(0, 500)) ? QUIET_MS.ready : QUIET_MS.printing;
    restart.at = Math.min(restart.latest, row.line.time + restart.quietMs);
  }

  /** The program has been started again, by its runner. */
  restart(row: RunLine): void {
    this.begin({ name: 'runner', samples: [] }, row, false);
  }

  /** Ends the passes that have fallen quiet. */
  settle(now: number): void {
    for (const [tool, { settles }] of this.open)
      if (settles && now >= settles.at) this.end(tool, Math.min(now, settles.at), false);
  }

  /** The tool that speaks for an error. With `isFinal`, the error counts against that tool's pass. */
  ownerOf({ text, kind, test }: ErrorEvent, isFinal: boolean): string | undefined {
    const able = WATCHERS.filter(({ owns }) =>
      owns === 'tests' ? kind === 'test' : kind !== 'test' && owns?.test(text),
    );
    const inPass = [...this.open.values()].filter(({ settles }) => !settles).map(({ watcher }) => watcher);
    const owner =
      able.find((watcher) => inPass.includes(watcher)) ??
      able.find((watcher) => this.known.has(watcher) || text.includes(`[${watcher.name}] `)) ??
      inPass.find(({ owns }) => kind === 'build' && able.length === 0 && owns !== 'tests');
    if (!isFinal) return owner?.name;
    const pass = this.open.get(owner?.name);
    if (pass) pass.hadErrors = true;
    if (test !== undefined) pass?.recalled.delete(test);
    if (pass && (owner || kind !== 'runtime')) pass.failed = true;
    if (!owner) this.claimants = (this.claimants ?? able).filter((watcher) => able.includes(watcher));
    return owner?.name;
  }

  private hear(watcher: Watcher, row: RunLine, sign: string): void {
    const tool = watcher.owns && watcher.name;
    const isOpen = this.open.has(tool) && !this.open.get(tool)!.settles;
    const starts = watcher.start?.test(sign);
    if (starts || (!isOpen && watcher.opens?.test(sign))) this.begin(watcher, row, !starts);
    const pass = this.open.get(tool);
    const failed = watcher.failed?.test(sign) ?? false;
    if (pass) {
      const file = watcher.ran?.exec(sign)?.[1];
      if (file) this.events.beforeSign(row);
      if (file && pass.ran.size < MAX_RAN)
        pass.ran.set(file, { whole: /\(\d+ tests?(?!.*skipped)/.test(sign) });
      if (file && pass.rebuild && !pass.rebuild.first && watcher.recalls?.test(sign)) pass.recalled.add(file);
      if (file && tool === 'jest') this.testFile = file;
      pass.picks ||= watcher.picks?.test(sign) ?? false;
      pass.failed ||= failed;
    }
    if (!watcher.end?.test(sign)) return;
    this.note(watcher);
    this.events.beforeSign(row);
    this.end(tool, row.line.time, true);
    if (failed && !tool) this.events.crashed(row);
  }

  private begin(watcher: Watcher, row: RunLine, mayBeFirst: boolean): void {
    const tool = watcher.owns && watcher.name;
    const { time } = row.line;
    const state = this.note(watcher);
    this.events.beforeSign(row);
    const first = mayBeFirst && state.passes === 1;
    // The same tool in another package has other files under the same names.
    const isForeign = mayBeFirst && state.script !== this.script;
    if (!tool && first && !this.open.has(tool)) return;
    // A pass that is overtaken has shown nothing, unless it had found errors already.
    const overtaken = this.open.get(tool);
    const kept = overtaken?.hadErrors || overtaken?.rebuild?.first ? undefined : overtaken?.rebuild;
    if (!kept) this.end(tool, time, false);
    const quietMs = tool ? QUIET_MS.hot : QUIET_MS.silent;
    const fallsQuiet = !tool || watcher.hot?.test(row.sign ?? '');
    const settles = fallsQuiet ? { at: time + quietMs, quietMs, latest: time + MAX_SETTLING_MS } : undefined;
    const begun: Rebuild = { part: this.part, tool, lineIndex: row.index, time, end: null };
    const rebuild = isForeign && tool ? undefined : (kept ?? (first ? { ...begun, first } : begun));
    this.open.set(tool, {
      watcher,
      rebuild,
      settles,
      failed: false,
      hadErrors: false,
      picks: false,
      ran: new Map(),
      recalled: new Set(),
    });
    if (!rebuild || kept) return;
    this.events.publish(rebuild);
    if (!tool) this.claimants = undefined;
    if (!first) this.events.begun(row, !tool);
  }

  private note(watcher: Watcher): { script: string | undefined; passes: number } {
    const state = this.known.get(watcher) ?? { script: undefined, passes: 0 };
    if (state.passes++ === 0) state.script = this.script;
    if (WATCHERS.includes(watcher)) this.known.set(watcher, state);
    return state;
  }

  private end(tool: string | undefined, time: number, announced: boolean): void {
    const pass = this.open.get(tool);
    this.open.delete(tool);
    if (tool === 'jest') this.testFile = undefined;
    if (!pass?.rebuild) return;
    const { watcher, rebuild, failed, picks, recalled } = pass;
    const ran = [...pass.ran].flatMap(([file, { whole }]) =>
      (whole || !picks) && !recalled.has(file) ? file : [],
    );
    if (recalled.size > 0) this.events.recalled();
    const listsTests = watcher.owns === 'tests' && (pass.ran.size > 0 || !rebuild.first);
    const outcome = failed ? 'failed' : announced ? 'clean' : 'unknown';
    const ended: Rebuild = { ...rebuild, end: { time, outcome, ...(listsTests && { ran }) } };
    this.events.publish(ended);
    if (rebuild.first || !this.claimants?.includes(watcher)) return;
    this.events.publish({ ...ended, tool: undefined });
    this.claimants = undefined;
  }
}
