import { groupBy } from '@console-mcp/core';
import { shorten } from '../../render/clip.js';
import {
  errorOf,
  functionOf,
  inOrderOfStart,
  kindOf,
  nameOf,
  rankAmong,
  type Call,
  type RecordedCalls,
} from './recorded.js';

/** A call in a reply. */
export interface CallNode extends Pick<
  Call,
  'id' | 'file' | 'line' | 'column' | 'params' | 'result' | 'duration' | 'test'
> {
  function: string;
  param_names?: string[];
  error?: { name?: string; message?: string };
  /** It is the call that was asked about. */
  focus?: true;
  /** It stands for so many calls of its function. */
  repeats?: number;
  /** Its values may have changed before they were copied. */
  copied_late?: true;
  /** It has a caller that is not shown. */
  has_caller?: true;
  calls?: CallNode[];
  /** Calls below it that are neither shown nor folded. */
  more?: number;
}

export interface Extent {
  /** Levels below the call, and how many calls those may hold. */
  depth: number;
  room: number;
  callers: number;
  /** At each step down to it, so many of the calls that came before. */
  earlier: number;
}

const MAX_THROWN_DEPTH = 20_000;
/** A shorter message, such as "timeout", may stand inside another by chance. */
const MIN_QUOTED_CHARS = 12;

/** A call with the callers above it and the calls below. */
export function treeAround(recorded: RecordedCalls, focus: Call, extent: Extent, repeats = 1): CallNode {
  let node: CallNode = { ...toNode(focus, repeats), focus: true };
  fillBelow(recorded, focus, node, extent);
  let [call, shown] = [focus, 0];
  const seen = new Set([focus.id]);
  for (let caller; (caller = recorded.byId(call.parentId)) && !seen.has(caller.id); call = caller) {
    seen.add(caller.id);
    if (caller.test !== focus.test && focus.test !== undefined) break;
    // Past a few steps, a recursion is one line.
    if (shown >= 3 && functionOf(caller) === functionOf(call)) {
      node = { ...toNode(caller, (node.repeats ?? 1) + 1), calls: node.calls };
      continue;
    }
    if (shown++ === extent.callers) return { ...node, has_caller: true };
    const before =
      extent.earlier > 0 && shown <= 3
        ? recorded
            .childrenOf(caller)
            .filter((other) => inOrderOfStart(other, call) < 0 && other.id !== call.id)
        : [];
    const earlier = fold(before)
      .slice(-extent.earlier)
      .map((one) => toNode(one.call, one.repeats));
    node = { ...toNode(caller), calls: [...earlier, node] };
  }
  return node;
}

/** Follows an error down to the call that it came from, as far as only one call can be meant. */
export function throwerBelow(recorded: RecordedCalls, top: Call): Call {
  let call = top;
  for (let steps = 0; call.error && steps < MAX_THROWN_DEPTH; steps++) {
    const thrown = recorded.childrenOf(call).filter(({ error }) => error);
    const same = thrown.filter((child) => errorOf(child) === errorOf(call));
    const sources = same.length > 0 ? makersAmong(same) : thrown.filter((child) => wraps(call, child));
    if (sources.length !== 1) break;
    call = sources[0]!;
  }
  return call;
}

/** A call may only pass an error on, as `fail(error)` does. The one that made it is named in its stack. */
export function makersAmong(calls: readonly Call[]): readonly Call[] {
  const makers = calls.filter(({ error, functionName }) =>
    [' ', '.'].some((before) => `${error?.stack}`.includes(`${before}${functionName} (`)),
  );
  return makers.length > 0 ? makers : calls;
}

/** As "checkout failed: no cart" wraps "no cart". */
function wraps(outer: Call, inner: Call): boolean {
  const [whole, part] = [`${outer.error!.message}`, `${inner.error!.message}`];
  const isQuoted = part.length >= MIN_QUOTED_CHARS ? whole.includes(part) : whole.endsWith(`: ${part}`);
  return isQuoted && whole !== part;
}

/** Level by level, but the calls that went wrong are opened first. */
function fillBelow(recorded: RecordedCalls, top: Call, topNode: CallNode, { depth, room }: Extent): void {
  const waiting = [{ call: top, node: topNode, level: 0 }];
  const width = Math.ceil(room * 0.6);
  for (let next; (next = waiting.shift());) {
    const { call, node, level } = next;
    const folded = fold(recorded.childrenOf(call));
    const places = level < depth ? Math.min(width, room) : 0;
    const wanted = folded.toSorted((a, b) => Number(isSuspect(a.call)) - Number(isSuspect(b.call)));
    const kept = new Set(places > 0 ? wanted.slice(-places) : []);
    room -= kept.size;
    for (const one of folded) {
      if (!kept.has(one)) {
        node.more = (node.more ?? 0) + one.repeats;
        continue;
      }
      const child = { call: one.call, node: toNode(one.call, one.repeats), level: level + 1 };
      (node.calls ??= []).push(child.node);
      waiting[isSuspect(one.call) ? 'unshift' : 'push'](child);
    }
  }
}

/** A function that is called again and again shows its odd calls and its last, each standing for its like. */
function fold(calls: readonly Call[]): { call: Call; repeats: number }[] {
  const folded = [...groupBy(calls, functionOf).values()].flatMap((same) => {
    const rankOf = rankAmong(same);
    const keyOf = (call: Call): string =>
      same.length > 2
        ? `${rankOf(call)} ${kindOf(call)}`
        : JSON.stringify([call.params, call.result, call.error?.message]);
    return [...groupBy(same, keyOf).values()].map((alike) => ({
      call: alike.at(-1)!,
      repeats: alike.length,
    }));
  });
  return folded.sort((a, b) => inOrderOfStart(a.call, b.call));
}

function isSuspect(call: Call): boolean {
  return ['threw', 'NaN', 'open'].includes(kindOf(call));
}

export function toNode(call: Call, repeats = 1): CallNode {
  const { id, file, line, column, paramNames, params, result, error, duration, test, copiedLate } = call;
  return {
    ...{ id, function: nameOf(call), file, line, column, param_names: paramNames, params, result },
    error: error && { name: error.name, message: error.message },
    ...{ duration, test, copied_late: copiedLate },
    ...(repeats > 1 && { repeats }),
  };
}

export function countNodes(nodes: readonly CallNode[] = []): number {
  return nodes.reduce((sum, { calls }) => sum + 1 + countNodes(calls), 0);
}

/** In the order in which they are read, with long values clipped. */
export function firstNodes(nodes: readonly CallNode[], left: { room: number }, clip: number): CallNode[] {
  return nodes.flatMap(({ calls, params, result, ...node }) => {
    if (left.room-- <= 0) return [];
    return { ...node, ...shorten({ params, result }, clip), calls: calls && firstNodes(calls, left, clip) };
  });
}
