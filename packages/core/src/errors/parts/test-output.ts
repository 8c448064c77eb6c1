import { pattern } from '../../pattern.js';
import type { Block } from '../folding/block.js';

/** The runners that say when their tests begin, and pass on what the tests print as it is: go, cargo, pytest, unittest, Maven. */
export const TESTS_BEGIN = pattern`^(?:
  === RUN {3}\S|running [1-9]\d* tests?$|={3,200} test session starts =|test\w* \([\w.]+\)(?: \.\.\. |$)
  |Running [\w.$]{1,200}(?:Tests?|IT)$
)`;
export const TESTS_END = pattern`^(?:
  PASS$|FAIL(?:$|\t)|test result: |={1,200} (?:\d+ \w+|no tests).{0,200} in \d|(?:\[ERROR\] )?Tests run: \d+, Failures: 
)`;
/** Totals that count no failure. Those of unittest and mocha say nothing of failures, whose reports are known by their form. */
export const TESTS_PASS = pattern`^(?:
  ok {2}\t|Ran \d+ tests? in | {2}\d+ passing \(|[ℹ#] fail +0$|\d+ passed(?:, \d+ (?!err|fail)\w+)* in \d
  |\d+ (?:(?:runs|tests), \d+ assertions, 0 failures, 0 errors|(?:examples?|specs?), 0 failures(?!, \d+ err))
  | *Tests:? +(?:\d+ (?:skipped|todo), )*\d+ passed|Tests run: \d+, Failures: 0, Errors: 0
  |OK \(\d+ tests?|All tests successful\.|100% tests passed
)`;

/** The others name a test only after its output: mocha, `node --test`, and unittest without `-v`. */
const PASSED = /^(?: {4,20}✔ \S| {0,20}✔ .{1,500} \([\d.]+ms\)$|Ran \d+ tests? in )/;
const TEST_THREAD = /^thread '(?!main'|<unnamed>'|tokio)[^']*' (?:\(\d+\) )?panicked/;

/** Tells the errors that tests provoke on purpose from those that a runner reports. */
export class TestRuns {
  /** The tags of the programs whose tests have begun, and whether they still run. */
  private readonly running = new Map<string, boolean>();

  note(tag: string, running: boolean): void {
    if (this.running.size > 100) this.running.clear();
    if (running || this.running.has(tag)) this.running.set(tag, running);
  }

  /** Whether a block that has just begun is a test's own output. */
  printed(block: Block): boolean {
    const running = this.running.get(block.start.reading.tag);
    if (running === undefined) return false;
    // A panic on stderr may be read after the results on stdout.
    return TEST_THREAD.test(block.start.text) || (running && isSurvivable(block));
  }
}

/** Whether a line shows that what stands above it was printed by a test that went on to pass. */
export function tellsOfPass(text: string): boolean {
  const first = text.charCodeAt(0);
  return (first === 0x20 || first === 0x2714 || first === 0x52) && PASSED.test(text);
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
