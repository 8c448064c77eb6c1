import type { RunLine } from '../../parsing/line-parser.js';
import type { ErrorEvent, Exit } from '../../types.js';
import { describe } from '../describing/describe.js';
import { relativePath } from '../describing/paths.js';
import { isBareRequest } from '../describing/requests.js';
import type { Block } from '../folding/block.js';
import { separate } from '../folding/separate.js';
import { isSurvivable } from '../parts/test-output.js';
import { weightOf } from './complaints.js';
import { announces, HEADING_LINES, isSignOff, retells, sumsUp, type Told } from './echoes.js';
import { FailedRequests, MAX_WAITING, WAIT_MS } from './failed-requests.js';
import { fingerprintError } from './fingerprint.js';
import { Complaints, describeExit, endsInComplaint, lastWords } from './last-words.js';
import { findingsIn, placeBeside } from './mentioned.js';
import { Places } from './places.js';
import { ProvisionalErrors } from './provisional.js';
import { Repeats } from './repeats.js';
import { gravest, Suspects } from './suspects.js';

/** What was logged earlier than this before an exit is no word about that exit. */
const SIGN_OFF_MS = 3000;

export interface BuildOwner {
  publish(event: ErrorEvent): void;
  /** Whether an error elsewhere in the run explains a failure. */
  isExplained(): boolean;
  /** Mends the place of an event. */
  locate(event: ErrorEvent): ErrorEvent;
  /** Adds the part, tool and test that an event belongs to. */
  attribute(event: ErrorEvent, block: Block | undefined, isFinal: boolean): ErrorEvent;
}

/** Decides which blocks of one build, or of a program without rebuilds, are problems of their own. */
export class Build {
  places = new Places();
  latest: Told | undefined;
  readonly provisional: ProvisionalErrors;
  readonly complaints = new Complaints();
  private readonly repeats: Repeats;
  private readonly requests = new FailedRequests();
  private readonly suspects = new Suspects();
  /** The latest error that says more than that something failed. */
  private cause: Told | undefined;
  /** The latest error of a compiler, a checker or a test. */
  private finding: Told | undefined;
  private summaries: { block: Block; before: RunLine[] }[] = [];

  constructor(
    /** The run's line on which it begins. */
    readonly start: number,
    private readonly cwd: string | undefined,
    private readonly owner: BuildOwner,
  ) {
    this.provisional = new ProvisionalErrors(owner.publish);
    this.repeats = new Repeats(cwd);
  }

  get waiting(): boolean {
    return this.requests.waiting || this.summaries.length > 0;
  }

  /** Takes a finished block. `before` gives the program's lines up to its end. */
  add(block: Block, before: () => RunLine[]): void {
    const role = roleOf(block);
    if (role === 'aside') {
      if (block.fields.test !== undefined) this.suspects.clear(block.fields.test);
    } else if (role === 'suspect' && block.fields.line !== undefined && announces(this.latest, block, true)) {
      this.addError(block);
    } else if (role === 'suspect' || block.byTest) {
      this.suspects.add(block);
    } else if (role === undefined) {
      for (const one of separate(block)) this.addError(one);
    } else if (role === 'response') {
      this.requests.add(block);
      this.publishRequests(-Infinity);
    } else if (!this.latest && this.summaries.length < MAX_WAITING) {
      this.summaries.push({ block, before: this.summaries.length === 0 ? before() : [] });
    }
  }

  /** The events that an unfinished block would be now. */
  preview(block: Block): ErrorEvent[] {
    if (roleOf(block) !== undefined || block.byTest || !block.confirmed) return [];
    return separate(block).flatMap((one) => this.eventOf(one, false) ?? []);
  }

  /** Publishes the symptoms whose cause has not come. */
  settle(now: number): void {
    this.publishRequests(now);
    const [first] = this.summaries;
    if (!first || now - first.block.start.line.time < WAIT_MS) return;
    if (!this.publishStandIns(first.block.index, first.before)) {
      const own = describe(first.block, this.cwd);
      const event = lastWords(own.message, first.before, this.complaints, own.time, this.cwd);
      const placed = { ...event, ...(event.file === null && { file: own.file, line: own.line }) };
      this.emitLastWords(first.block.format.details ? own : placed);
    }
    this.summaries = [];
  }

  /** Their cause is known from an earlier build. */
  dropSummaries(): void {
    this.summaries = [];
  }

  /** A test runner has given totals that count no failure. Tells how many errors they take back. */
  withdraw(byTests: (error: Pick<ErrorEvent, 'lineIndex' | 'time' | 'text'>) => boolean): number {
    if (this.provisional.ended) return 0;
    const requests = this.requests.take(({ index, start }) =>
      byTests({ lineIndex: index, time: start.line.time, text: start.text }),
    );
    const count = this.provisional.withdraw(byTests).length + requests.length;
    this.latest = this.cause = this.provisional.events.at(-1);
    // A failure that is reported after the totals must not pass for a repeat of what was withdrawn.
    if (!this.latest) this.places = new Places();
    return count;
  }

  /** Makes sure that a program that failed has an event. `last` is its last lines. */
  fail(exit: Exit, last: RunLine[], now: number, endsRun: boolean): void {
    const explained = this.explain(last, now);
    this.placeLatest(last);
    // An error that was logged earlier does not explain a crash.
    const crashed =
      exit.signal !== null &&
      exit.signal !== 'SIGABRT' &&
      !/segm|SIG|fatal|panic/i.test(this.latest?.message ?? '');
    const newReason = this.latest?.survivable && endsInComplaint(last, this.latest.lineIndex ?? -1);
    if (explained && !crashed && !newReason) return;
    const summary = this.summaries[0]?.block;
    const own = summary && describe(summary, this.cwd);
    let event = lastWords(describeExit(exit), last, this.complaints, now, this.cwd);
    if (own && summary.format.details) event = { ...event, ...own };
    else if (own && event.file === null) event = { ...event, file: own.file, line: own.line };
    this.emitLastWords(endsRun ? { ...event, fromExit: true } : event);
  }

  /** Sets aside what only signs off, where something else tells why. Tells whether the failure is explained. */
  private explain(last: RunLine[], now: number): boolean {
    const signOffs = this.provisional.withdraw(
      (error) => now - error.time < SIGN_OFF_MS && (isSignOff(error) || sumsUp(error, this.finding)),
    );
    if (signOffs.length > 0) this.latest = signOffs.some(isSame(this.cause)) ? this.finding : this.cause;
    if (this.publishStandIns(last.at(-1)?.index ?? 0, last)) return true;
    const [fullest] = signOffs.sort((a, b) => b.message.length - a.message.length);
    if (fullest && this.complaints.rows.every((row) => row.taken)) {
      this.provisional.add((this.latest = fullest));
      return true;
    }
    for (const row of last) if (signOffs.some(isSame({ lineIndex: row.index }))) row.taken = false;
    return false;
  }

  /** The last error of a program that failed may have its place in a line beside it. */
  private placeLatest(last: RunLine[]): void {
    const { latest } = this;
    const place = latest?.file === null ? placeBeside(latest, last, this.cwd) : undefined;
    const [event] = place ? this.provisional.withdraw(isSame(latest)) : [];
    if (!place || !event) return;
    const { line, column } = place;
    const placed = this.owner.locate({ ...event, file: relativePath(place.file, this.cwd), line, column });
    this.provisional.add({ ...placed, fingerprint: fingerprintError(placed) });
  }

  private eventOf(block: Block, isFinal: boolean): ErrorEvent | undefined {
    const event = this.places.identify(this.owner.locate(this.repeats.eventOf(block)), block, isFinal);
    return event && this.owner.attribute(event, block, isFinal);
  }

  private addError(block: Block): void {
    const event = this.eventOf(block, true);
    if (!isSurvivable(block)) this.provisional.end();
    if (!event) return;
    // Keys that are added after a spread cost V8 several microseconds.
    const told = { hasFrames: block.hasFrames, survivable: block.format.kind === 'log', ...event };
    const { latest } = this;
    if (latest && retells(told, latest)) return;
    // A watcher signs off after each build, and never exits.
    if (this.finding?.kind === 'build' && event.time - this.finding.time < SIGN_OFF_MS && isSignOff(event))
      return;
    // A tool may say what failed on one stream, and print the exception on the other.
    if (latest && (retells(latest, told) || announces(latest, block, event.file !== null)))
      this.provisional.withdraw(isSame(latest));
    this.latest = told;
    if (!isSignOff(event)) this.cause = told;
    const isLogged = block.hasFrames || block.start.reading.stamped || block.format.kind === 'log';
    if (event.file !== null && (event.kind !== 'runtime' || !isLogged)) this.finding = told;
    this.summaries = [];
    this.provisional.add(event);
    this.requests.noteError(event.time, block.index);
  }

  private publishRequests(now: number): void {
    for (const block of this.requests.due(now)) {
      const event = this.eventOf(block, false);
      if (event) this.provisional.add(event);
    }
  }

  /** Once something has failed at line `end`, what was only suspect counts. Tells whether the failure is explained. */
  private publishStandIns(end: number, last: RunLine[]): boolean {
    for (const block of this.suspects.ofFailedTests()) this.addError(block);
    const { trace, findings } = this.suspects.before(end, this.latest?.lineIndex ?? -1);
    const tests = this.summaries.map(({ block }) => block).filter((block) => block.format.kind === 'test');
    if (trace) this.addError(trace);
    else if (!this.latest && tests.length > findings.length) for (const block of tests) this.addError(block);
    else if (!this.latest) for (const block of this.findingsOf(findings, last, end)) this.addError(block);
    else if (this.latest.file === null && !this.finding) this.detail(this.latest, findings);
    return this.latest !== undefined || this.owner.isExplained();
  }

  /** The findings that were noticed as they came, or else those that the last lines show when read together. */
  private findingsOf(noticed: Block[], last: RunLine[], end: number): Block[] {
    const isPlaced = noticed.some((block) => describe(block, this.cwd).file !== null);
    if (isPlaced || this.owner.isExplained()) return noticed;
    const isNoticed = ({ index }: RunLine) =>
      noticed.some((block) => index >= block.start.index && index <= block.last.index);
    const blamesWarnings = last.slice(-2).some(({ text }) => /\bwarnings\b/.test(text));
    const found = findingsIn(
      last.map((row) =>
        isNoticed(row) || (blamesWarnings && row.reading.level === 'warn') ? { ...row, taken: false } : row,
      ),
      this.cwd,
    );
    return found.length > 0 ? gravest(found, end) : noticed;
  }

  /** A verdict with no place and no reason gives way to the findings beside it. */
  private detail(verdict: Told, findings: Block[]): void {
    const beside = findings.filter(
      ({ index, fields }) =>
        fields.line !== undefined && Math.abs(index - verdict.lineIndex!) <= HEADING_LINES,
    );
    if (beside.length === 0 || verdict.hasFrames || weightOf(verdict.message) >= 2) return;
    this.provisional.withdraw(isSame(verdict));
    for (const block of beside) this.addError(block);
  }

  private emitLastWords(told: Omit<ErrorEvent, 'fingerprint'>): void {
    this.latest = this.cause = this.owner.attribute(
      this.owner.locate({ ...told, fingerprint: fingerprintError(told) }),
      undefined,
      true,
    );
    this.summaries = [];
    this.provisional.end();
    this.provisional.add(this.latest);
  }
}

function isSame(error: Pick<ErrorEvent, 'lineIndex'> | undefined): (other: ErrorEvent) => boolean {
  return ({ lineIndex }) => lineIndex === error?.lineIndex;
}

function roleOf(block: Block): Block['role'] {
  const { format, excerpt, role } = block;
  const given = format.roleOf?.(excerpt.lines());
  if (given) return given;
  // A record of a request that holds the exception too is that exception.
  if (role === 'response' ? format.structured : role === undefined)
    return isBareRequest(block) ? 'response' : undefined;
  return role;
}
