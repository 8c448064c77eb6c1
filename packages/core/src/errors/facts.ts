import { isHint } from '../batch.js';
import type { ErrorEvent, Exit, OutputBatch, ProjectFiles, Rebuild, Traits } from '../types.js';
import { describe, type Description } from './describe/describe.js';
import { fingerprintError, hash } from './fingerprint.js';
import type { Block } from './fold/block.js';
import { bareRequestIn } from './formats/requests.js';
import type { MaskedCwd } from './places/masked-cwd.js';
import { parseFrame } from './places/frames.js';
import { isTestFile, relativePath } from './places/paths.js';
import { relocate } from './places/relocate.js';
import { describeComplaint, describeEnding } from './programs/hints.js';
import type { Rebuilds } from './programs/rebuilds.js';
import { TEST_PASSED } from './programs/lifecycle.js';
import type { Row } from './row.js';
import { KEY_NUMBERS } from './template.js';

/** What is known of the program that printed a block. */
interface ProgramState {
  name: string | undefined;
  folders: string[];
  recapFrom: number;
  lastError: number;
  rebuilds: Rebuilds;
}

/** After this many errors in a run, only the last of a batch's duplicates is described, for speed. */
const FLOOD_ERRORS = 1000;

/** Turns blocks into facts, and gathers them for the next batch. A fact is never revised. */
export class Facts {
  private batch: Pick<OutputBatch, 'errors' | 'hints' | 'rebuilds'> = { errors: [], hints: [], rebuilds: [] };
  private readonly repeats = new Map<
    string | number,
    { block: Block; program: ProgramState; earlier: NonNullable<ErrorEvent['repeats']> }
  >();
  private readonly previews = new WeakMap<Block, { last: Row; event: ErrorEvent }>();
  private count = 0;

  constructor(
    private readonly folder: MaskedCwd,
    private readonly files: ProjectFiles | undefined,
  ) {}

  addBlock(block: Block, program: ProgramState): void {
    const key = ++this.count > FLOOD_ERRORS ? repeatKey(block) : undefined;
    if (key === undefined) return this.add(this.eventOf(block, program), program);
    const known = this.repeats.get(key);
    if (block.rows.length === 1) block.start.detach();
    if (!known) return void this.repeats.set(key, { block, program, earlier: [] });
    known.earlier.push({ lineIndex: known.block.index, time: known.block.start.line.time });
    known.block = block;
  }

  /** Call it before anything changes that an error's description uses, such as its program's folder or build. */
  flushRepeats(): void {
    for (const { block, program, earlier } of this.repeats.values()) {
      const event = this.eventOf(block, program);
      if (earlier.length > 0) event.repeats = earlier;
      this.add(event, program);
    }
    this.repeats.clear();
  }

  addComplaint(row: Row, around: readonly Row[], program: ProgramState): void {
    const traits: Traits = {
      role: 'complaint',
      format: row.tag.level,
      from: row.index,
      to: row.index,
      step: row.step,
    };
    this.add(this.toEvent(describeComplaint(row, around, this.folder.cwd), traits, program, row), program);
  }

  addEnding(
    exit: Exit,
    last: readonly Row[],
    at: { index: number; time: number; endsRun: boolean; isHidden: boolean },
    program: ProgramState,
  ): void {
    const traits: Traits = {
      role: 'exit',
      format: exit.signal ?? 'code',
      from: last[0]?.index ?? at.index,
      to: at.index,
      step: last.at(-1)?.step ?? 0,
    };
    const ending = {
      ...describeEnding(at.isHidden ? undefined : exit, last, at.time, this.folder.cwd),
      fromExit: at.endsRun,
    };
    this.batch[program.lastError < 0 && !at.isHidden ? 'errors' : 'hints'].push(
      this.toEvent(ending, traits, program),
    );
  }

  /** The tests that began on line `from` have passed, as `totals` says. */
  addPassedTests(from: number, totals: Row, program: ProgramState): void {
    const traits: Traits = {
      role: 'passed',
      format: String(from),
      from,
      to: totals.index,
      step: totals.step,
    };
    const place = { file: null, line: null, column: null, code: null };
    const test = TEST_PASSED.exec(totals.clipped)?.groups?.test;
    const said = {
      test,
      message: 'Tests passed',
      text: totals.clipped,
      lineIndex: totals.index,
      time: totals.line.time,
    };
    this.add(this.toEvent({ ...place, ...said }, traits, program, totals), program);
  }

  addRebuild(rebuild: Rebuild): void {
    this.batch.rebuilds.push(rebuild);
  }

  /** What a block that may still grow would be now. */
  preview(block: Block, program: ProgramState): ErrorEvent {
    const known = this.previews.get(block);
    const event = known?.last === block.last ? known.event : this.eventOf(block, program);
    this.previews.set(block, { last: block.last, event });
    return event;
  }

  take(): Facts['batch'] {
    const { batch } = this;
    this.batch = { errors: [], hints: [], rebuilds: [] };
    return batch;
  }

  private add(event: ErrorEvent, program: ProgramState): void {
    const isWeak = isHint(event);
    if (!isWeak && !event.traits?.role) program.rebuilds.noteError(event);
    this.batch[isWeak ? 'hints' : 'errors'].push(event);
  }

  private eventOf(block: Block, program: ProgramState): ErrorEvent {
    const { format, start, last, index, hasFrames } = block;
    const lines = block.lines();
    const isBareRequest = (!block.role || format.structured) && bareRequestIn(format, lines);
    const role =
      format.roleOf?.(lines) ?? (isBareRequest ? 'request' : format.structured ? undefined : block.role);
    const isLogged = (role ?? 'request') === 'request' && mayBeOnlyLogged(block);
    const inTests = isLogged && (block.inTests ? 'announced' : this.isInTestFile(lines) && 'frames');
    const traits: Traits = {
      ...(role && { role: role === 'ignored' ? 'complaint' : role }),
      format: index > program.recapFrom ? 'recap' : format.name,
      from: index,
      to: last.index,
      step: start.step,
      ...(hasFrames && {
        frames: hash(block.rows.flatMap(({ tag, text }) => (tag.frame ? text : [])).join()),
      }),
      ...(format.kind === 'trace' && hasFrames && { isThrown: true }),
      ...(isLogged && { isLogged }),
      ...(inTests && { inTests }),
    };
    return this.toEvent(describe(block, this.folder.cwd), traits, program, start);
  }

  private toEvent(description: Description, traits: Traits, program: ProgramState, start?: Row): ErrorEvent {
    const { name, folders, rebuilds } = program;
    const found = { fingerprint: fingerprintError(description), traits, ...description };
    const where = { part: name, folder: folders.at(-1), script: rebuilds.script };
    const event = relocate(found, where, this.folder.cwd, this.files);
    for (const key of ['text', 'message', 'file'] as const) event[key] &&= this.folder.restore(event[key]);
    // A label that is not known to name a part may turn out to.
    const part = start?.line.part ?? name;
    const tool = rebuilds.ownerOf(event, start?.printed.slice(0, 200) ?? '');
    const test = event.kind === 'test' ? rebuilds.testFile : undefined;
    return Object.assign(event, part && { part }, tool && { tool }, test && { test });
  }

  private isInTestFile(lines: readonly string[]): boolean {
    return lines.some(
      (line) =>
        /test|spec/i.test(line) && isTestFile(relativePath(parseFrame(line)?.file ?? '', this.folder.cwd)),
    );
  }
}

/** A program can print it and carry on, unlike a crash or a compiler's error. */
function mayBeOnlyLogged({ format, start, length, hasFrames }: Block): boolean {
  // Loggers begin so too, but a compiler goes on to show the source.
  if (start.text.startsWith('error: ')) return length === 0 || hasFrames;
  // The thread of a test that is meant to panic bears the test's name.
  if (format.kind === 'trace')
    return format.joins ?? (format.name === 'stack frames' || start.fields.test !== undefined);
  return format.kind === 'log';
}

/** A key shared by blocks that would get the same fingerprint, place and traits. Compiler and test errors get none. */
function repeatKey({ rows, current, role, inTests, start }: Block): string | number | undefined {
  if (current.kind === 'test' || start.tag.hasLineNumber) return undefined;
  for (const { tag, printed } of rows) tag.hasKeyNumbers ??= printed.search(KEY_NUMBERS) >= 0;
  if (rows.length === 1 && !start.tag.hasKeyNumbers && !inTests && !start.line.part) return start.tag.id;
  let key = `${role} ${inTests} ${start.line.part}`;
  for (const { tag, printed } of rows) {
    const numbers = !tag.hasKeyNumbers
      ? ''
      : tag.frame && tag.timestamps === 0
        ? printed
        : printed.match(KEY_NUMBERS)?.join();
    key += ` ${tag.id}${numbers}`;
  }
  return key;
}
