import type { RunLine } from '../../parsing/line-parser.js';
import { TASK } from '../../parsing/prefix-shapes.js';
import { pattern } from '../../pattern.js';
import type { ErrorEvent, Exit, Part, ProjectFiles, Rebuild } from '../../types.js';
import { relocate } from '../describing/relocate.js';
import { indentOf, type Block } from '../folding/block.js';
import type { BlockBuilder } from '../folding/block-builder.js';
import { Build } from '../grouping/build.js';
import { isFailure } from './exits.js';
import { Rebuilds } from './rebuilds.js';
import { NEXT_FOLDER, NEXT_SCRIPT, RECAP } from './signs.js';
import { isSurvivable, TestOutput } from './test-output.js';
import { TESTS_BEGIN } from './test-signs.js';

const FOLDER_AND_TASK = pattern`^([^@\s]\S*\/\S+) ${TASK}$`;
/** Output that follows an exit more closely is the rest of what the program had printed. */
const RESTART_MS = 500;

/** What a program shares with the others of its run. */
export interface Surroundings {
  cwd: string | undefined;
  files: ProjectFiles | undefined;
  keepLevels: boolean;
  buildersOf(program: Program): BlockBuilder[];
  /** Whether an error that was found outside the program explains its failure. */
  isExplained(program: Program): boolean;
  publish(event: ErrorEvent): void;
  publishRebuild(rebuild: Rebuild): void;
  withdraw(count: number): void;
}

/** One part of a run, or all that has no prefix: its builds, its tests, and whether it is up. */
export class Program {
  down: Part['down'] = null;
  build: Build;
  readonly rebuilds: Rebuilds;
  /** A block on another stream may still be open when a rebuild is announced. */
  private previousBuild: Build | undefined;
  private readonly tests = new TestOutput();
  /** The folders that it has said it entered. pnpm's label is one. */
  private folders: string[];
  /** Who has said that it ended. A crash report alone may be a child's. */
  private endedBy: { teller: 'runner' | 'watcher' | 'itself'; time: number } | undefined;

  constructor(
    readonly name: string | undefined,
    private readonly run: Surroundings,
  ) {
    this.folders = FOLDER_AND_TASK.exec(name ?? '')?.slice(1) ?? [];
    this.build = this.newBuild(0);
    this.rebuilds = new Rebuilds(name, {
      beforeSign: (row) => this.closeBlocks(row),
      begun: (row, isRestart) => this.beginBuild(row, isRestart),
      recalled: () => this.build.dropSummaries(),
      crashed: ({ line }) => this.noteEnd('watcher', line.time, true),
      publish: run.publishRebuild,
    });
  }

  get waiting(): boolean {
    return this.build.waiting || this.previousBuild?.waiting === true || this.rebuilds.settling;
  }

  push(row: RunLine, builder: BlockBuilder): void {
    const { sign } = row;
    if (this.endedBy) this.noteLife(row);
    this.rebuilds.follow(row);
    if (sign !== undefined) this.hear(sign, row, builder);
    const passed = this.run.keepLevels ? undefined : this.tests.follow(row);
    if (passed) this.excuseOpenBlocks(row.line.time);
    const open = builder.block;
    builder.push(row);
    if (builder.block && builder.block !== open && !this.run.keepLevels)
      builder.block.byTest = this.tests.printed(builder.block);
    // Where a symptom is one line, the wait for its cause begins at once.
    if (builder.block?.role === 'response' && !builder.block.format.until) builder.close();
    if (row.complains && !row.taken) this.build.complaints.add(row);
    if (passed === 'all')
      this.run.withdraw(this.build.withdraw((error) => this.tests.logged(error, row.line.time)));
    if (row.taken && row.text.startsWith('Node.js v')) this.noteEnd('itself', row.line.time, true);
  }

  add(block: Block): void {
    if (block.byTest && isSurvivable(block)) this.run.withdraw(1);
    this.buildOf(block).add(block, () => this.lastLines(block.last.index));
  }

  buildOf(block: Block): Build {
    return block.start.index < this.build.start ? (this.previousBuild ?? this.build) : this.build;
  }

  /** Publishes the symptoms whose cause has not come. */
  settle(now: number): void {
    this.previousBuild?.settle(now);
    this.build.settle(now);
  }

  /** Its runner says, on line `index`, that it has ended. */
  exit(exit: Exit, index: number, time: number): void {
    if (this.endedBy?.teller === 'runner') {
      if (this.down) this.down.exit ??= statusOf(exit);
      return;
    }
    this.end(exit, index, time, false);
    this.noteEnd('runner', time, isFailure(exit) || (exit.stopped && this.down !== null), statusOf(exit));
  }

  /** The whole run has ended, after `count` lines. */
  finish(exit: Exit, count: number, now: number): void {
    if (this.endedBy?.teller !== 'runner') this.end(exit, count, now, true);
    if (this.name === undefined || (this.endedBy?.teller === 'itself' && exit.code === 0)) this.down = null;
  }

  private end(exit: Exit, index: number, time: number, endsRun: boolean): void {
    const failed = isFailure(exit);
    for (const builder of this.run.buildersOf(this)) builder.close(failed);
    if (failed) this.build.fail(exit, this.lastLines(index - 1), time, endsRun);
    this.settle(Infinity);
    this.rebuilds.settle(Infinity);
    this.build.provisional.close();
    // Totals may be those of one package among many, so the tests have only all run when their program has ended.
    if (!this.tests.reported || exit.stopped) return;
    const end = { time, outcome: failed ? ('unknown' as const) : ('clean' as const) };
    this.run.publishRebuild({ part: this.name, first: true, lineIndex: 0, time, end });
  }

  private hear(sign: string, row: RunLine, builder: BlockBuilder): void {
    const script = NEXT_SCRIPT.exec(sign)?.[1];
    const recaps = RECAP.test(sign);
    const moves = NEXT_FOLDER.exec(sign);
    if (moves) {
      this.closeBlocks(row);
      const folder = moves[1] ?? moves[2];
      this.folders = folder === undefined ? this.folders.slice(0, -1) : [...this.folders.slice(-20), folder];
    }
    if (script === undefined && !recaps && !TESTS_BEGIN.test(sign)) return;
    if (script !== undefined || recaps) builder.close();
    // What came before these is no test's output.
    if (builder.block || this.build.provisional.events.length > 0) this.build.provisional.end();
    if (recaps) this.build.places.recap(row.index);
    if (script === undefined) return;
    this.rebuilds.script = script;
    this.tests.reset();
  }

  /** A test's output may be on the other stream than its result. */
  private excuseOpenBlocks(now: number): void {
    for (const { block } of this.run.buildersOf(this)) {
      if (!block || !isSurvivable(block)) continue;
      const text = [...block.excerpt.lines(), ...block.held.map((row) => row.text), ''].join('\n');
      block.byTest ||= this.tests.logged({ lineIndex: block.index, time: block.start.line.time, text }, now);
    }
  }

  private noteEnd(
    teller: 'runner' | 'watcher' | 'itself',
    time: number,
    down: boolean,
    exit: string | null = null,
  ): void {
    this.endedBy = { teller, time };
    this.down = down ? { time, exit } : null;
  }

  private noteLife(row: RunLine): void {
    const { teller, time } = this.endedBy!;
    if (teller === 'watcher' || row.sign !== undefined || row.reading.format || indentOf(row.text) !== 0) {
      if (teller !== 'runner' || !NEXT_SCRIPT.test(row.text)) return;
    }
    if (teller === 'itself') this.endedBy = void (this.down = null);
    else if (row.line.time - time >= RESTART_MS || row.text.endsWith(' restarted'))
      this.rebuilds.restart(row);
  }

  private closeBlocks({ line }: RunLine): void {
    for (const builder of this.run.buildersOf(this)) {
      const start = builder.block?.start;
      if (start && (start.line.source === line.source || start.index < this.build.start)) builder.close();
    }
  }

  private beginBuild({ index }: RunLine, isRestart: boolean): void {
    if (isRestart) this.endedBy = void (this.down = null);
    this.previousBuild?.settle(Infinity);
    this.build.provisional.close();
    this.previousBuild = this.build;
    this.build = this.newBuild(index);
    this.tests.reset();
  }

  private newBuild(start: number): Build {
    const build = new Build(start, this.run.cwd, {
      publish: this.run.publish,
      isExplained: () => this.run.isExplained(this),
      locate: (event) => {
        const origin = { part: this.name, folder: this.folders.at(-1), script: this.rebuilds.script };
        return relocate(event, origin, this.run.cwd, this.run.files);
      },
      attribute: (event, block, isFinal) => {
        const part = this.name ?? block?.start.line.part;
        const tool = this.rebuilds.ownerOf(event, isFinal);
        const test = event.kind === 'test' ? (this.rebuilds.testFile ?? event.test) : undefined;
        return Object.assign({}, event, part && { part }, tool && { tool }, test && { test });
      },
    });
    if (this.run.keepLevels) build.provisional.close();
    return build;
  }

  private lastLines(end: number): RunLine[] {
    const start = end < this.build.start ? (this.previousBuild?.start ?? 0) : this.build.start;
    return this.run
      .buildersOf(this)
      .flatMap(({ history }) => history.trailing((row) => row.index >= start))
      .filter((row) => row.index <= end && indentOf(row.text) >= 0)
      .sort((a, b) => a.index - b.index);
  }
}

function statusOf({ code, signal }: Exit): string | null {
  return signal ?? (code === null ? null : String(code));
}
