import { TASK } from '../../parsing/prefix.js';
import { pattern } from '../../pattern.js';
import type { Exit, Part } from '../../types.js';
import type { Facts } from '../facts.js';
import { MENTION } from '../formats/findings.js';
import type { Block } from '../fold/block.js';
import type { BlockBuilder } from '../fold/builder.js';
import type { Row } from '../row.js';
import { isFailure, isUnknown } from './exits.js';
import { Hints, LAST_LINES } from './hints.js';
import { Rebuilds } from './rebuilds.js';
import { BARE_SCRIPT, NEXT_FOLDER, NEXT_SCRIPT, RECAP, TESTS_END, TESTS_PASS } from './lifecycle.js';
import { SERVER_IS_UP } from './start-up.js';
import { Tests } from './tests.js';
import { TOTALS } from './totals.js';

const PASSING_SUSPECTS = 200;
const FOLDER_AND_TASK = pattern`^([^@\s]\S*\/\S+) ${TASK}$`;

/** Who reported that a program ended. A crash report may be a child's, and a `label` line may be the program's own. */
export type ExitReporter = 'runner' | 'runner, restarting' | 'label' | 'watcher' | 'crash report';

/** One part of a run, or all that has no prefix: its builds, its tests, and whether it is up. */
export class Program {
  down: Part['down'] = null;
  readonly rebuilds: Rebuilds;
  readonly tests: Tests = new Tests();
  /** The folders that it has said it entered. pnpm's label is one. */
  folders: string[];
  /** From this line on, its tool repeats what it has reported. */
  recapFrom = Infinity;
  /** The latest line on which an error of its current build began. */
  lastError = -1;
  private hints = new Hints();
  private buildStart = 0;
  /** If its latest lines all belong to errors, the first of those lines. */
  private errorsFrom: number | undefined;
  /** The latest line of totals that was recorded as a `passed` hint. */
  private lastPass = -1;
  private hasSummary = false;
  private endedBy: ExitReporter | undefined;

  constructor(
    readonly name: string | undefined,
    private readonly facts: Facts,
    private readonly builders: () => BlockBuilder[],
  ) {
    this.folders = FOLDER_AND_TASK.exec(name ?? '')?.slice(1) ?? [];
    this.rebuilds = new Rebuilds(name, {
      beforeLifecycle: (row) => this.closeBlocks(row),
      begun: (row, isRestart) => this.beginBuild(row, isRestart),
      crashed: ({ line }) => this.noteEnd('watcher', line.time, true),
      publish: (rebuild) => facts.addRebuild(rebuild),
    });
  }

  push(row: Row, builder: BlockBuilder): void {
    const { tag } = row;
    if (this.endedBy) this.noteOutputAfterEnd(row);
    if (tag.isLifecycle) this.readLifecycle(row, builder);
    // npm does not say when it leaves a folder.
    if (tag.beginsStep && !tag.isLifecycle && this.name === undefined) this.folders = [];
    const passedFrom =
      tag.isLifecycle || tag.isProgress
        ? this.tests.follow(row, tag.isLifecycle ? row.lifecycleText : '', this.errorsFrom ?? row.index)
        : undefined;

    const open = builder.block;
    builder.push(row);
    if (!tag.isLifecycle) this.rebuilds.noteOutput(row);
    const { block } = builder;
    this.errorsFrom = row.inBlock ? (this.errorsFrom ?? row.index) : undefined;
    if (block && block !== open) this.noteBlock(block);
    if (tag.weight > 0 && (!row.inBlock || (block?.start === row && block.role === 'ignored')))
      this.hints.addComplaint(row);
    if (passedFrom !== undefined && this.lastError > this.lastPass) {
      if (this.lastError >= passedFrom || tag.isLifecycle) this.facts.addPassedTests(passedFrom, row, this);
      if (tag.isLifecycle) this.lastPass = row.index;
    }
    if (tag.looks === 'continuation' && row.inBlock && row.text.startsWith('Node.js v'))
      this.noteEnd('crash report', row.line.time, true);
  }

  /** Takes a block that has ended. */
  add(block: Block): void {
    if (block.role === 'suspect') this.hints.addSuspect(block);
    else if (block.role !== 'ignored') this.facts.addBlock(block, this);
  }

  /** A line reports that the program has exited. */
  exit(exit: Exit, { index, line }: Row, reporter: ExitReporter): void {
    const status = exit.signal ?? exit.code?.toString() ?? null;
    if (this.hasExited) {
      if (this.down) this.down.exit ??= status;
      return;
    }
    this.end(exit, index, line.time, false);
    this.noteEnd(reporter, line.time, isFailure(exit) || (exit.stopped && this.down !== null), status);
  }

  /** The whole run has ended, after `count` lines. */
  finish(exit: Exit, count: number, now: number): void {
    if (!this.hasExited) this.end(exit, count, now, true);
    if (this.name === undefined || (this.endedBy === 'crash report' && exit.code === 0)) this.down = null;
  }

  private get hasExited(): boolean {
    return this.endedBy !== undefined && this.endedBy !== 'watcher' && this.endedBy !== 'crash report';
  }

  private end(exit: Exit, index: number, time: number, endsRun: boolean): void {
    const isHidden = endsRun && isUnknown(exit);
    // Where the exit is hidden, errors are ranked as if they had ended the run.
    const failed = isHidden ? this.lastError >= 0 || this.hasSummary : isFailure(exit);
    for (const builder of this.builders()) builder.close(failed);
    // Clean-up may print much after a program's last words on stderr.
    const lastStderr = failed && this.lastLines().findLast(({ line }) => line.source === 'stderr');
    if (lastStderr && !lastStderr.inBlock && lastStderr.tag.isOutput && !lastStderr.tag.declared)
      this.hints.addComplaint(lastStderr);
    // A passing run's hints are stored too, so that the next failure can be compared with them.
    if (!exit.stopped || exit.code !== 0) this.publishHints(failed ? undefined : PASSING_SUSPECTS);
    if (failed)
      this.facts.addEnding(
        exit,
        this.lastLines().slice(-LAST_LINES),
        { index, time, endsRun, isHidden },
        this,
      );
    this.rebuilds.settle(Infinity);
    if (!exit.stopped) this.rebuilds.noteExit(isHidden ? 'unknown' : failed ? 'failed' : 'clean', time);
  }

  private noteBlock(block: Block): void {
    block.inTests = this.tests.areRunning;
    this.hasSummary ||= block.role === 'summary';
    if (block.role === 'summary') this.publishHints();
    else if (!block.role || block.role === 'request') this.lastError = block.index;
  }

  private publishHints(most?: number): void {
    const { complaints, suspects } = this.hints.take(most);
    for (const block of suspects)
      if (block.format !== MENTION || !block.start.inBlock) this.facts.addBlock(block, this);
    const around = complaints.length > 0 ? this.lastLines() : [];
    for (const row of complaints)
      if (!row.inBlock || row.tag.format?.role === 'ignored') this.facts.addComplaint(row, around, this);
  }

  private readLifecycle(row: Row, builder: BlockBuilder): void {
    const { lifecycleText, index } = row;
    this.facts.flushRepeats();
    this.rebuilds.readLifecycle(row, lifecycleText);
    if (TOTALS.test(lifecycleText)) this.rebuilds.noteTotals(lifecycleText, row.line.time);
    else if (lifecycleText !== 'OK' && (TESTS_PASS.test(lifecycleText) || TESTS_END.test(lifecycleText)))
      this.rebuilds.noteTotals('', row.line.time);
    const moves = NEXT_FOLDER.exec(lifecycleText);
    if (moves) {
      this.closeBlocks(row);
      const folder = moves[1] ?? moves[2];
      this.folders = folder === undefined ? this.folders.slice(0, -1) : [...this.folders.slice(-20), folder];
    }
    if (BARE_SCRIPT.test(lifecycleText)) this.rebuilds.script = `on line ${index}`;
    const script = NEXT_SCRIPT.exec(lifecycleText)?.[1];
    if (script === undefined && !RECAP.test(lifecycleText)) return;
    builder.close();
    this.recapFrom = script === undefined ? index : Infinity;
    if (script === undefined) return;
    this.rebuilds.script = script;
    this.tests.reset();
  }

  private noteEnd(reporter: ExitReporter, time: number, isDown: boolean, exit: string | null = null): void {
    this.endedBy = reporter;
    this.down = isDown ? { time, exit } : null;
    if (isDown) this.rebuilds.noteCrash(time);
  }

  /** A program that prints again is up. It has restarted only if its runner says so, or it prints a line like `ready`. */
  private noteOutputAfterEnd(row: Row): void {
    const { endedBy } = this;
    const { isLifecycle, format, indent } = row.tag;
    const isScript = isLifecycle && this.hasExited && NEXT_SCRIPT.test(row.text);
    if (!isScript && (endedBy === 'watcher' || isLifecycle || format || indent !== 0)) return;
    const isBack =
      endedBy === 'runner, restarting' || (endedBy === 'runner' && SERVER_IS_UP.test(row.clipped));
    if (isBack || isScript || (this.hasExited && row.text.endsWith(' restarted'))) this.rebuilds.restart(row);
    else if (endedBy === 'runner') this.down = null;
    else this.endedBy = void (this.down = null);
  }

  /** Ends the blocks on a lifecycle line's stream. Those on another stream stay open, unless they predate the build. */
  private closeBlocks({ line }: Row): void {
    for (const builder of this.builders()) {
      const start = builder.block?.start;
      if (start && (start.line.source === line.source || start.index < this.buildStart)) builder.close();
    }
    this.facts.flushRepeats();
  }

  private beginBuild({ index }: Row, isRestart: boolean): void {
    if (isRestart) this.endedBy = void (this.down = null);
    [this.buildStart, this.recapFrom, this.lastError] = [index, Infinity, -1];
    this.hints = new Hints();
    this.tests.reset();
  }

  /** The latest lines of its current build that are not blank. */
  private lastLines(): Row[] {
    return this.builders()
      .flatMap(({ above }) => above.slice(-100))
      .filter(({ index, tag }) => index >= this.buildStart && tag.indent >= 0)
      .sort((a, b) => a.index - b.index);
  }
}
