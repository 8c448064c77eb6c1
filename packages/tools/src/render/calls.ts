import { stripVTControlCharacters } from 'node:util';
import type { FunctionTime } from '../traces/calls/profile.js';
import type { CallNode } from '../traces/calls/tree.js';
import { dotted, inline } from './text.js';

/** The approximate width of a value: wide for the call that was asked about, narrow for the others. */
const WIDE = 140;
const NARROW = 60;
/** The same for all the variables of a call together. */
const LOCALS = 240;
/** A list is spelt out only if it is this short. */
const SHORT_LIST = 24;
const SLOW_MS = 20;
/** What the recorder writes for a value that JSON lacks. */
const LABEL =
  /^\[(?:(undefined|NaN|-?Infinity)|REDACTED|not in scope|Getter|Proxy|Circular|Promise|Object|Function [\w$() ]*|Array of \d+|\d+ more)\]$/;

export function renderTrees(trees: readonly CallNode[]): string[] {
  return trees.flatMap((tree, index) => [
    ...(index > 0 ? [''] : []),
    ...(tree.test !== undefined && tree.test !== trees[index - 1]?.test
      ? [`test ${JSON.stringify(inline(`${tree.test}`, 200))}`]
      : []),
    ...renderNode(tree, undefined, ''),
  ]);
}

/** Such as `discount(code: "SPRING")`. */
export function renderInvocation(node: CallNode, inFull = true): string {
  const { param_names: names = [] } = node;
  const params = [node.params ?? []].flat();
  const room = Math.max(30, (inFull ? WIDE : NARROW) / Math.max(1, params.length / 2));
  const shown = params
    .slice(0, 8)
    .map(
      (value, index) =>
        `${inFull && names[index] ? `${inline(names[index], 40)}: ` : ''}${renderValue(value, room, inFull)}`,
    );
  return `${inline(node.function, 80)}(${[...shown, ...(params.length > 8 ? ['…'] : [])].join(', ')})`;
}

/** Such as `item: {sku: "A"}, sum: 12`. Undefined where there are none. */
export function renderLocals(locals: CallNode['locals']): string | undefined {
  const variables = Object.entries(locals ?? {});
  const shown: string[] = [];
  let left = LOCALS;
  for (const [name, value] of variables) {
    if (left <= 0) break;
    const room = Math.min(WIDE, Math.max(30, left / (variables.length - shown.length)));
    shown.push(`${inline(name, 40)}: ${renderValue(value, room, true)}`);
    left -= shown.at(-1)!.length + 2;
  }
  if (shown.length < variables.length) shown.push(`${variables.length - shown.length} more`);
  return shown.join(', ') || undefined;
}

function renderNode(node: CallNode, caller: CallNode | undefined, indent: string): string[] {
  const { calls = [], focus = false, repeats, more, action } = node;
  const isNamed = node.function !== '(anonymous)';
  const line = dotted(
    indent +
      (action
        ? describeOperation(node)
        : `${renderInvocation(node, focus || (!caller && !!node.calls))} ${outcomeOf(node, caller)}`),
    repeats !== undefined && `×${repeats}`,
    (focus || node.file !== caller?.file || !isNamed || !!node.error) && placeOf(node),
    timeOf(node),
    node.copied_late && 'values copied later',
    node.has_caller && 'has more callers',
    more !== undefined && `${more} more below`,
    ((more !== undefined && (focus || more > 3)) || node.has_caller) && `id ${inline(node.id, 60)}`,
  );
  const locals = focus && renderLocals(node.locals);
  return [
    line,
    ...(locals ? [`${indent}  locals ${locals}`] : []),
    ...calls.flatMap((child) => renderNode(child, node, `${indent}  `)),
    // The tree may be cut, and has only some of the statements of a hot route.
    ...(node.repeated ?? [])
      .filter(({ name, count }) => countShown(calls, name) < count)
      .map((one) =>
        dotted(`${indent}  in all: ${inline(one.name, 200)}`, `×${one.count}`, milliseconds(one.duration)),
      ),
  ];
}

/** A request, a statement or a printed error. */
function describeOperation(node: CallNode): string {
  const { text, values, error, duration, status, aborted, crashed } = node;
  if (text !== undefined) return `printed ${renderValue(`${text}`.trim().split('\n')[0], WIDE, false)}`;
  return [
    inline(node.function, 200),
    values !== undefined && `with ${renderValue(values, NARROW, true)}`,
    (error || duration === undefined) && outcomeOf(node, undefined),
    status !== undefined && `→ ${status}`,
    aborted && 'was aborted',
    crashed && 'crashed the process',
  ]
    .filter(Boolean)
    .join(' ');
}

function timeOf({ duration, total_ms, text, action, focus, calls }: CallNode): string | false {
  if (duration === undefined || text !== undefined) return false;
  if (total_ms !== undefined) return `${milliseconds(total_ms)} in all`;
  return (!!action || !!focus || (duration >= SLOW_MS && !calls)) && milliseconds(duration);
}

function countShown(nodes: readonly CallNode[], name: string): number {
  return nodes.reduce(
    (sum, node) => sum + (node.function === name ? (node.repeats ?? 1) : countShown(node.calls ?? [], name)),
    0,
  );
}

function outcomeOf(
  { error, duration, result, focus, calls }: CallNode,
  caller: CallNode | undefined,
): string {
  if (!error)
    return result === undefined
      ? duration === undefined
        ? 'has not ended'
        : '→ ?'
      : `→ ${renderValue(result, focus ? WIDE : NARROW, !!focus || !caller)}`;
  // The message is shown once, at the call that threw it.
  if (calls?.some((child) => child.error?.message === error.message)) return 'threw';
  const message = stripVTControlCharacters(`${error.message}`).replace(/\s+/g, ' ');
  return `threw ${inline(`${error.name}`, 60)}: ${inline(message, 200)}`;
}

/** `opensLists` spells out a list as far as it fits. Otherwise only a short one is. */
export function renderValue(value: unknown, room: number, opensLists: boolean): string {
  if (typeof value === 'string') {
    const [label, bare] = LABEL.exec(value) ?? [];
    return (
      bare ?? label ?? JSON.stringify(value.length > room ? `${value.slice(0, Math.max(20, room))}…` : value)
    );
  }
  if (typeof value !== 'object' || value === null) return String(value);
  const isList = Array.isArray(value);
  const size = isList
    ? value.length + Number(/^\[(\d+) more\]$/.exec(String(value.at(-1)))?.[1] ?? 1) - 1
    : 0;
  const entries = Object.entries(value);
  const parts: string[] = [];
  let left = room;
  for (const [index, [key, inner]] of entries.entries()) {
    if (left <= 0) break;
    const name = isList ? '' : `${/^[\w$…]+$/.test(key) ? key : JSON.stringify(key)}: `;
    // An early field must not take the room of all the others.
    const share = isList || index === entries.length - 1 ? left : left * 0.6;
    parts.push(name + renderValue(inner, share - name.length, opensLists));
    left -= parts.at(-1)!.length + 2;
  }
  const text = [...parts, ...(parts.length < entries.length ? [isList ? `…${size}` : '…'] : [])].join(', ');
  if (!isList) return `{${text}}`;
  return opensLists || text.length <= SHORT_LIST ? `[${text}]` : `[…${size}]`;
}

export function renderProfile(functions: readonly FunctionTime[]): string[] {
  return functions.map((one) =>
    dotted(
      `${inline(one.function, 80)} ×${one.calls}`,
      `self ${milliseconds(one.self_ms)}`,
      `total ${milliseconds(one.total_ms)}`,
      one.open !== undefined && `${one.open} open`,
      one.threw > 0 && `${one.threw} threw`,
      placeOf(one),
    ),
  );
}

function placeOf({ file, line, column }: Pick<CallNode, 'file' | 'line' | 'column'>): string | undefined {
  return file && inline([file, line, column].filter((part) => part !== undefined).join(':'), 200);
}

function milliseconds(ms: number): string {
  return `${ms >= 10 ? Math.round(ms) : Number(Number(ms).toPrecision(2))} ms`;
}
