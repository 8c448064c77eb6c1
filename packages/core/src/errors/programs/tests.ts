import type { Row } from '../row.js';
import { TEST_PASSED, TESTS_BEGIN, TESTS_END, TESTS_PASS } from './signs.js';

/** Follows one program's test runner, to note which of its lines were printed by tests that passed. */
export class Tests {
  /** A runner has said that its tests begin, and has not given totals since. */
  areRunning = false;
  /** The first line that is known to be the tests', and the first since a test was last said to have passed. */
  private suiteFrom: number | undefined;
  private testFrom: number | undefined;
  private countedAt = -Infinity;

  /** Another script or build begins. */
  reset(): void {
    this.areRunning = false;
    this.suiteFrom = this.testFrom = undefined;
  }

  /**
   * Takes a line of progress or a sign. If it says that tests have passed, this gives the line on which they began.
   * A runner prints its first dot after the first test, so the errors right above that, from `errorsFrom` on, count too.
   */
  follow({ index, head, tag }: Row, sign: string, errorsFrom: number): number | undefined {
    const begins = TESTS_BEGIN.test(sign);
    const testFrom = this.testFrom ?? errorsFrom;
    if (begins || tag.isProgress)
      [this.suiteFrom, this.testFrom] = [this.suiteFrom ?? (begins ? index : errorsFrom), index];
    this.areRunning ||= begins;
    // unittest counts its tests, and only then says OK. Without the count, OK is any program's.
    const passed = TESTS_PASS.test(sign) && (sign !== 'OK' || index - this.countedAt <= 4);
    if (!passed && !TESTS_END.test(sign)) return TEST_PASSED.test(head) ? testFrom : undefined;
    const { suiteFrom = index } = this;
    this.reset();
    if (sign.startsWith('Ran ')) [this.countedAt, this.suiteFrom] = [index, suiteFrom];
    return passed ? suiteFrom : undefined;
  }
}
