export const REDACTED = '[REDACTED]';

/** One way in which secrets show up. Its work must stay linear in the length of the line. */
export interface Rule {
  name: string;
  /** It runs only on lines that hold one of these, in any letter case. Three characters at least. */
  triggers: readonly string[];
  /**
   * A cheap test for common triggers: whether the one that ends at `end` counts. The text may hold other lines,
   * which must make no difference, and the line may be inside a JSON string.
   */
  countsAt?: (text: string, end: number) => boolean;
  /** `unfinished` says that the line's last word may still grow. */
  apply(line: string, unfinished: boolean): string;
  /** Lines in which the rule replaces exactly the parts marked «so». */
  samples: readonly string[];
  /** Lines that no rule may change. */
  counterSamples: readonly string[];
}

/** A part of a line, from `start` up to but without `end`. */
export interface Span {
  start: number;
  end: number;
  /** Put around the replacement, where a bare one would not be valid JSON. */
  quote?: string;
}

/** Asks `secretsAt` about each match of a global pattern, and searches on after what it replaced. */
export function replaceSpans(
  line: string,
  pattern: RegExp,
  secretsAt: (match: RegExpExecArray, matchEnd: number) => readonly Span[],
): string {
  let result = '';
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
    const matchEnd = pattern.lastIndex;
    for (const { start, end, quote = '' } of secretsAt(match, matchEnd)) {
      if (end <= start) continue;
      result += line.slice(copied, start) + quote + REDACTED + quote;
      copied = end;
    }
    pattern.lastIndex = Math.max(matchEnd, copied);
  }
  return result + line.slice(copied);
}

/** What a sticky pattern matches at `index`. */
export function matchAt(pattern: RegExp, line: string, index: number, group = 0): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(line)?.[group];
}

/** A test of whether a pattern matches at an index. */
export function matchesAt(pattern: RegExp | string): (text: string, index: number) => boolean {
  const sticky = new RegExp(pattern, typeof pattern === 'string' ? 'y' : `${pattern.flags}y`);
  return (text, index) => {
    sticky.lastIndex = index;
    return sticky.test(text);
  };
}
