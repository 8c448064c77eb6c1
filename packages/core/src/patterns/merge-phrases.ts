import { fitsPattern } from './fit.js';
import { variableFor, type ShapeGroup } from './group.js';
import { isPhrase, MAX_PHRASE_WORDS } from './phrase.js';
import { VARIABLE } from './shape.js';

/** So many names or quotations in one place are data. Other words must vary more, and the first word most. */
const ENOUGH = { phrases: 3, words: 4, atStart: 6 };
const LONE_VARIABLE = /^["'`([{]*<\*>["'`)\]},;:.]*$/;

/** The words of a group from `start` up to `end`. */
interface Span {
  group: ShapeGroup;
  start: number;
  end: number;
}

/** Joins messages that differ only in a value of one to several words: `No such city Rome` and `No such city New York`. */
export function mergePhrases(groups: ShapeGroup[]): ShapeGroup[] {
  const rest = new Set(groups);
  const merged: ShapeGroup[] = [];
  for (const gap of findGaps(groups)) {
    const spans = gap.filter(({ group }) => rest.has(group));
    if (spans.length < 2) continue;
    const { group, start, end } = spans[0]!;
    const values = spans.map((span) => wordsOf(span).join(' '));
    const variable = values.filter((value) => LONE_VARIABLE.test(value)).sort()[0];
    const words = group.words.toSpliced(start, end - start, variable ?? variableFor(values));
    // Only shapes that fit the pattern are merged, so that filtering by it finds the lines that were counted.
    const pattern = words.join(' ');
    const fitting = spans.filter((span) => span.group.shapes.every((shape) => fitsPattern(shape, pattern)));
    if (!fitting.some(isLong) || !(variable ?? areValues(fitting))) continue;
    for (const span of fitting) rest.delete(span.group);
    merged.push({ words, shapes: fitting.flatMap((span) => span.group.shapes) });
  }
  return [...rest, ...merged];
}

/** Lists the spans that stand between the same words. Gaps that most groups share come first, and then the narrowest. */
function findGaps(groups: ShapeGroup[]): Span[][] {
  const before = sharedPrefixIds(groups.map(({ words }) => words));
  const after = sharedPrefixIds(groups.map(({ words }) => words.toReversed()));
  const gaps = new Map<string, Span[]>();
  groups.forEach((group, index) => {
    const { length } = group.words;
    for (let start = 0; start < Math.min(length, before[index]!.length); start++) {
      const firstEnd = Math.max(start + 1, length + 1 - after[index]!.length);
      for (let end = firstEnd; end <= Math.min(length, start + MAX_PHRASE_WORDS); end++) {
        const key = `${before[index]![start]} ${after[index]![length - end]}`;
        if (!gaps.get(key)?.push({ group, start, end })) gaps.set(key, [{ group, start, end }]);
      }
    }
  });
  return [...gaps.values()]
    .filter((spans) => spans.length > 1 && spans.some(isLong))
    .map((spans) => {
      const { group, start, end } = spans[0]!;
      const around = group.words.toSpliced(start, end - start, VARIABLE);
      return { spans, kept: around.length, text: around.join(' ') + start };
    })
    .sort((a, b) => b.spans.length - a.spans.length || b.kept - a.kept || (a.text < b.text ? -1 : 1))
    .map(({ spans }) => spans);
}

/** For each list, an id for each of its prefixes of 0, 1, 2… words, as long as another list shares that prefix. */
function sharedPrefixIds(lists: string[][]): number[][] {
  const known = new Map<string, number>();
  const shared = new Set([0]);
  const numbers = lists.map((words) => {
    const path = [0];
    for (const word of words) {
      const key = `${path.at(-1)} ${word}`;
      if (known.has(key)) shared.add(known.get(key)!);
      else known.set(key, known.size + 1);
      path.push(known.get(key)!);
    }
    return path;
  });
  return numbers.map((path) => path.filter((number) => shared.has(number)));
}

function areValues(spans: Span[]): boolean {
  const values = spans.map(wordsOf);
  const distinctAt = (at: number) => new Set(values.map((words) => words.at(at))).size;
  // In `No such city Rome` and `No such street Main Street`, only the end of the span is a value.
  const variety = Math.min(distinctAt(0), distinctAt(-1));
  // Any sentence may begin with a capital.
  const { group, start, end } = spans[0]!;
  const phrases = values.filter((words) => isPhrase(words) && (start > 0 || words.length > 1));
  if (phrases.length >= (start > 0 ? ENOUGH.phrases : ENOUGH.phrases - 1) && values.length >= ENOUGH.phrases)
    return variety > 1;
  // What follows a common beginning, such as `Could not`, is the message and no value.
  return end < group.words.length && variety >= (start > 0 ? ENOUGH.words : ENOUGH.atStart);
}

function wordsOf({ group, start, end }: Span): string[] {
  return group.words.slice(start, end);
}

function isLong({ start, end }: Span): boolean {
  return end - start > 1;
}
