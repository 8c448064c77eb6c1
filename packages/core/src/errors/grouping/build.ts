import type { ErrorEvent, Exit } from '../../types.js';
import { describe } from '../describing/describe.js';
import type { Block } from '../folding/block.js';
import type { RunLine } from '../folding/history.js';
import { isSurvivable } from '../parts/test-output.js';
import { fingerprintError } from './fingerprint.js';
import { describeExit, endsInComplaint, lastWords } from './last-words.js';
import { Places } from './places.js';
import { ProvisionalErrors } from './provisional.js';
import { Repeats } from './repeats.js';

/** How long a symptom waits for its cause, which may be on its way through the other stream. */
export const WAIT_MS = 600;
/** How long an error explains a failed request. */
const EXPLAINS_MS = 5000;
const MAX_WAITING = 200;

/** Decides which blocks of one build, or of a run without rebuilds, are problems of their own. */
export class Build {
  places = new Places();
  readonly provisional: ProvisionalErrors;
  private readonly repeats: Repeats;
  private latest: ErrorEvent | undefined;
  /** The times of the errors that no failed request has been put down to. */
  private unclaimed: number[] = [];
  private responses: Block[] = [];
  private summaries: { block: Block; before: RunLine[] }[] = [];
  private suspects: Block[] = [];
  private readonly meantToPanic = new Set<string | undefined>();
  /** The latest error is one that a program can carry on from. */
  private survivable = false;

  constructor(
    /** The run's line on which it begins. */
    readonly start: number,
    private readonly cwd: string | undefined,
    publish: (event: ErrorEvent) => void,
  ) {
    this.provisional = new ProvisionalErrors(publish);
    this.repeats = new Repeats(cwd);
  }

  get waiting(): boolean {
    return this.responses.length > 0 || this.summaries.length > 0;
  }

  /** Takes a finished block. `before` gives the run's lines up to its end. */
  add(block: Block, before: () => RunLine[]): void {
    const role = hasFailureType(block, 'cancelledByParent') ? 'summary' : block.role;
    if (role === 'aside' && block.fields.title && this.meantToPanic.size < MAX_WAITING)
      this.meantToPanic.add(block.fields.title);
    // A TAP suite fails because its tests did.
    if (role === 'aside' || hasFailureType(block, 'subtestsFailed')) return;
    if (role === 'suspect' || block.byTest) {
      if (this.suspects.push(block) > MAX_WAITING) this.suspects.shift();
    } else if (role === undefined) {
      this.addError(block);
    } else if (role === 'response') {
      this.addResponse(block);
    } else if (!this.latest && this.summaries.length < MAX_WAITING) {
      this.summaries.push({ block, before: this.summaries.length === 0 ? before() : [] });
    }
  }

  /** The event that an unfinished block would be now. */
  preview(block: Block): ErrorEvent | undefined {
    if (block.role !== undefined || block.byTest || !block.confirmed) return undefined;
    if (hasFailureType(block, 'subtestsFailed', 'cancelledByParent')) return undefined;
    return this.places.identify(this.repeats.eventOf(block), block, false);
  }

  /** Publishes the symptoms whose cause has not come. */
  settle(now: number): void {
    const due = (block?: Block) => block !== undefined && now - block.start.line.time >= WAIT_MS;
    while (due(this.responses[0])) this.publishResponse();
    const [first] = this.summaries;
    if (!first || !due(first.block)) return;
    if (!this.publishStandIns(first.block.index)) {
      const own = describe(first.block, this.cwd);
      const event = lastWords(own.message, first.before, own.time, this.cwd);
      const told = first.block.format.details
        ? own
        : { ...event, ...(event.file === null && { file: own.file, line: own.line }) };
      this.emit({ ...told, fingerprint: fingerprintError(told) });
    }
  }

  /** A test runner has given totals that count no failure. */
  excuseTests(tag: string): void {
    if (this.provisional.ended) return;
    this.provisional.withdraw(tag);
    this.responses = this.responses.filter((block) => tag !== '' && block.start.reading.tag !== tag);
    this.latest = this.provisional.events.at(-1);
    if (this.latest) return;
    // A failure that is reported after the totals must not pass for a repeat of what was withdrawn.
    this.places = new Places();
    this.unclaimed = [];
    this.survivable = false;
  }

  /** Makes sure that a failed run has an event. `last` is its last lines. */
  fail(exit: Exit, last: RunLine[], now: number): void {
    const explained = this.publishStandIns(last.at(-1)?.index ?? 0);
    // An error that was logged earlier does not explain a crash.
    const crashed =
      exit.signal !== null &&
      exit.signal !== 'SIGABRT' &&
      !/segm|SIG|fatal|panic/i.test(this.latest?.message ?? '');
    const newReason = this.survivable && endsInComplaint(last, this.latest?.lineIndex ?? -1);
    if (explained && !crashed && !newReason) return;
    const summary = this.summaries[0]?.block;
    const own = summary && describe(summary, this.cwd);
    let event = lastWords(describeExit(exit), last, now, this.cwd);
    if (own && summary.format.details) event = { ...event, ...own };
    else if (own && event.file === null) event = { ...event, file: own.file, line: own.line };
    this.emit({ ...event, fingerprint: fingerprintError(event), fromExit: true });
  }

  private addError(block: Block): void {
    if (!isSurvivable(block)) this.provisional.end();
    const event = this.places.identify(this.repeats.eventOf(block), block, true);
    if (!event) return;
    this.emit(event, block);
    this.survivable = block.format.kind === 'log';
    if (this.responses.pop()) return;
    if (this.unclaimed.push(event.time) > MAX_WAITING) this.unclaimed.splice(0, MAX_WAITING / 2);
  }

  private addResponse(block: Block): void {
    const cause = this.unclaimed.pop();
    if (cause !== undefined && block.start.line.time - cause < EXPLAINS_MS) return;
    this.unclaimed = [];
    if (this.responses.push(block) > MAX_WAITING) this.publishResponse();
  }

  private publishResponse(): void {
    const block = this.responses.shift();
    const event = block && this.preview(Object.assign(block, { role: undefined }));
    if (event) this.provisional.add(event, block.start.reading.tag);
  }

  /** Once something has failed at line `end`, what was only suspect counts. Tells whether the failure is explained. */
  private publishStandIns(end: number): boolean {
    const panics = this.suspects.filter((block) => block.byTest && block.start.text.startsWith("thread '"));
    for (const block of panics)
      if (!this.meantToPanic.has(block.start.text.split("'")[1])) this.addError(block);
    const trace = this.suspects.findLast(
      (block) =>
        !panics.includes(block) &&
        (block.format.kind === 'trace' || block.byTest) &&
        end - block.last.index <= 3 &&
        block.index > (this.latest?.lineIndex ?? -1),
    );
    const findings = this.latest ? [] : this.suspects.filter((block) => block.format.kind === 'diagnostic');
    const tests = this.summaries.map(({ block }) => block).filter((block) => block.format.kind === 'test');
    this.suspects = [];
    for (const block of trace ? [trace] : tests.length > findings.length ? tests : findings)
      this.addError(block);
    return this.latest !== undefined;
  }

  private emit(event: ErrorEvent, from?: Block): void {
    this.latest = event;
    this.summaries = [];
    if (!from) this.provisional.end();
    this.provisional.add(event, from?.start.reading.tag ?? '');
  }
}

/** How `node --test` says in TAP why a test failed. */
function hasFailureType({ format, excerpt }: Block, ...types: string[]): boolean {
  return (
    format.kind === 'test' &&
    excerpt.lines().some((line) => types.some((type) => line.endsWith(`failureType: '${type}'`)))
  );
}
