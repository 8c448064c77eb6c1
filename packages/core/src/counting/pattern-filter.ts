import type { Condition } from '../fields/conditions.js';
import { detach } from '../fields/values.js';
import { mergeShapes } from '../patterns/merge.js';
import { VARIABLE } from '../patterns/shape.js';
import { isPatternFilter, LineTest } from './line-test.js';

// A pattern's text cannot tell which lines were counted under it: `a b c` fits both `a <*> c` and `a b <*>`.
// So a filter first merges the shapes of the lines that the rest of its query chooses, just as a count does.

/** Past this many shapes, `Tally` merges them while it counts. */
export const MAX_SHAPES = 20_000;
const TIME_LIMIT_MS = 4000;

/**
 * Tells each condition on a pattern which shapes are counted under it. `readShapes` gives those of the lines that
 * meet the other conditions, or none if they are too many.
 */
export async function resolvePatterns(
  where: readonly Condition[],
  readShapes: (others: Condition[]) => Promise<Iterable<string>>,
): Promise<readonly Condition[]> {
  if (!where.some((one) => isPatternFilter(one) && one.value.includes(VARIABLE))) return where;
  const patterns = mergeShapes(await readShapes(where.filter((one) => !isPatternFilter(one))));
  // A pattern that was counted among other lines, or written by hand, is left to match by its text.
  const counted = new Set(patterns.values());
  return where.map((one) => (isPatternFilter(one) && counted.has(one.value) ? { ...one, patterns } : one));
}

/** The shapes of some lines, or none if they are too many or take too long to read. */
export async function collectShapes<Page>(
  pages: AsyncIterable<Page>,
  linesOf: (page: Page) => readonly { message: string }[],
): Promise<Iterable<string>> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  const reader = new LineTest([], ['shape']);
  const getShape = reader.getter('shape');
  const shapes = new Set<string>();
  for await (const page of pages) {
    for (const { message } of linesOf(page)) {
      const line = { text: message, level: 'info', time: 0, process: '', part: null } as const;
      reader.passes(line);
      const shape = getShape(line) as string;
      if (!shapes.has(shape)) shapes.add(detach(shape));
    }
    if (shapes.size > MAX_SHAPES || performance.now() > deadline) return [];
  }
  return shapes;
}
