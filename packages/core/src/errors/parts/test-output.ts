import type { RunLine } from '../../parsing/line-parser.js';
import type { ErrorEvent } from '../../types.js';
import type { Block } from '../folding/block.js';
import { TESTS_BEGIN, TESTS_END, TESTS_PASS, TESTS_TOOK } from './test-signs.js';

/** Some runners name a test only after its output: mocha and `node --test`. */
const PASSED = /^(?: {4,20}✔ \S| {0,20}✔ .{1,500} \([\d.]+ms\)$)/;
/** Others print a dot. pytest adds a percentage only while it keeps the tests' output to itself. */
const PROGRESS = /^(?:\.[.sxS]*(?:$|[A-Z\d[{])| ?PASS(?:$| ))/;
const IN_A_TEST = /[/\\._"(](?:tests?|specs?|__tests__)[/\\._][^\n]*(?::|, line )\d|Tests?\.\w+:\d/;
const DURATION = /(?: in |\(|\t)([\d.]+) ?(ms|s)\b/;
/** What a runner takes to print a result. No other command starts in less. */
const REPORTING_MS = 50;

type Logged = Pick<ErrorEvent, 'lineIndex' | 'time' | 'text'>;

/** Tells the errors that one program's tests provoke on purpose from all others. */
export class TestOutput {
  /** A runner has given its totals. */
  reported = false;
  /** Whether tests are running, once a runner has said that they begin. */
  private running: boolean | undefined;
  private firstProgress = Infinity;
  private lastProgress = -1;
  private passedAt = -Infinity;
  private ranAt = -Infinity;
  private tookMs = 0;

  /** Takes each line. Tells whether it reports that the `test` right above has passed, or that `all` have. */
  follow(row: RunLine): 'test' | 'all' | undefined {
    const { text, index, sign } = row;
    const first = text[0];
    const passed = (first === ' ' || first === '✔') && PASSED.test(text);
    if (passed || ((first === '.' || first === 'P' || first === ' ') && PROGRESS.test(text))) {
      this.firstProgress = Math.min(this.firstProgress, index);
      this.lastProgress = index;
    }
    if (passed) this.tookMs = millisecondsIn(text);
    return passed ? 'test' : sign === undefined ? undefined : this.hear(sign, index);
  }

  /** Another script begins. */
  reset(): void {
    this.firstProgress = Infinity;
  }

  /** Whether a block that has just begun is a test's own output. */
  printed(block: Block): boolean {
    const namesTest = block.format.kind === 'trace' && block.fields.test !== undefined;
    // A panic on stderr may be read after the results on stdout.
    return this.running !== undefined && (namesTest || (this.running && isSurvivable(block)));
  }

  /** Whether the tests whose success was reported at time `now` logged an error. */
  logged({ lineIndex, time, text }: Logged, now: number): boolean {
    const index = lineIndex ?? -1;
    if (IN_A_TEST.test(text) || (index > this.firstProgress && index < this.lastProgress)) return true;
    // mocha begins with two empty lines.
    return index < this.lastProgress && time >= now - this.tookMs - REPORTING_MS && !text.includes('\n\n\n');
  }

  private hear(sign: string, index: number): 'all' | undefined {
    const took = TESTS_TOOK.exec(sign)?.[1];
    if (took !== undefined) {
      this.tookMs = Number(took) * (sign.includes('_ms') ? 1 : 1000);
      if (sign.startsWith('Ran '))
        [this.ranAt, this.running, this.reported] = [index, this.running && false, true];
      return index - this.passedAt < 8 && this.ranAt !== index ? 'all' : undefined;
    }
    // A bare OK is unittest's only under its count.
    const passed = TESTS_PASS.test(sign) && (sign !== 'OK' || index - this.ranAt <= 4);
    if (TESTS_BEGIN.test(sign)) this.running = true;
    else if (passed || TESTS_END.test(sign)) [this.running, this.reported] = [this.running && false, true];
    if (!passed) return undefined;
    this.passedAt = index;
    this.tookMs = millisecondsIn(sign) || this.tookMs;
    return 'all';
  }
}

function millisecondsIn(result: string): number {
  const [, amount = 0, unit] = DURATION.exec(result) ?? [];
  return Number(amount) * (unit === 's' ? 1000 : 1);
}

/** A program can print it and carry on, unlike a crash or a compiler's error. */
export function isSurvivable({ format, role, start, length, hasFrames }: Block): boolean {
  if (role !== undefined && role !== 'response') return false;
  // Loggers begin so too, but a compiler goes on to show the source.
  if (start.text.startsWith('error: ')) return length === 0 || hasFrames;
  return (
    format.kind === 'log' || (format.kind === 'trace' && (format.joins ?? format.name === 'stack frames'))
  );
}
