import { compileOrder, Leaders } from '../order.js';
import { compare, type Document } from '../values.js';
import { drain, type Stage } from './stage.js';

/**
 * Keeps only the `limit` documents that later stages can use. Where `isPresorted` says that they
 * come in the order of the first key, it stops reading once it has them.
 */
export function compileSort(specification: unknown, limit: number, isPresorted?: () => boolean): Stage {
  const order = compileOrder(specification);
  return (next) => {
    const leaders = new Leaders<Document>(order.compare, limit);
    let seen = 0;
    let previous: unknown;
    return {
      push(document) {
        const keys = order.keysOf(document);
        if (++seen > limit && isPresorted?.() && compare(keys[0], previous) !== 0) return false;
        previous = keys[0];
        leaders.add(keys, document);
        return true;
      },
      end: () => drain(leaders.items(), next),
    };
  };
}
