import type { Row } from '../row.js';
import { TEST_PASSED, TESTS_BEGIN, TESTS_END, TESTS_PASS } from './lifecycle.js';

/** Follows one program's test runner, to note which of its lines were printed by tests that passed. */
export class Tests {
  /** A runner has said that its tests begin, and has not given totals since. */
  areRunning = false;
  /** The first lines of the current suite's output, and of the current test's. */
  private suiteFrom: number | undefined;
  private testFrom: number | undefined;
  private countedAt = -Infinity;

  /** Another script or build begins. */
  reset(): void {
    this.areRunning = false;
    this.suiteFrom = this.testFrom = undefined;
  }

  /**
   * Takes a progress or lifecycle line. If it says that tests have passed, this gives the line on which they began.
   * A runner prints its first dot after the first test, so the errors right above that, from `errorsFrom` on, count too.
   */
  follow({ index, clipped, tag }: Row, text: string, errorsFrom: number): number | undefined {
    const begins = TESTS_BEGIN.test(text);
    const testFrom = this.testFrom ?? errorsFrom;
    if (begins || tag.isProgress)
      [this.suiteFrom, this.testFrom] = [this.suiteFrom ?? (begins ? index : errorsFrom), index];
    this.areRunning ||= begins;
    // unittest counts its tests, and only then says OK. Without the count, OK is any program's.
    const passed = TESTS_PASS.test(text) && (text !== 'OK' || index - this.countedAt <= 4);
    if (!passed && !TESTS_END.test(text)) return TEST_PASSED.test(clipped) ? testFrom : undefined;
    const { suiteFrom = index } = this;
    this.reset();
    if (text.startsWith('Ran ')) [this.countedAt, this.suiteFrom] = [index, suiteFrom];
    return passed ? suiteFrom : undefined;
  }
}
