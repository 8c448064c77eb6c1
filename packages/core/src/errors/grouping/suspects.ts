import type { Block } from '../folding/block.js';
import { MAX_WAITING } from './failed-requests.js';

const WARNS = /^[^A-Za-z]*(?:\S+ +)?(?:[Ww]arn(?:ing)?|WARN(?:ING)?|info|hint)\b|^ *⚠/;
const LINES_OF_TOTALS = 4;

/** Holds what counts as an error only once something has failed. */
export class Suspects {
  private blocks: Block[] = [];
  private readonly passedTests = new Set<string>();

  add(block: Block): void {
    if (this.blocks.push(block) > MAX_WAITING) this.blocks.shift();
  }

  /** A test has passed, whatever it printed. */
  clear(test: string): void {
    if (this.passedTests.size < MAX_WAITING) this.passedTests.add(test);
  }

  /** Takes out the traces that name their own test, unless that has passed. */
  ofFailedTests(): Block[] {
    const named = this.blocks.filter(({ byTest, fields }) => byTest && fields.test !== undefined);
    this.blocks = this.blocks.filter((block) => !named.includes(block));
    return named.filter(({ fields }) => !this.passedTests.has(fields.test!));
  }

  /** Takes out all: the trace right above a failure at line `end`, if it lies after line `since`, and the findings. */
  before(end: number, since: number): { trace: Block | undefined; findings: Block[] } {
    const blocks = this.blocks.splice(0);
    const trace = blocks.findLast(
      ({ format, byTest, last, index }) =>
        (format.kind === 'trace' || byTest) && end - last.index <= 3 && index > since,
    );
    return {
      trace,
      findings: gravest(
        blocks.filter(({ format }) => format.kind === 'diagnostic'),
        end,
      ),
    };
  }
}

/** Findings without the warnings, unless a checker that ends at line `end` seems to fail on those. */
export function gravest(findings: Block[], end: number): Block[] {
  const grave = findings.filter(({ start }) => !WARNS.test(start.text));
  const isLast = end - (findings.at(-1)?.last.index ?? -Infinity) <= LINES_OF_TOTALS;
  return grave.length > 0 || !isLast ? grave : findings;
}
