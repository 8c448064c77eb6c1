import { stripVTControlCharacters } from 'node:util';
import { groupBy, type ErrorGroup } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { CLOCK_SLACK_MS, endOf, errorOf, inOrderOfStart, type Call, type RecordedCalls } from './recorded.js';
import { creatorsAmong, throwerBelow } from './tree.js';

const THROWS_CONSULTED = 2000;
const CALLS_CONSULTED = 5000;
const MAX_CANDIDATES = 100;
const CALLERS_CONSULTED = 10;

/** The call that threw the error's last occurrence, in `request` if that is known. If unclear, all candidates. */
export async function throwersOf(
  store: Store,
  recorded: RecordedCalls,
  group: ErrorGroup,
  request?: Call,
): Promise<Call[]> {
  const thrown = [...recorded.latest({ has: ['error'] }, THROWS_CONSULTED)];
  const origins = [...groupBy(thrown, errorOf).values()].flatMap((calls) => {
    const callers = new Set(calls.map(({ parentId }) => parentId));
    return creatorsAmong(calls.filter(({ id }) => !callers.has(id)));
  });
  const scores = origins.map((call) => similarity(call, group));
  const best = Math.max(1, ...scores);
  let candidates = origins
    .filter((_, at) => scores[at] === best)
    .sort((a, b) => inOrderOfEnd(b, a))
    .slice(0, MAX_CANDIDATES);
  // Another request may have thrown the same.
  if (request)
    candidates = candidates.filter((call) => (recorded.requestAbove(call) ?? request).id === request.id);
  if (candidates.length > 1) {
    // A bare message may just as well have been logged by the `catch` that swallowed it.
    if (group.fatal || testOf(group) || placesIn(group.text).length > 0)
      candidates = uncaught(recorded, candidates);
    const { sightings } = await store.errorFacts({ runId: group.process_id, since: 0, allHints: true });
    const printed = sightings
      .filter(({ runId, fingerprint }) => runId === group.process_id && fingerprint === group.fingerprint)
      .reduce((sum, { total }) => sum + total, 0);
    const isOneCall = new Set(candidates.map((call) => JSON.stringify([call.line, call.params]))).size === 1;
    if (candidates.length <= printed || isOneCall) candidates = candidates.slice(0, 1);
  }
  return candidates.length === 1 ? [throwerBelow(recorded, candidates[0]!)] : candidates;
}

/** 0 if the call's error is not the printed one. Otherwise the headline counts most, then the words, then the stack. */
function similarity(call: Call, group: ErrorGroup): number {
  const { name, message, stack } = call.error ?? {};
  const [headline = ''] = stripVTControlCharacters(`${message || name}`)
    .trim()
    .split('\n');
  const words = headline.replace(/… \[\d+ characters\]$/, '').slice(0, 200);
  const [test, isHeadline] = [testOf(group), group.message.includes(words)];
  if (!(isHeadline || group.text.includes(words)) || (test && call.test && !isSameTest(call.test, test)))
    return 0;
  if (endOf(call) > Date.parse(group.last_seen) + CLOCK_SLACK_MS) return 0;
  // Python's frames have no column, and each of its tools prints them in its own way.
  const [, file, line] = /^ {4}at .* \((.+\.py):(\d+)\)$/m.exec(`${stack}`) ?? [];
  if (file && group.line && !(isInFile({ ...call, file }, group) && Number(line) === group.line)) return 0;
  const [own, printed] = [placesIn(`${stack}`), placesIn(group.text)];
  const lineOf = (place = ''): string => place.replace(/:\d+$/, '');
  const top = printed.findIndex((place) => lineOf(place) === lineOf(own[0]));
  // Next.js maps a stack to the source only as it prints it.
  const isUnmapped =
    isInFile(call, group) && !own.some((place) => `/${call.file}`.endsWith(`/${place.split(':')[0]}`));
  if (top < 0 && own.length > 0 && printed.length > 0 && !isUnmapped) return 0;
  const shared = own.filter((place, at) => place === printed[top + at]).length;
  return (isHeadline ? 1e6 : 0) + words.length * 1000 + shared * 2 + Number(isInFile(call, group));
}

/** The project's own frames, each as `orders.js:31:18`. Test runners leave the others out. */
export function placesIn(trace: string): string[] {
  return trace
    .split(/\n|\\n/)
    .filter((line) => /^\s*(?:at|❯) /.test(line) && !/node_modules|node:/.test(line))
    .flatMap((line) => /[^\s/\\(]+:\d+:\d+/.exec(line) ?? []);
}

/** Drops a candidate if one of its callers ended with another candidate's error, as after a retry or a `finally`. */
function uncaught(recorded: RecordedCalls, candidates: readonly Call[]): Call[] {
  const errors = new Set(candidates.map(errorOf));
  return candidates.filter((candidate) => {
    let call = recorded.byId(candidate.parentId);
    for (let steps = 0; call && steps < CALLERS_CONSULTED; steps++, call = recorded.byId(call.parentId))
      if (errorOf(call) !== errorOf(candidate) && errors.has(errorOf(call))) return false;
    return true;
  });
}

/** For an error that ended no call: the latest call of the function that begins nearest above its place. */
export function callAtPlace(recorded: RecordedCalls, group: ErrorGroup): Call | undefined {
  const calls = [...recorded.latest({ maxTime: Date.parse(group.last_seen) }, CALLS_CONSULTED)];
  const above = calls.filter((call) => isInFile(call, group) && call.line! <= (group.line ?? 0));
  const [near] = above.sort((a, b) => b.line! - a.line!);
  // If it threw this message, `throwersOf` has ruled it out, and showing it would suggest that it is the cause.
  return near?.error && group.message.includes(`${near.error.message}`) ? undefined : near;
}

/** Start times are whole milliseconds, so ends less than 1 ms apart are ordered by their starts. */
function inOrderOfEnd(a: Call, b: Call): number {
  return Math.trunc(endOf(a) - endOf(b)) || inOrderOfStart(a, b);
}

export function testOf({ message }: ErrorGroup): string | undefined {
  return / \[test: (.*?)\](?: \[|$)/.exec(message)?.[1];
}

/** Runners join a suite and its test in different ways. */
export function plainTestName(name: string): string {
  return name
    .replaceAll('::', '.')
    .replace(/\s+[>›]\s+|\s+/g, ' ')
    .trim()
    .toLowerCase();
}

function isSameTest(recorded: string, printed: string): boolean {
  const [a, b] = [plainTestName(recorded), plainTestName(printed).replace(/….*/, '')];
  // Python's unittest prints "test_total (tests.CartTest.test_total)".
  return a.includes(b) || b.endsWith(a) || b.endsWith(`.${a})`);
}

function isInFile({ file }: Call, group: ErrorGroup): boolean {
  return (
    !!file && !!group.file && (`/${group.file}`.endsWith(`/${file}`) || `${file}`.endsWith(`/${group.file}`))
  );
}
