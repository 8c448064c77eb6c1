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
  | 'id'
  | 'file'
  | 'line'
  | 'column'
  | 'params'
  | 'result'
  | 'locals'
  | 'duration'
  | 'test'
  | 'status'
  | 'aborted'
  | 'crashed'
  | 'repeated'
  | 'values'
  | 'text'
> {
  /** The function's name or, where there is an `action`, the request or statement. */
  function: string;
  action?: string;
  param_names?: string[];
  error?: { name?: string; message?: string };
  /** It is the call that was asked about. */
  focus?: true;
  /** It stands for so many calls of its function. */
  repeats?: number;
  /** The time of them all, for a statement or an outgoing call. */
  total_ms?: number;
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
  /** How many of its earlier calls are shown under each caller. */
  earlier: number;
}

/** One call that represents several similar ones, with their total time. */
interface Folded {
  call: Call;
  alike: Call[];
  ms: number;
}

const MAX_THROWN_DEPTH = 20_000;
/** A shorter message, such as "timeout", may stand inside another by chance. */
const MIN_QUOTED_CHARS = 12;

/** A call with the callers above it and the calls below. */
export function treeAround(recorded: RecordedCalls, focus: Call, extent: Extent, repeats = 1): CallNode {
  let node: CallNode = { ...toNode(focus, repeats), repeated: focus.repeated, focus: true };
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
    if (shown++ >= extent.callers && caller.action !== 'httpRequest') {
      const [cut, request] = [{ ...node, has_caller: true } as const, recorded.requestAbove(caller)];
      return request ? { ...toNode(request), calls: [cut] } : cut;
    }
    const before =
      extent.earlier > 0 && shown <= 3
        ? recorded
            .childrenOf([caller])
            .filter((other) => inOrderOfStart(other, call) < 0 && other.id !== call.id)
        : [];
    const earlier = fold(before)
      .slice(-extent.earlier)
      .map((one) => toFoldedNode(one));
    node = { ...toNode(caller), calls: [...earlier, node] };
  }
  return node;
}

/** Follows an error down to the call that it came from, as far as only one call can be meant. */
export function throwerBelow(recorded: RecordedCalls, top: Call): Call {
  let call = top;
  for (let steps = 0; call.error && steps < MAX_THROWN_DEPTH; steps++) {
    const thrown = recorded
      .childrenOf([call])
      .filter(({ error, action }) => error && action === 'functionCall');
    const same = thrown.filter((child) => errorOf(child) === errorOf(call));
    const sources = same.length > 0 ? creatorsAmong(same) : thrown.filter((child) => wraps(call, child));
    if (sources.length !== 1) break;
    call = sources[0]!;
  }
  return call;
}

/** Prefers the calls that the error's stack names, since others may only pass it on, as `fail(error)` does. */
export function creatorsAmong(calls: readonly Call[]): readonly Call[] {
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

/**
 * Level by level, but the calls that went wrong are opened first. Below a request, so are those that took most of its
 * time, and a folded call has the children of all that it stands for: one statement in each of 31 calls is 31.
 */
function fillBelow(recorded: RecordedCalls, top: Call, topNode: CallNode, { depth, room }: Extent): void {
  const isRequest = top.action === 'httpRequest';
  const waiting = [{ calls: [top], node: topNode, level: 0 }];
  const width = Math.ceil(room * 0.6);
  for (let next; (next = waiting.shift());) {
    const { calls, node, level } = next;
    const folded = fold(recorded.childrenOf(calls));
    const places = level < depth ? Math.min(width, room) : 0;
    const wanted = folded.toSorted(
      (a, b) => Number(isSuspect(a.call)) - Number(isSuspect(b.call)) || (isRequest ? a.ms - b.ms : 0),
    );
    const kept = new Set(places > 0 ? wanted.slice(-places) : []);
    room -= kept.size;
    for (const one of folded) {
      if (!kept.has(one)) {
        node.more = (node.more ?? 0) + one.alike.length;
        continue;
      }
      const child = { calls: isRequest ? one.alike : [one.call], node: toFoldedNode(one), level: level + 1 };
      (node.calls ??= []).push(child.node);
      waiting[isSuspect(one.call) || (isRequest && one.ms > top.duration! / 2) ? 'unshift' : 'push'](child);
    }
  }
}

/** Groups the calls of each function by their kind of result, and shows the last of each group. */
function fold(calls: readonly Call[]): Folded[] {
  const folded = [...groupBy(calls, functionOf).values()].flatMap((same) => {
    const rankOf = rankAmong(same);
    const keyOf = (call: Call): string =>
      same.length > 2
        ? `${rankOf(call)} ${kindOf(call)}`
        : JSON.stringify([call.params, call.result, call.error?.message, call.status]);
    return [...groupBy(same, keyOf).values()].map((alike) => ({
      call: alike.at(-1)!,
      alike,
      ms: alike.reduce((sum, { duration = 0 }) => sum + duration, 0),
    }));
  });
  return folded.sort((a, b) => inOrderOfStart(a.call, b.call));
}

function isSuspect(call: Call): boolean {
  return ['threw', 'NaN', 'open'].includes(kindOf(call)) || call.text !== undefined || call.status! >= 500;
}

function toFoldedNode({ call, alike, ms }: Folded): CallNode {
  const isSummed = alike.length > 1 && call.action !== 'functionCall';
  return { ...toNode(call, alike.length), ...(isSummed && { total_ms: Math.round(ms * 1000) / 1000 }) };
}

export function toNode(call: Call, repeats = 1): CallNode {
  const { id, file, line, column, paramNames, params, result, error, duration, test, copiedLate } = call;
  const { action, method, path, url, query = '', status, aborted, crashed, values, text } = call;
  const name = method && repeats === 1 ? `${method} ${url ?? path}${query}` : nameOf(call);
  return {
    ...{ id, function: name, file, line, column, param_names: paramNames, params, result },
    error: error && { name: error.name, message: error.message },
    ...{ locals: call.locals, duration, test, copied_late: copiedLate },
    ...(action !== 'functionCall' && { action, status, aborted, crashed, values, text }),
    ...(repeats > 1 && { repeats }),
  };
}

export function countNodes(nodes: readonly CallNode[] = []): number {
  return nodes.reduce((sum, { calls }) => sum + 1 + countNodes(calls), 0);
}

/** The first `left.room` nodes in display order, with long values clipped. */
export function firstNodes(nodes: readonly CallNode[], left: { room: number }, clip: number): CallNode[] {
  return nodes.flatMap(({ calls, params, result, locals, values, text, ...node }) => {
    if (left.room-- <= 0) return [];
    return {
      ...node,
      ...shorten({ params, result, locals, values, text }, clip),
      calls: calls && firstNodes(calls, left, clip),
    };
  });
}
