import { mergeShapes, withoutHeader, type Level, type LineGroup, type Run } from '@console-mcp/core';
import { condense } from '../render/records.js';

/** A request that now fails, or a message that is now a warning, is a difference. */
export const COMPARED_BY: readonly string[] = ['shape', 'level', 'status'];

export interface Occurrence {
  pattern: string;
  count: number;
  first_id: number;
  example: string;
  level: Level;
}

export interface Differences {
  added: Occurrence[];
  removed: Occurrence[];
  changed: { pattern: string; count: number; base_count: number; first_id: number }[];
  /** Lines that both runs print once or a few times, with other values. */
  values: { pattern: string; line: string; base_line: string; first_id: number }[];
}

/** What differs between any two runs of a program, however healthy. */
const CHANCE = new RegExp(
  [
    /(?:\w{3},? )?(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w* +\d+,?(?: \d{4})?/,
    /\d{1,4}[-/]\d\d?[-/]\d{1,4}T?|\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?(?: ?[AP]M|Z)?/,
    /(?<!(?:[tT]imeout|ttl|TTL|[iI]nterval|every|[lL]imit|[dD]elay)\w{0,3}[ =:"]{1,3}[\d.]*)\d[\d.,]* ?(?:[nuµm]?s|m|secs?|(?:milli)?seconds?|min(?:utes?)?|[kKMG]i?B|%|\w*\/s(?:ec)?)(?![\w/])/,
    /(?:pid|PID|[pP]rocess|[wW]orker|[sS]eed|\b[iI][dD]|_id|[a-z]Id|[sS]ession|[tT]oken|[nN]once|\(node|[dD]uration|[eE]lapsed|[lL]atency|[tT]ook|[tT]ime|_ms|[a-z]Ms|_at|[a-z]At|rss|[hH]eap|[mM]emory)\w{0,6}[ =:#"[(]{1,3}(?:(?<=[=:"] ?)[\w.-]+|[\w.-]*\d[\w.-]*)/,
    /\b(?=[\w-]*\d)(?:[\da-f]{8}-[\da-f-]{27}|(?=\d*[a-f])[\da-f]{6,}|0x[\da-f]+|\d{8,})\b|\[\d+\]/,
    /(?<![\w.])(?:[a-z]+_)?(?=[A-Za-z\d]*\d[A-Za-z]+\d|[A-Za-z\d]*[a-z][A-Z]*\d+[A-Za-z]|[A-Za-z\d]{10})(?=[A-Za-z]*\d)[A-Za-z\d]{6,}\b/,
    /(?:\/tmp|\/var\/folders|\\Temp)[/\\][^\s/\\]+|(?<=:|[pP]ort[ =:]{1,2})(?:3[3-9]|[45]\d|6[0-5])\d{3}\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

interface Side extends Occurrence {
  examples: string[];
}

export function findDifferences(run: LineGroup[], base: LineGroup[], runs: readonly Run[]): Differences {
  const patterns = mergeShapes(new Set([...run, ...base].map(({ key }) => key[0] as string)));
  const [now, before] = [run, base].map((groups) => byPattern(groups, patterns)) as [
    Map<string, Side>,
    Map<string, Side>,
  ];
  const only = (these: Map<string, Side>, those: Map<string, Side>) =>
    [...these]
      .filter(([key]) => !those.has(key))
      .map(([, { pattern, count, first_id, example, level }]) => ({
        pattern,
        count,
        first_id,
        example,
        level,
      }))
      .sort((a, b) => severity(b) - severity(a) || a.first_id - b.first_id);
  const differences: Differences = {
    added: only(now, before),
    removed: only(before, now),
    changed: [],
    values: [],
  };
  const stable = (line: string) =>
    // Two machines keep their checkouts in different places.
    runs
      .reduce(
        (text, { root }) => (root && root.length > 1 ? text.replaceAll(root, '') : text),
        plainText(line),
      )
      .replace(/\d+/g, (digits) => (runs.some(({ pid }) => pid === Number(digits)) ? '0' : digits))
      .replace(CHANCE, '*');

  for (const [key, { pattern, count, first_id, examples }] of now) {
    const other = before.get(key);
    if (!other) continue;
    if (isMarked(count, other.count))
      differences.changed.push({ pattern, count, base_count: other.count, first_id });
    if (count > examples.length || other.count > other.examples.length) continue;
    const unmatched = (these: string[], those: string[]) =>
      these.filter((line) => !those.map(stable).includes(stable(line)));
    const [lines, baseLines] = [unmatched(examples, other.examples), unmatched(other.examples, examples)];
    // Where all of several lines differ, they are a program's traffic, and no settings.
    if (count > 1 && lines.length === count) continue;
    for (const [at, line] of lines.slice(0, baseLines.length).entries())
      differences.values.push({ pattern, line, base_line: baseLines[at]!, first_id });
  }
  const ratio = ({ count, base_count }: Differences['changed'][number]) =>
    Math.abs(Math.log(count / base_count));
  differences.changed.sort((a, b) => ratio(b) - ratio(a));
  return differences;
}

/** What a line says, with its fields and without its header. */
export function plainText(line: string): string {
  return withoutHeader(condense([line]).texts[0]!);
}

function byPattern(groups: readonly LineGroup[], patterns: ReadonlyMap<string, string>): Map<string, Side> {
  const sides = new Map<string, Side>();
  for (const { key, count, firstId, level, examples } of groups.toSorted((a, b) => a.firstId - b.firstId)) {
    const [shape, , status] = key;
    if (shape === '') continue;
    // An exit status or a count under that name would make a pattern of each value.
    const shown = typeof status === 'number' && status >= 100 && status < 600 ? ` (status ${status})` : '';
    const pattern = `${patterns.get(shape as string)}${shown}`;
    const side = sides.get(`${level} ${pattern}`) ?? {
      pattern,
      count: 0,
      first_id: firstId,
      example: examples[0]!,
      level,
      examples: [],
    };
    sides.set(`${level} ${pattern}`, side);
    side.count += count;
    if (side.examples.length < 5) side.examples.push(...examples);
  }
  return sides;
}

/** Doubled or halved, or further apart than chance would put them. */
function isMarked(count: number, base: number): boolean {
  const [gap, ratio] = [Math.abs(count - base), Math.max(count, base) / Math.min(count, base)];
  return (ratio >= 2 && gap >= 5) || (ratio >= 1.25 && gap > 3 * Math.sqrt(count + base));
}

function severity({ level }: Occurrence): number {
  return Number(level === 'warn') + 2 * Number(level === 'error');
}
