import { stripVTControlCharacters } from 'node:util';
import { groupBy, type ErrorGroup } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { renderInvocation } from '../../render/calls.js';
import { errorOf, inOrderOfStart, RecordedCalls, type Call } from './recorded.js';
import { makersAmong, throwerBelow, toNode } from './tree.js';

const THROWS_CONSULTED = 2000;
const CALLS_CONSULTED = 5000;
const RIVALS_CONSULTED = 100;
const CALLERS_CONSULTED = 10;
const GROUPS_EXPLAINED = 10;
/** Times are cut to whole milliseconds, and come from two processes. */
const CLOCK_SLACK_MS = 5;

/** Adds the call that threw, with its arguments, to the errors of traced runs. */
export async function withThrowers(store: Store, groups: ErrorGroup[]): Promise<ErrorGroup[]> {
  const explain = async (group: ErrorGroup, index: number): Promise<ErrorGroup> => {
    const { status, process_id } = group;
    if (index >= GROUPS_EXPLAINED || status === 'not_seen' || !store.traces.recordingOf(process_id))
      return group;
    const recorded = new RecordedCalls(store.traces, { processId: [process_id] });
    const [call, ...rivals] = await throwersOf(store, recorded, group);
    if (!call?.params?.length || rivals.length > 0) return group;
    return { ...group, thrown_in: renderInvocation(toNode(call)) };
  };
  return Promise.all(groups.map(explain));
}

/** The call that made the error as it was last printed. Where nothing tells which of several did, all of them. */
export async function throwersOf(store: Store, recorded: RecordedCalls, group: ErrorGroup): Promise<Call[]> {
  const thrown = [...recorded.latest({ has: ['error'] }, THROWS_CONSULTED)];
  const origins = [...groupBy(thrown, errorOf).values()].flatMap((calls) => {
    const callers = new Set(calls.map(({ parentId }) => parentId));
    return makersAmong(calls.filter(({ id }) => !callers.has(id)));
  });
  const scores = origins.map((call) => likeness(call, group));
  const best = Math.max(1, ...scores);
  let rivals = origins
    .filter((_, at) => scores[at] === best)
    .sort((a, b) => inOrderOfEnd(b, a))
    .slice(0, RIVALS_CONSULTED);
  if (rivals.length > 1) {
    // A bare message may just as well have been logged by the `catch` that swallowed it.
    if (group.fatal || testOf(group) || placesIn(group.text).length > 0) rivals = uncaught(recorded, rivals);
    const { sightings } = await store.errorFacts({ runId: group.process_id, since: 0, allHints: true });
    const printed = sightings
      .filter(({ runId, fingerprint }) => runId === group.process_id && fingerprint === group.fingerprint)
      .reduce((sum, { total }) => sum + total, 0);
    const isOneCall = new Set(rivals.map((call) => JSON.stringify([call.line, call.params]))).size === 1;
    if (rivals.length <= printed || isOneCall) rivals = rivals.slice(0, 1);
  }
  return rivals.length === 1 ? [throwerBelow(recorded, rivals[0]!)] : rivals;
}

/** 0 if the call's error is not the printed one. Otherwise the headline counts most, then the words, then the stack. */
function likeness(call: Call, group: ErrorGroup): number {
  const { name, message, stack } = call.error ?? {};
  const [headline = ''] = stripVTControlCharacters(`${message || name}`)
    .trim()
    .split('\n');
  const words = headline.replace(/… \[\d+ characters\]$/, '').slice(0, 200);
  const [test, isHeadline] = [testOf(group), group.message.includes(words)];
  if (!(isHeadline || group.text.includes(words)) || (test && call.test && !isSameTest(call.test, test)))
    return 0;
  if (endOf(call) > Date.parse(group.last_seen) + CLOCK_SLACK_MS) return 0;
  const [own, printed] = [placesIn(`${stack}`), placesIn(group.text)];
  const lineOf = (place = ''): string => place.replace(/:\d+$/, '');
  const top = printed.findIndex((place) => lineOf(place) === lineOf(own[0]));
  if (top < 0 && own.length > 0 && printed.length > 0) return 0;
  const shared = own.filter((place, at) => place === printed[top + at]).length;
  return (isHeadline ? 1e6 : 0) + words.length * 1000 + shared * 2 + Number(isInFile(call, group));
}

/** The project's own frames, each as `orders.js:31:18`. Test runners leave the others out. */
function placesIn(trace: string): string[] {
  return trace
    .split(/\n|\\n/)
    .filter((line) => /^\s*(?:at|❯) /.test(line) && !/node_modules|node:/.test(line))
    .flatMap((line) => /[^\s/\\(]+:\d+:\d+/.exec(line) ?? []);
}

/** Without those that were caught inside a call which another of them ended, as in a retry or a `finally`. */
function uncaught(recorded: RecordedCalls, rivals: readonly Call[]): Call[] {
  const errors = new Set(rivals.map(errorOf));
  return rivals.filter((rival) => {
    let call = recorded.byId(rival.parentId);
    for (let steps = 0; call && steps < CALLERS_CONSULTED; steps++, call = recorded.byId(call.parentId))
      if (errorOf(call) !== errorOf(rival) && errors.has(errorOf(call))) return false;
    return true;
  });
}

/** For an error that ended no call: the latest call of the function that begins nearest above its place. */
export function callAtPlace(recorded: RecordedCalls, group: ErrorGroup): Call | undefined {
  const calls = [...recorded.latest({ maxTime: Date.parse(group.last_seen) }, CALLS_CONSULTED)];
  const above = calls.filter((call) => isInFile(call, group) && call.line! <= (group.line ?? 0));
  const [near] = above.sort((a, b) => b.line! - a.line!);
  // One that threw the same words has been ruled out, and would still pass for the cause.
  return near?.error && group.message.includes(`${near.error.message}`) ? undefined : near;
}

function endOf({ timestamp, duration = 0 }: Call): number {
  return timestamp + duration;
}

/** A start is cut to a whole millisecond, so ends that lie closer than that tell nothing. */
function inOrderOfEnd(a: Call, b: Call): number {
  return Math.trunc(endOf(a) - endOf(b)) || inOrderOfStart(a, b);
}

export function testOf({ message }: ErrorGroup): string | undefined {
  return / \[test: (.*?)\](?: \[|$)/.exec(message)?.[1];
}

/** Runners join a suite and its test in different ways. */
export function plainTestName(name: string): string {
  return name
    .replace(/\s+[>›]\s+|\s+/g, ' ')
    .trim()
    .toLowerCase();
}

function isSameTest(recorded: string, printed: string): boolean {
  const [a, b] = [plainTestName(recorded), plainTestName(printed).replace(/….*/, '')];
  return a.includes(b) || b.endsWith(a);
}

function isInFile({ file }: Call, group: ErrorGroup): boolean {
  return (
    !!file && !!group.file && (`/${group.file}`.endsWith(`/${file}`) || `${file}`.endsWith(`/${group.file}`))
  );
}
