import { groupBy } from '@console-mcp/core';
import { inline, plural } from '../../render/text.js';
import { kindOf, nameOf, rankAmong, tally, type Call, type RecordedCalls } from './recorded.js';
import { plainTestName } from './thrown.js';
import { throwerBelow, treeAround, type CallNode, type Extent } from './tree.js';

export interface TreeOptions {
  depth?: number;
  limit?: number;
}

export interface Answer {
  /** What was found, in a few words. */
  summary: string;
  /** The build that the calls shown belong to. */
  build: number | undefined;
  trees: CallNode[];
}

const CALLS_CONSULTED = 20_000;
export const DEFAULT_LIMIT = 3;
/** These keep the reply about an ordinary bug under 1,500 bytes. */
const DETAILED: Extent = { depth: 3, room: 10, callers: 3, earlier: 0 };
const BRIEF: Extent = { depth: 1, room: 4, callers: 1, earlier: 0 };
const PATH: Extent = { depth: 4, room: 12, callers: 8, earlier: 2 };

export function pathTo(recorded: RecordedCalls, call: Call, options: TreeOptions, summary: string): Answer {
  return { summary, build: call.build, trees: [treeAround(recorded, call, withDepth(PATH, options))] };
}

/** `throwers` are the calls that may have thrown an error, the latest first. */
export function aboutThrow(recorded: RecordedCalls, throwers: readonly Call[], options: TreeOptions): Answer {
  if (throwers.length === 1) return pathTo(recorded, throwers[0]!, options, 'the path to the throw');
  const shown = throwers.slice(0, options.limit ?? DEFAULT_LIMIT);
  return {
    summary: `several calls threw such an error, and nothing shows which was printed; the latest ${shown.length}`,
    build: throwers[0]!.build,
    trees: shown.map((call) => treeAround(recorded, call, withDepth(BRIEF, options))),
  };
}

/** `name` is `total`, `Cart.total`, or a place such as `src/cart.ts:12`. The calls are of the last build that has any. */
export function aboutFunction(
  recorded: RecordedCalls,
  name: string,
  options: TreeOptions,
): Answer | undefined {
  const [, file, line, column] =
    /^(?:.* )?(\S+):(\d+):(\d+)$/.exec(name) ?? /^(?:.* )?(\S+):(\d+)$/.exec(name) ?? [];
  const isMeant = (call: Call): boolean =>
    file
      ? `/${call.file}`.endsWith(`/${file}`) &&
        call.line === Number(line) &&
        (call.column ?? 0) === Number(column ?? call.column ?? 0)
      : call.functionName === name || nameOf(call) === name;
  const calls: Call[] = [];
  for (const call of recorded.latest(
    file ? {} : { functionName: [name, name.slice(name.indexOf('.') + 1)] },
  )) {
    if (calls[0] && call.build !== calls[0].build) break;
    if (isMeant(call) && calls.push(call) === CALLS_CONSULTED) break;
  }
  const { build } = calls[0] ?? {};
  if (calls.length === 0) return undefined;

  const rankOf = rankAmong(calls);
  const distinct = [
    ...groupBy(calls, (call) =>
      JSON.stringify([call.file, call.line, call.params, call.result, call.error?.message]),
    ).values(),
  ];
  // One of each kind comes before a second of any, so that the odd ones have an ordinary one beside them.
  const kinds = [...groupBy(distinct, ([call]) => `${kindOf(call!)} ${call!.error?.name}`).values()];
  const chosen = kinds
    .flatMap((alike) => alike.map((same, turn) => ({ same, turn, rank: rankOf(same[0]!) })))
    .sort((a, b) => Math.sign(a.turn) - Math.sign(b.turn) || a.rank - b.rank)
    .slice(0, options.limit ?? DEFAULT_LIMIT)
    .sort((a, b) => a.rank - b.rank);
  const trees = chosen.map(({ same }, index) =>
    treeAround(recorded, same[0]!, withDepth(index === 0 ? DETAILED : BRIEF, options), same.length),
  );

  const counts = [...tally(calls.map(kindOf))].map(([kind, count]) => `${count} ${kind}`).join(', ');
  const hot = recorded.summaries('function').filter((one) => one.build === build && isMeant(one));
  const all = hot.reduce((sum, one) => sum + one.calls, 0);
  const summary =
    all > calls.length
      ? `${plural(all, 'call')} of ${inline(name)}, which is hot: only its first, latest, odd and throwing calls are kept (${counts})`
      : `${plural(calls.length, 'call')} of ${inline(name)}: ${counts}`;
  return { summary, build, trees };
}

/** The latest time that each test ran whose name is or holds `name`, failed ones first. */
export function aboutTest(recorded: RecordedCalls, name: string, options: TreeOptions): Answer | undefined {
  const wanted = plainTestName(name);
  const matching: Call[] = [];
  for (const call of recorded.latest({ has: ['test'] })) {
    const own = plainTestName(`${call.test}`);
    if (own.includes(wanted) || wanted.endsWith(` ${own}`)) matching.push(call);
  }
  const exact = matching.filter(({ test }) => plainTestName(`${test}`) === wanted);
  const tops = [...groupBy(exact.length > 0 ? exact : matching, ({ test }) => test!).values()].flatMap(
    (all) => {
      const calls = all.filter(({ build }) => build === all[0]!.build);
      const ids = new Set(calls.map(({ id }) => id));
      const sizes = tally(calls.map(({ parentId }) => `${parentId}`));
      const roots = calls.filter(({ parentId }) => !ids.has(parentId!));
      const failed = roots.filter((root) => root.error || root.duration === undefined);
      // Hooks such as beforeEach are roots too, so the root with the most calls is taken for the test's body.
      const body = roots.sort((a, b) => (sizes.get(b.id) ?? 0) - (sizes.get(a.id) ?? 0)).slice(0, 1);
      return failed.length > 0
        ? [...groupBy(failed, ({ file }) => `${file}`).values()].map(([call]) => call!)
        : body;
    },
  );
  if (tops.length === 0) return undefined;
  const failed = tops.filter(({ error, duration }) => error || duration === undefined);
  const shown = (failed.length > 0 ? failed : tops).slice(0, options.limit ?? DEFAULT_LIMIT);
  return {
    summary: `${plural(tops.length, 'test')}, ${failed.length || 'none'} threw or did not end`,
    build: shown[0]!.build,
    trees: shown.map((top, index) =>
      treeAround(recorded, throwerBelow(recorded, top), withDepth(index === 0 ? PATH : DETAILED, options)),
    ),
  };
}

export function withDepth(extent: Extent, { depth }: TreeOptions): Extent {
  return depth === undefined
    ? extent
    : { ...extent, depth, room: 20 * depth, callers: Math.max(extent.callers, depth) };
}
