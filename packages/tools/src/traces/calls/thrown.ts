import { stripVTControlCharacters } from 'node:util';
import type { ErrorGroup } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { renderInvocation } from '../../render/calls.js';
import { RecordedCalls, type Call } from './recorded.js';
import { throwerBelow, toNode } from './tree.js';

const THROWS_CONSULTED = 2000;
const CALLS_CONSULTED = 5000;
const GROUPS_EXPLAINED = 10;

/** Adds the call that threw, with its arguments, to the errors of traced runs. */
export function withThrowers({ traces }: Store, groups: ErrorGroup[]): ErrorGroup[] {
  return groups.map((group, index) => {
    if (index >= GROUPS_EXPLAINED || group.status === 'not_seen' || !traces.recordingOf(group.process_id))
      return group;
    const call = throwerOf(new RecordedCalls(traces, { processId: [group.process_id] }), group);
    return call?.params?.length ? { ...group, thrown_in: renderInvocation(toNode(call)) } : group;
  });
}

/** The latest call from which the error that was printed came. */
export function throwerOf(recorded: RecordedCalls, group: ErrorGroup): Call | undefined {
  const printed = `${group.message}\n${group.text}`;
  const test = testOf(group);
  let best: { call: Call; score: number } | undefined;
  for (const call of recorded.latest({ has: ['error'] }, THROWS_CONSULTED)) {
    const [headline = ''] = stripVTControlCharacters(`${call.error?.message || call.error?.name}`)
      .trim()
      .split('\n');
    const words = headline.replace(/… \[\d+ characters\]$/, '').slice(0, 200);
    if (!printed.includes(words) || (test && call.test && !isSameTest(call.test, test))) continue;
    // A short message may occur in the text by chance.
    const score = (isInFile(call, group) ? 1000 : 0) + words.length;
    if (score > (best?.score ?? 0)) best = { call, score };
  }
  return best && throwerBelow(recorded, best.call);
}

/** For an error that ended no call: the latest call of the function that begins nearest above its place. */
export function callAtPlace(recorded: RecordedCalls, group: ErrorGroup): Call | undefined {
  const calls = [...recorded.latest({ maxTime: Date.parse(group.last_seen) }, CALLS_CONSULTED)];
  const above = calls.filter((call) => isInFile(call, group) && call.line! <= (group.line ?? 0));
  return above.sort((a, b) => b.line! - a.line!)[0];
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
