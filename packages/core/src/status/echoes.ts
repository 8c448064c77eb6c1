import { FAILURE_SUMMARY } from '../errors/words.js';
import { BROWSER } from '../types.js';
import type { Candidate } from './candidate.js';

// What a program prints because of an error is no further error. Each function here marks one kind of that.

/** So many lines may lie between an error and its echo. Other parts may be printing in between. */
const [NEAR_LINES, NEAR_LINES_IN_PART] = [6, 30];
const NEAR_REQUEST_LINES = 40;
const CLASS = /^(?:From |Uncaught )?[\w.:]+(?: \[\w+\])?: | \([A-Z][\w:]+\)$/g;
const HEADING =
  /^(?:Error (?:while )?(?:compil|pars|build|load|process|check|validat)ing|Failed to (?:compile|parse|build|load))\b[^:]*:?$|:$/;

/** Marks what tests logged on purpose: all its occurrences lie among tests that went on to pass. */
export function markLoggedByTests(candidates: readonly Candidate[], passes: readonly Candidate[]): void {
  for (const one of candidates.filter(({ traits }) => traits.isLogged)) {
    // Frames in a test's file show that a test printed it, wherever the tests began.
    const isInPass = (line: number) =>
      passes.some(
        ({ part, test, traits: { from, to } }) =>
          part === one.part &&
          (test ?? one.test) === one.test &&
          line <= to &&
          (line >= from || one.traits.inTests === 'frames'),
      );
    if (isInPass(one.firstLine) && isInPass(one.traits.from)) one.setAside = 'tests';
  }
}

/** Marks the errors that only quote or announce the one beside them. `errors` are in the order of printing. */
export function markEchoes(errors: readonly Candidate[]): void {
  const built = new Set(
    errors.flatMap((one) => (one.kind === 'build' && one.part !== BROWSER ? withoutClass(one) : [])),
  );
  errors.forEach((echo, at) => {
    const beside = errors
      .slice(Math.max(0, at - 2), at + 3)
      .filter((one) => !one.setAside && isBeside(echo, one));
    const isShownInBrowser = echo.part === BROWSER && built.has(withoutClass(echo));
    if (
      isShownInBrowser ||
      beside.some((error) => quotes(echo, error) || isHeadingOf(echo, error) || summarises(echo, error))
    )
      echo.setAside = 'echo';
  });
}

/** Marks the failed requests that an error beside them explains. Each occurrence of an error explains one. */
export function markExplainedRequests(requests: readonly Candidate[], errors: readonly Candidate[]): void {
  // Most servers log a request after its error, and uvicorn before it. The order that explains more is the server's.
  const [after, before] = [unexplained(requests, errors, 0.5), unexplained(requests, errors, -0.5)];
  const sum = (counts: Map<Candidate, number>) => [...counts.values()].reduce((all, one) => all + one, 0);
  for (const [request, count] of sum(before) < sum(after) ? before : after) {
    if (count === 0) request.setAside = 'symptom';
    else request.count = Math.min(request.count, count);
  }
}

/** How many failures of each request no error explains. A request above an error counts as `bias` lines farther off. */
function unexplained(
  requests: readonly Candidate[],
  errors: readonly Candidate[],
  bias: number,
): Map<Candidate, number> {
  const distance = ({ firstLine, traits }: Candidate, error: Candidate): number => {
    const length = error.traits.to - error.traits.from;
    const apart = (line: number, start: number) => Math.max(start - line + bias, line - start - length);
    return Math.min(apart(traits.from, error.traits.from), apart(firstLine, error.firstLine));
  };
  const pairs = errors.flatMap((error) => {
    const all = requests.flatMap((request) =>
      request.part === error.part ? { request, error, apart: distance(request, error) } : [],
    );
    const isNear = ({ apart }: (typeof all)[number]) => apart <= NEAR_REQUEST_LINES;
    // Only the first and the last occurrence of an error are known. Those between have their requests between.
    const isBetween = ({ firstLine, traits }: Candidate) =>
      firstLine > error.firstLine && traits.from < error.traits.from;
    return all.some(isNear) ? all.filter((pair) => isNear(pair) || isBetween(pair.request)) : [];
  });
  const left = new Map([...requests, ...errors].map((one) => [one, one.total]));
  for (const { request, error } of pairs.sort((a, b) => a.apart - b.apart)) {
    const count = Math.min(left.get(request)!, left.get(error)!);
    for (const one of [request, error]) left.set(one, left.get(one)! - count);
  }
  return new Map(requests.map((request) => [request, left.get(request)!]));
}

/** Whether an error says only that the work has failed, or how often: `ERROR: 2 problems found`. */
export function isSummary({ file, message, traits }: Candidate): boolean {
  return file === null && traits.to - traits.from < 3 && FAILURE_SUMMARY.test(message);
}

/** Both its first and its last occurrence stand beside the error's. */
function isBeside(echo: Candidate, error: Candidate): boolean {
  const reach = echo.part === null ? NEAR_LINES : NEAR_LINES_IN_PART;
  const [own, other] = [echo.traits, error.traits];
  const gap = Math.max(own.from - other.to, other.from - own.to);
  const isInStep =
    Math.abs(echo.firstLine - error.firstLine) <= reach + own.to - own.from + other.to - other.from;
  return (
    echo !== error &&
    echo.part === error.part &&
    gap <= reach &&
    (isInStep || echo.firstLine > error.firstLine) &&
    echo.total <= error.total
  );
}

/** Whether `echo` repeats the error's message with less detail: no place, no frames or only one line. */
function quotes(echo: Candidate, error: Candidate): boolean {
  const shown = ({ file, traits }: Candidate) =>
    4 * Number(file !== null) + 2 * Number(!!traits.frames) + Number(traits.to > traits.from);
  // A test fails with the exception that its runner has just printed, or a program throws it again.
  const isRethrown =
    echo.file === error.file &&
    echo.line === error.line &&
    echo.traits.frames &&
    (error.traits.frames || error.kind === 'test');
  const hasLess =
    shown(echo) < shown(error) ||
    (shown(echo) === shown(error) && shown(echo) > 0 && echo.traits.from > error.traits.from);
  if (echo.file !== null ? !isRethrown : !hasLess) return false;
  if (echo.fingerprint === error.fingerprint && shown(echo) === shown(error)) return false;
  const [said, echoed] = [withoutClass(error), withoutClass(echo)];
  if (said === echoed) return hasLess;
  return (said.length > 10 && echoed.includes(said)) || (echoed.length > 15 && said.includes(echoed));
}

/** `ERROR: 2 problems found` ends the report of a compiler or a test runner. */
function summarises(echo: Candidate, error: Candidate): boolean {
  return (
    error.kind !== 'runtime' && error.traits.to < echo.traits.from && isSummary(echo) && !isSummary(error)
  );
}

/** It is the heading of the error under it, as `Error parsing grammar` is. */
function isHeadingOf({ file, message, traits }: Candidate, error: Candidate): boolean {
  const isAbove = traits.to < error.traits.from && error.file !== null;
  return isAbove && file === null && !traits.frames && HEADING.test(message);
}

function withoutClass({ message }: Candidate): string {
  return message.replace(CLASS, '');
}
