import type { ErrorEvent, Exit, Line, OutputBatch, Rebuild, Source } from '../types.js';
import { indentOf, type Block } from './folding/block.js';
import { History, type RunLine } from './folding/history.js';
import { BlockBuilder, SILENCE_MS } from './folding/block-builder.js';
import { Build, WAIT_MS } from './grouping/build.js';
import { LAST_LINES } from './grouping/last-words.js';
import { readLine } from '../parsing/reading.js';
import { isSurvivable, tellsOfPass, TestRuns } from './parts/test-output.js';
import { WatcherSigns, type Sign } from './parts/watchers.js';

export type ErrorFindings = Pick<OutputBatch, 'errors' | 'openErrors' | 'rebuilds' | 'parts' | 'withdrawn'>;

/** So many programs can share one stream before their tags are forgotten. */
const MAX_LANES = 64;

interface Stream {
  lanes: Map<string, BlockBuilder>;
  latest: BlockBuilder | undefined;
  latestTag: string;
}

/** Folds the lines of one run into error events, and notices the rebuilds of watchers. */
export class ErrorDetector {
  private readonly cwd: string | undefined;
  private readonly keepLevels: boolean;
  private readonly streams: Partial<Record<Source, Stream>> = {};
  private readonly inUse: Stream[] = [];
  private readonly history = new History();
  private readonly signs = new WatcherSigns();
  private readonly tests = new TestRuns();
  private build: Build;
  /** A block on another stream may still be open when a rebuild is announced. */
  private previousBuild: Build | undefined;
  private errors: ErrorEvent[] = [];
  private rebuilds: Rebuild[] = [];
  private count = 0;

  /** Files inside `cwd` are given relative to it. With `keepLevels`, no line's level is changed, and each of level `error` counts. */
  constructor(options: { cwd?: string; keepLevels?: boolean } = {}) {
    this.cwd = options.cwd?.replace(/(?<=.)[/\\]$/, '');
    this.keepLevels = options.keepLevels ?? false;
    this.build = this.newBuild(0);
  }

  /** Takes every line of the run in order. It may correct the level of this line and of those just before it. */
  push(line: Line): void {
    const reading = readLine(line.text);
    const row: RunLine = { line, index: this.count++, text: reading.text, reading, taken: false };
    const lane = this.laneFor(row);
    const sign = this.signs.read(
      reading.tag,
      reading.declared === 'error' ? reading.text : reading.message || reading.text,
    );
    if (sign) this.follow(sign, row, lane);
    if (tellsOfPass(row.text)) this.excusePassedTest(reading.tag);
    this.history.add(row);
    const open = lane.block;
    lane.push(row);
    if (lane.block && lane.block !== open && !this.keepLevels)
      lane.block.byTest = this.tests.printed(lane.block);
    // A symptom is one line, and the wait for its cause begins at once.
    if (lane.block?.role === 'response') lane.close();
    if (sign === 'tests pass') this.build.excuseTests(reading.tag);
  }

  /** What was found since the previous call. */
  drain(now: number): ErrorFindings {
    const openErrors: ErrorEvent[] = [];
    for (const lane of this.lanes()) {
      lane.expire(now, lane.block?.role === 'summary' ? WAIT_MS : SILENCE_MS);
      const event = lane.block && this.buildOf(lane.block).preview(lane.block);
      if (event) openErrors.push(event);
    }
    if (openErrors.length === 0) this.settle(now);
    this.build.provisional.expire(now, this.count);
    openErrors.push(...this.build.provisional.events);
    const findings = {
      errors: this.errors.sort(byLine),
      openErrors: openErrors.sort(byLine),
      rebuilds: this.rebuilds,
      parts: [],
      withdrawn: 0,
    };
    this.errors = [];
    this.rebuilds = [];
    return findings;
  }

  finish(exit: Exit, now: number): ErrorFindings {
    const failed =
      !exit.stopped && exit.signal !== 'SIGPIPE' && (exit.signal !== null || (exit.code ?? 0) !== 0);
    for (const lane of this.lanes()) {
      // What a dying program prints after its trace is the rest of the message.
      if (
        failed &&
        lane.block?.current.kind === 'trace' &&
        lane.block.held.some((row) => indentOf(row.text) >= 0)
      )
        lane.block.adoptHeld();
      lane.close();
    }
    if (failed) this.build.fail(exit, this.lastLines(this.count), now);
    this.settle(Infinity);
    this.build.provisional.end();
    return this.drain(now);
  }

  /** Whether a later `drain` may give an error even if no line is pushed. */
  get waiting(): boolean {
    const builds = [this.build, this.previousBuild];
    return (
      builds.some((build) => build?.waiting) || this.lanes().some((lane) => lane.block?.role === 'summary')
    );
  }

  private follow(sign: Sign, row: RunLine, lane: BlockBuilder): void {
    const { tag } = row.reading;
    const { provisional, places } = this.build;
    if (sign !== 'next script') this.tests.note(tag, sign === 'tests begin');
    if (sign === 'tests pass' && !provisional.ended) this.excusePassedTest(tag);
    if (sign === 'tests pass' || sign === 'tests end') return;
    if (sign !== 'tests begin') lane.close();
    // What came before these is no test's output.
    if (lane.block || provisional.events.length > 0) provisional.end();
    if (sign === 'recap') places.recap(row.index);
    if (sign === 'rebuild') this.beginBuild(row);
  }

  /** A test's output may be on the other stream than its result. */
  private excusePassedTest(tag: string): void {
    if (this.keepLevels) return;
    for (const stream of this.inUse) {
      const block = stream.latest?.block;
      if (block?.start.reading.tag === tag && isSurvivable(block)) block.byTest = true;
    }
  }

  private beginBuild({ line, index }: RunLine): void {
    for (const lane of this.lanes()) {
      const start = lane.block?.start;
      if (start && (start.line.source === line.source || start.index < this.build.start)) lane.close();
    }
    this.previousBuild?.settle(Infinity);
    this.build.provisional.end();
    this.previousBuild = this.build;
    this.build = this.newBuild(index);
    this.rebuilds.push({ lineIndex: index, time: line.time, end: { time: line.time, outcome: 'unknown' } });
  }

  private settle(now: number): void {
    this.previousBuild?.settle(now);
    this.build.settle(now);
  }

  private buildOf(block: Block): Build {
    return block.start.index < this.build.start ? (this.previousBuild ?? this.build) : this.build;
  }

  private newBuild(start: number): Build {
    const build = new Build(start, this.cwd, (event) => this.errors.push(event));
    if (this.keepLevels) build.provisional.end();
    return build;
  }

  private newStream(): Stream {
    const stream: Stream = { lanes: new Map(), latest: undefined, latestTag: '' };
    this.inUse.push(stream);
    return stream;
  }

  private laneFor({ line, reading: { tag, text } }: RunLine): BlockBuilder {
    const stream = (this.streams[line.source] ??= this.newStream());
    const { lanes, latest } = stream;
    // A logger's own `[db]` looks like a runner's tag, but the trace under it has none.
    if (latest && (tag === stream.latestTag || (tag === '' && (latest.block || indentOf(text) !== 0))))
      return latest;
    let lane = lanes.get(tag);
    if (!lane && stream.latestTag === '' && latest?.block?.expectsMore) return latest;
    if (!lane) {
      for (const [oldTag, old] of lanes) {
        if (lanes.size < MAX_LANES) break;
        old.close();
        lanes.delete(oldTag);
      }
      lane = new BlockBuilder(this.keepLevels, (block: Block) =>
        this.buildOf(block).add(block, () => this.lastLines(block.last.index)),
      );
      lanes.set(tag, lane);
    }
    stream.latestTag = tag;
    return (stream.latest = lane);
  }

  private lanes(): BlockBuilder[] {
    return this.inUse.flatMap((stream) => [...stream.lanes.values()]);
  }

  private lastLines(end: number): RunLine[] {
    const start = end < this.build.start ? (this.previousBuild?.start ?? 0) : this.build.start;
    const lines = this.history.trailing((row) => row.index >= start);
    return lines.filter((row) => row.index <= end && indentOf(row.text) >= 0).slice(-LAST_LINES);
  }
}

function byLine(a: ErrorEvent, b: ErrorEvent): number {
  return Number(a.fromExit ?? false) - Number(b.fromExit ?? false) || (a.lineIndex ?? 0) - (b.lineIndex ?? 0);
}
