import type { Sighting } from '../log-store.js';

export type TestOutcome = 'passed' | 'failed' | 'skipped';

/** What became of a failed test in its file, by the time of a later attempt. */
export type TestSource =
  | 'file unchanged'
  | 'still declared'
  /** The file also skips tests in a way that may cover this one. */
  | 'declared beside skips'
  | 'marked as skipped'
  /** It was deleted or renamed, or its name is made at run time. */
  | 'not declared'
  | 'file deleted'
  /** The file as it is now says nothing of the attempt. */
  | 'edited after the attempt';

/** What runners print in place of a name when a whole file has failed. */
const WHOLE_FILE = /^(?:Test suite failed|ERROR collecting |\S+\.[cm]?[jt]sx?$)/;
/** What stands before and after a name in a runner's line about it. The first that fits counts. */
const OUTCOMES: [TestOutcome, before: RegExp, after: RegExp][] = [
  [
    'skipped',
    /^\s*(?:[↓○✎﹣□-] (?!-)|--- SKIP|SKIPPED|XFAIL|XPASS)/,
    / # |^\W*(?:SKIPPED|XFAIL|XPASS|ignored|skipped|expected failure|should panic)/,
  ],
  ['failed', /^\s*(?:[×✕✖✗●] |not ok |--- FAIL|FAIL|ERROR|_+ |\d+\) )/, /^\W*(?:FAIL|ERROR)/],
  ['passed', /^\s*(?:[✓✔√] |ok \d|--- PASS|PASSED)/, /^\W*(?:PASSED|ok)\b/],
];
/** A name is whole where a mark or a path ends before it, and a time or a result follows. */
const [STARTS_NAME, ENDS_NAME] = [
  /(?:^\s*(?:\S|(?:not )?ok \d+(?: -)?|--- \w+:|test|\d+\)|_+|○ skipped|✎ todo) | [>›] |::|\w\.|^)$/,
  /^(?:\s*$| +(?:\(|\[|[\d.]+ ?m?s$|#|\.\.\. |- |_+$|[A-Z]{5,}\b))/,
];
const MARK =
  /\b(?:x(?:it|test|fail)|skip\w*|todo|fails?|failing|fixme|expectedFailure|should_panic|ignore|Disabled)\b/;
const SKIPS_MANY =
  /\b(?:describe|suite|context)\.(?:skip|todo)|\bxdescribe|\.only\b|\bpytestmark\b|skip.*\nclass |\.skip\(\s*(?:\)|[\w"'][^,]*\))/;
const COMMENTS = /\/\*\s[^]*?\*\/|^\s*(?:\/\/|#(?!\[)).*|^\s*("""|''')[^]*?\1/gm;

/** A failed test's own name, without its file, class or suites. */
export function testName({ title, message }: Pick<Sighting, 'title' | 'message'>): string | undefined {
  const full = title ?? / \[test: (.*?)\](?: \[|$)/.exec(message)?.[1];
  if (full === undefined || WHOLE_FILE.test(full)) return undefined;
  return full
    .split(/ [>›] |::/)
    .at(-1)!
    .replace(/^ERROR at \w+ of /, '')
    .replace(/^(?:\w+\.)+(?=test)|(?<=^test\w+) \([\w.]+\)$|:$/g, '');
}

/** What a runner's lines say of the tests of that name. Where they differ, a pass does not count. */
export function outcomeIn(lines: readonly string[], name: string): TestOutcome | undefined {
  const found = lines.map((line) => {
    // unittest gives the name again, with its class.
    const at = line.startsWith(`${name} (`) ? 0 : line.lastIndexOf(name);
    const [before, after] = [line.slice(0, at), line.slice(at + name.length)];
    if (at < 0 || !STARTS_NAME.test(before) || !ENDS_NAME.test(after)) return undefined;
    const result = after.replace(/^ \([\w.]+\)/, '');
    return OUTCOMES.find(([, ...signs]) => signs[0].test(before) || signs[1].test(result))?.[0];
  });
  return OUTCOMES.map(([outcome]) => outcome).find((outcome) => found.includes(outcome));
}

/** What has become of a test in the text of its edited file. Vitest and Jest count `test.failing` among the passes. */
export function findInSource(text: string, name: string): TestSource {
  const code = text.replace(COMMENTS, '');
  const declared = name.replace(/[^\w ]/g, (mark) => `\\\\?\\${mark}`);
  const places = [
    ...code.matchAll(new RegExp(`(['"\`])${declared}\\1|\\b(?:def|fn|func|void) ${declared}\\b`, 'g')),
  ];
  const isMarked = ({ index, 0: found, 1: quote }: RegExpExecArray): boolean => {
    // Its declaration begins after the previous statement, and may have options behind the name.
    const head = code
      .slice(Math.max(0, index - 300), index)
      .split(/;|[{}]\)?\s*\n|\n\s*\n|\bdef .*/)
      .at(-1)!;
    const options = /^, *\{[^}]*/.exec(code.slice(index + found.length))?.[0] ?? '';
    return MARK.test(quote ? head + options : (head.match(/^\s*[@#].*/gm)?.join() ?? ''));
  };
  if (places.length === 0) return 'not declared';
  return places.some(isMarked)
    ? 'marked as skipped'
    : SKIPS_MANY.test(code)
      ? 'declared beside skips'
      : 'still declared';
}
