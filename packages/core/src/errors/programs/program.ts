import { TASK } from '../../parsing/prefix.js';
import { pattern } from '../../pattern.js';
import type { Exit, Part } from '../../types.js';
import type { Facts } from '../facts.js';
import { MENTION } from '../formats/findings.js';
import type { Block } from '../fold/block.js';
import type { Lane } from '../fold/lane.js';
import type { Row } from '../row.js';
import { isFailure } from './exits.js';
import { Hints, LAST_LINES } from './hints.js';
import { Rebuilds } from './rebuilds.js';
import { BARE_SCRIPT, NEXT_FOLDER, NEXT_SCRIPT, RECAP, TESTS_END, TESTS_PASS } from './signs.js';
import { UP } from './start-up.js';
import { Tests } from './tests.js';
import { TOTALS } from './totals.js';

const PASSING_SUSPECTS = 200;
const FOLDER_AND_TASK = pattern`^([^@\s]\S*\/\S+) ${TASK}$`;

/** Who has said that a program ended. A crash report may be a child's, and a line behind its label may be its own. */
export type Witness = 'runner' | 'runner, restarting' | 'label' | 'watcher' | 'crash report';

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
  /** Where the errors begin that its latest lines have been. */
  private errorsFrom: number | undefined;
  /** The line of the latest totals that excused anything. */
  private lastPass = -1;
  private endedBy: Witness | undefined;

  constructor(
    readonly name: string | undefined,
    private readonly facts: Facts,
    private readonly lanes: () => Lane[],
  ) {
    this.folders = FOLDER_AND_TASK.exec(name ?? '')?.slice(1) ?? [];
    this.rebuilds = new Rebuilds(name, {
      beforeSign: (row) => this.closeBlocks(row),
      begun: (row, isRestart) => this.beginBuild(row, isRestart),
      crashed: ({ line }) => this.noteEnd('watcher', line.time, true),
      publish: (rebuild) => facts.addRebuild(rebuild),
    });
  }

  push(row: Row, lane: Lane): void {
    const { tag } = row;
    if (this.endedBy) this.noteLife(row);
    if (tag.isSign) this.hear(row, lane);
    // npm does not say when it leaves a folder.
    if (tag.beginsStep && !tag.isSign && this.name === undefined) this.folders = [];
    const passedFrom =
      tag.isSign || tag.isProgress
        ? this.tests.follow(row, tag.isSign ? row.said : '', this.errorsFrom ?? row.index)
        : undefined;

    const open = lane.block;
    lane.push(row);
    if (!tag.isSign) this.rebuilds.noteOutput(row);
    const { block } = lane;
    this.errorsFrom = row.taken ? (this.errorsFrom ?? row.index) : undefined;
    if (block && block !== open) this.noteBlock(block);
    if (tag.weight > 0 && (!row.taken || (block?.start === row && block.role === 'aside')))
      this.hints.addComplaint(row);
    if (passedFrom !== undefined && this.lastError > this.lastPass) {
      if (this.lastError >= passedFrom || tag.isSign) this.facts.addPassedTests(passedFrom, row, this);
      if (tag.isSign) this.lastPass = row.index;
    }
    if (tag.looks === 'sequel' && row.taken && row.text.startsWith('Node.js v'))
      this.noteEnd('crash report', row.line.time, true);
  }

  /** Takes a block that has ended. */
  add(block: Block): void {
    if (block.role === 'suspect') this.hints.addSuspect(block);
    else if (block.role !== 'aside') this.facts.addBlock(block, this);
  }

  /** It is said, on a line, to have ended. */
  exit(exit: Exit, { index, line }: Row, witness: Witness): void {
    const status = exit.signal ?? exit.code?.toString() ?? null;
    if (this.hasExited) {
      if (this.down) this.down.exit ??= status;
      return;
    }
    this.end(exit, index, line.time, false);
    this.noteEnd(witness, line.time, isFailure(exit) || (exit.stopped && this.down !== null), status);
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
    const failed = isFailure(exit);
    for (const lane of this.lanes()) lane.close(failed);
    // Clean-up may print much after a program's last words on stderr.
    const lastWords = failed && this.lastLines().findLast(({ line }) => line.source === 'stderr');
    if (lastWords && !lastWords.taken && lastWords.tag.isOutput && !lastWords.tag.declared)
      this.hints.addComplaint(lastWords);
    // Those of a run that passes are what the next failure is compared with.
    if (!exit.stopped || exit.code !== 0) this.publishHints(failed ? undefined : PASSING_SUSPECTS);
    if (failed)
      this.facts.addEnding(exit, this.lastLines().slice(-LAST_LINES), { index, time, endsRun }, this);
    this.rebuilds.settle(Infinity);
    if (!exit.stopped) this.rebuilds.noteExit(failed, time);
  }

  private noteBlock(block: Block): void {
    block.inTests = this.tests.areRunning;
    if (block.role === 'summary') this.publishHints();
    else if (!block.role || block.role === 'request') this.lastError = block.index;
  }

  private publishHints(most?: number): void {
    const { complaints, suspects } = this.hints.take(most);
    for (const block of suspects)
      if (block.format !== MENTION || !block.start.taken) this.facts.addBlock(block, this);
    const around = complaints.length > 0 ? this.lastLines() : [];
    for (const row of complaints)
      if (!row.taken || row.tag.format?.role === 'aside') this.facts.addComplaint(row, around, this);
  }

  private hear(row: Row, lane: Lane): void {
    const { said, index } = row;
    this.facts.flushRepeats();
    this.rebuilds.hear(row, said);
    if (TOTALS.test(said)) this.rebuilds.noteTotals(said, row.line.time);
    else if (said !== 'OK' && (TESTS_PASS.test(said) || TESTS_END.test(said)))
      this.rebuilds.noteTotals('', row.line.time);
    const moves = NEXT_FOLDER.exec(said);
    if (moves) {
      this.closeBlocks(row);
      const folder = moves[1] ?? moves[2];
      this.folders = folder === undefined ? this.folders.slice(0, -1) : [...this.folders.slice(-20), folder];
    }
    if (BARE_SCRIPT.test(said)) this.rebuilds.script = `on line ${index}`;
    const script = NEXT_SCRIPT.exec(said)?.[1];
    if (script === undefined && !RECAP.test(said)) return;
    lane.close();
    this.recapFrom = script === undefined ? index : Infinity;
    if (script === undefined) return;
    this.rebuilds.script = script;
    this.tests.reset();
  }

  private noteEnd(witness: Witness, time: number, isDown: boolean, exit: string | null = null): void {
    this.endedBy = witness;
    this.down = isDown ? { time, exit } : null;
    if (isDown) this.rebuilds.noteCrash(time);
  }

  /** A program that goes on printing is up. Only a runner's word or its own shows that it was started again. */
  private noteLife(row: Row): void {
    const { endedBy } = this;
    const { isSign, format, indent } = row.tag;
    const isScript = isSign && this.hasExited && NEXT_SCRIPT.test(row.text);
    if (!isScript && (endedBy === 'watcher' || isSign || format || indent !== 0)) return;
    const isBack = endedBy === 'runner, restarting' || (endedBy === 'runner' && UP.test(row.head));
    if (isBack || isScript || (this.hasExited && row.text.endsWith(' restarted'))) this.rebuilds.restart(row);
    else if (endedBy === 'runner') this.down = null;
    else this.endedBy = void (this.down = null);
  }

  /** A block on another stream may go on after a sign, unless it is older than the build. */
  private closeBlocks({ line }: Row): void {
    for (const lane of this.lanes()) {
      const start = lane.block?.start;
      if (start && (start.line.source === line.source || start.index < this.buildStart)) lane.close();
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
    return this.lanes()
      .flatMap(({ above }) => above.slice(-100))
      .filter(({ index, tag }) => index >= this.buildStart && tag.indent >= 0)
      .sort((a, b) => a.index - b.index);
  }
}
