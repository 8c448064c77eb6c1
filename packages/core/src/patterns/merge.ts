import { groupBy } from '../group-by.js';
import { variableFor, type ShapeGroup } from './group.js';
import { mergePhrases } from './merge-phrases.js';
import { isFixed, joinVariables, OPTIONAL, VARIABLE } from './shape.js';

// A shape masks numbers, ids and paths. A plain word is known to be data only because it varies, which takes all the
// shapes to see. As in Drain (He, Zhu, Zheng and Lyu, ICWS 2017), messages of one length that share most of their
// words are one pattern. Here they are split from the top down, so the order of the lines does not matter.

/** So many different words in one place are data, whatever they are. */
const MANY = 25;
const NAMES_A_VALUE = /^\W*(?:user|username|name|tenant|host|account|customer|for|by|from|as)\W*$/i;
const LIKE_DATA = /\w[._/-]\w|^["'`([<]/;
/** Such as `db.shop.cloud`, under any top-level domain. It gives the last two labels. */
const HOST = /^\W*(?:[a-z-]+\.)+([a-z-]+\.[a-z]+)(?::<\*>)?\W*$/;

/** Gives the pattern of each shape. */
export function mergeShapes(shapes: Iterable<string>): Map<string, string> {
  let groups = regroup(Array.from(shapes, (shape) => ({ words: shape.split(' '), shapes: [shape] })));
  for (const keepsOutcomes of [true, true, false]) {
    const keyOf = ({ words }: ShapeGroup) =>
      keepsOutcomes ? words.map((word) => (isFixed(word) ? word : '')).join(' ') : words.length;
    groups = regroup(partition(groups, keyOf).flatMap((alike) => merge(alike, keepsOutcomes ? 0 : MANY)));
  }
  groups = regroup(mergePhrases(groups));
  return new Map(groups.flatMap(({ words, shapes }) => shapes.map((shape) => [shape, words.join(' ')])));
}

/** Joins the groups that have come to read the same. */
function regroup(groups: ShapeGroup[]): ShapeGroup[] {
  const textOf = ({ words }: ShapeGroup) => joinVariables(words.join(' '));
  return partition(groups, (group) => textOf(group).replace(OPTIONAL, '')).map((same) => ({
    words: same.map(textOf).sort()[0]!.split(' '),
    shapes: same.flatMap(({ shapes }) => shapes),
  }));
}

function merge(groups: ShapeGroup[], minShapes: number): ShapeGroup[] {
  if (groups.length < Math.max(2, minShapes)) return groups;
  const { words } = groups[0]!;
  const columns = words.map(() => new Map<string, number>());
  for (const group of groups)
    group.words.forEach((word, at) => columns[at]!.set(word, (columns[at]!.get(word) ?? 0) + 1));
  if (areOnePattern(columns, words, minShapes)) {
    const merged = columns.map((column, at) =>
      column.size === 1 ? words[at]! : variableFor([...column.keys()]),
    );
    return [{ words: merged, shapes: groups.flatMap(({ shapes }) => shapes) }];
  }
  // Split the groups by each one's commonest word, leaving out the words that all of them have.
  const parts = partition(groups, (group) => {
    let best = { key: '', count: 1 };
    group.words.forEach((word, at) => {
      const count = columns[at]!.get(word)!;
      if (count > best.count && count < groups.length && word !== VARIABLE)
        best = { key: `${at} ${word}`, count };
    });
    return best.key;
  });
  return parts.length === 1 ? groups : parts.flatMap((part) => merge(part, minShapes));
}

function areOnePattern(columns: Map<string, number>[], words: string[], minShapes: number): boolean {
  const varying = columns.filter(({ size }) => size > 1).length;
  const literal = words.filter((word, at) => columns[at]!.size === 1 && /\p{L}{2}/u.test(word)).length;
  if (literal === 0 || varying > literal) return false;
  return columns.every((column, at) => {
    const values = [...column.keys()];
    if (values.length === 1 || values.length >= MANY) return true;
    if (minShapes > 0) return false;
    const domains = values.map((value) => HOST.exec(value)?.[1]);
    if (domains.every((domain) => domain !== undefined && domain === domains[0])) return true;
    const isNamed = at > 0 && columns[at - 1]!.size === 1 && NAMES_A_VALUE.test(words[at - 1]!);
    const hasData = values.some((value) => value.includes(VARIABLE));
    if (at > 0 && literal > 1 && (hasData || (isNamed && literal > 2))) return true;
    const isLikely = isNamed || hasData || values.every((value) => LIKE_DATA.test(value));
    return values.length >= (isLikely ? 3 : literal === 1 ? 10 : at === 0 ? 6 : 4);
  });
}

function partition<T>(items: readonly T[], keyOf: (item: T) => string | number): T[][] {
  return [...groupBy(items, keyOf).values()];
}
