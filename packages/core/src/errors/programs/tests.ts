import type { Traits } from '../../types.js';
import { TEST_PASSED, TESTS_BEGIN, TESTS_END, TESTS_PASS } from './signs.js';
import type { Row } from '../row.js';

/** Follows one program's test runner, to note which of its lines were printed by tests, and by tests that passed. */
export class Tests {
  /** A runner has given its totals. */
  reported = false;
  /** Whether a line that comes now is a test's own output. */
  state: Traits['inTests'];
  /** The first line since the last totals, and since the last test that was named as passed. */
  private from = { suite: 0, test: 0 };
  private countedAt = -Infinity;

  /** Another script or build begins. */
  reset(index: number): void {
    this.state = undefined;
    this.from = { suite: index, test: index };
  }

  /** Takes a line of progress or a sign. If it says that tests have passed, this gives the line on which they began. */
  follow({ index, head, tag }: Row, sign = ''): number | undefined {
    const { suite, test } = this.from;
    if (TESTS_BEGIN.test(sign)) {
      this.state = 'announced';
      return undefined;
    }
    // unittest counts its tests, and only then says OK. Without the count, OK is any program's.
    const isCount = sign.startsWith('Ran ');
    const passed = TESTS_PASS.test(sign) && (sign !== 'OK' || index - this.countedAt <= 4);
    if (passed || TESTS_END.test(sign)) {
      this.reported = true;
      this.reset(isCount ? suite : index);
      if (isCount) this.countedAt = index;
      return passed ? suite : undefined;
    }
    if (!tag.isProgress) return undefined;
    this.state ??= 'likely';
    this.from.test = index;
    return TEST_PASSED.test(head) ? test : undefined;
  }
}
