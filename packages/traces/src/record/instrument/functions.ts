import type {
  AnyNode,
  AwaitExpression,
  ReturnStatement,
  ThrowStatement,
  TryStatement,
  YieldExpression,
} from 'acorn';
import type { Site } from '../protocol.js';
import { isPrivateName } from '../private-names.js';
import { isHelperCall } from './compiled.js';
import { namesOfFunction } from './function-names.js';
import type { Rewriter } from './rewriter.js';
import { renamedSecrets, unpackingProbes } from './secret-patterns.js';
import { survey } from './survey.js';
import { reassemble, variablesOf, type FunctionNode } from './syntax.js';
import { testNameOf } from './tests.js';

/**
 * Puts a function's body in `try`, in place. No wrapper function is made, so `this`, `arguments`, `super`, the name, the
 * length and the frames of a stack trace are as they were.
 */
export function visitFunction(rewriter: Rewriter, node: FunctionNode): void {
  const { body, params, async, generator } = node;
  const directives = body.type === 'BlockStatement' ? body.body.filter((line) => 'directive' in line) : [];
  if (directives.some((line) => 'directive' in line && line.directive === 'use asm')) return;
  for (const param of params) rewriter.visit(param, 'target');

  const { insertions, prefix, probes, scope: outer } = rewriter;
  const { wrappable, passed } = survey(node);
  const names = namesOfFunction(rewriter);
  const details = describe(rewriter, node, names.functionName);
  const paramNames = params.length > 0 ? params.map((param) => nameOfParam(rewriter, param)) : undefined;
  const holder = rewriter.ancestors.at(-2);
  const isMethod = holder?.type === 'MethodDefinition' || (holder?.type === 'Property' && holder.method);
  // What TypeScript and esbuild make of an async function's body, for an older target.
  const isAsyncBody = generator && isHelperCall(rewriter, holder, /^__(?:awaiter|async)$/);
  const site =
    wrappable && !isAsyncBody
      ? rewriter.site(isMethod ? holder : node, 'functionCall', { ...names, paramNames }, details)
      : undefined;
  const call = site === undefined ? undefined : `${prefix}${outer.depth}`;
  rewriter.scope = { call, locals: call ? [] : undefined, depth: outer.depth + 1, async, generator, passed };

  const args = details.byParams ? `[${params.map(reassemble).join()}]` : 'arguments';
  const creator = details.callback ? `,${outer.call}` : '';
  const unpacking = unpackingProbes(rewriter, params).map((it) => `${it};`);
  const opening = `${unpacking.join('')}const ${call}=${probes}.enter(${site},${args}${creator});try{`;
  const closing = `}catch(${prefix}e){throw ${call}.fail(${prefix}e)}finally{${call}.end()}`;
  if (call === undefined) {
    rewriter.visit(body);
  } else if (body.type === 'BlockStatement') {
    insertions.add(directives.at(-1)?.end ?? body.start + 1, `;${opening}`);
    rewriter.visit(body);
    insertions.add(body.end - 1, `;${call}.back()${closing}`);
  } else {
    // From the arrow to the function's end, which takes in any brackets around the body.
    insertions.add(arrowBefore(rewriter.module.arrows, body.start), `{${opening}return ${call}.back(`);
    rewriter.visit(body);
    insertions.add(node.end, `)${closing}}`);
  }
  rewriter.scope = outer;
}

export function visitReturn(rewriter: Rewriter, { argument, start }: ReturnStatement): void {
  const { call, async, generator } = rewriter.scope;
  if (!call) return rewriter.visit(argument);
  if (!argument) return rewriter.insertions.add(start + 'return'.length, `${call}.back()`);
  // An async generator awaits what it returns.
  const [opening, closing] = async && generator ? [`${call}.pause(`, '))'] : ['', ')'];
  rewriter.wrap(argument, `${opening}${call}.back(`, () => rewriter.visit(argument), closing);
}

/** Notes where a value is thrown, for the excerpt above a crash. A new error's stack says so itself. */
export function visitThrow(rewriter: Rewriter, node: ThrowStatement): void {
  const site = node.argument.type === 'NewExpression' ? undefined : rewriter.site(node, 'throw', {});
  const opening = site === undefined ? undefined : `${rewriter.probes}.throwing(${site},`;
  rewriter.wrap(node.argument, opening, () => rewriter.visit(node.argument));
}

/** At `await` and `yield` the caller goes on, and what it calls next is no child of this call. */
export function visitPause(rewriter: Rewriter, node: AwaitExpression | YieldExpression): void {
  const { call } = rewriter.scope;
  const { argument } = node;
  if (!call) return rewriter.visit(argument);
  const pause = node.type === 'YieldExpression' && node.delegate ? 'delegate' : 'pause';
  // In a message V8 quotes an optional call as it does `await`: "(intermediate value)".
  rewriter.wrap(node, `${call}?.resume(`, () => {
    if (argument) rewriter.wrap(argument, `${call}.${pause}(`, () => rewriter.visit(argument));
    else rewriter.insertions.add(node.end, `${call}.pause()`);
  });
}

/** A rejection, or a generator's `throw` or `return`, resumes a call in its `catch` or `finally`. */
export function visitTry(rewriter: Rewriter, { block, handler, finalizer }: TryStatement): void {
  const { call, async, generator } = rewriter.scope;
  rewriter.visit(block);
  rewriter.visit(handler?.param, 'target');
  for (const clause of [handler, finalizer]) {
    const body = clause?.type === 'CatchClause' ? clause.body : clause;
    if (body && call && (async || generator)) rewriter.insertions.add(body.start + 1, `${call}.resume();`);
    rewriter.visit(clause);
  }
}

function describe(rewriter: Rewriter, node: FunctionNode, name: string): Site {
  const { params } = node;
  const secretParams = params.flatMap((param, index) => (rewriter.isSecret(param) ? [index] : []));
  const hidesArguments = params.flatMap(variablesOf).some((variable) => variable.name === 'arguments');
  return {
    secret: isPrivateName(name) || undefined,
    secretParams: secretParams.length > 0 ? secretParams : undefined,
    unpacks: renamedSecrets(rewriter, params).length > 0 || undefined,
    restAt: params.at(-1)?.type === 'RestElement' ? params.length - 1 : undefined,
    byParams: node.type === 'ArrowFunctionExpression' || hidesArguments || undefined,
    async: (node.async && !node.generator) || undefined,
    iterates: node.generator || name === 'next' || undefined,
    test: testNameOf(rewriter),
    callback: (rewriter.scope.call !== undefined && isHandedOver(rewriter, name)) || undefined,
  };
}

/** Empty for a pattern. */
function nameOfParam(rewriter: Rewriter, param: AnyNode): string {
  if (param.type === 'RestElement') return `...${nameOfParam(rewriter, param.argument)}`;
  return rewriter.nameOf(param.type === 'AssignmentPattern' ? param.left : param) ?? '';
}

function isHandedOver(rewriter: Rewriter, name: string): boolean {
  const holder: AnyNode | undefined = rewriter.ancestors.at(-2);
  const isArgument = holder?.type === 'CallExpression' || holder?.type === 'NewExpression';
  if (isArgument && !isHelperCall(rewriter, holder)) return true;
  return rewriter.scope.passed.has(name) || /^on[a-z]+$/.test(name);
}

function arrowBefore(arrows: readonly number[], place: number): number {
  return arrows.findLast((end) => end <= place) ?? place;
}
