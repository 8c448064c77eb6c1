import type {
  AnyNode,
  DoWhileStatement,
  WhileStatement,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  SpreadElement,
} from 'acorn';
import { quote } from './insertions.js';
import { visitWithHead } from './locals.js';
import type { Rewriter, Use } from './rewriter.js';
import { unpackingProbes } from './secret-patterns.js';
import { asV8Quotes, childrenOf, reassemble, variablesOf } from './syntax.js';

type Loop = ForStatement | ForInStatement | ForOfStatement | WhileStatement | DoWhileStatement;

export function isLoop(node: AnyNode): node is Loop {
  return /^(For(In|Of)?|(Do)?While)Statement$/.test(node.type);
}

export function visitLoop(rewriter: Rewriter, node: Loop): void {
  if (node.type === 'ForStatement') visitCountingLoop(rewriter, node);
  else if ('right' in node) visitEachLoop(rewriter, node);
  else if (node.type === 'WhileStatement') {
    rewriter.visit(node.test);
    visitBody(rewriter, undefined, node.body);
  } else {
    visitBody(rewriter, undefined, node.body);
    rewriter.visit(node.test);
  }
}

export function visitSpread(rewriter: Rewriter, { argument }: SpreadElement, use: Use): void {
  const holder = rewriter.ancestors.at(-2)?.type;
  if (holder === 'ObjectExpression') return rewriter.visit(argument);
  if (use === 'quoted' || argument.type !== 'MemberExpression') return rewriter.visit(argument, 'quoted');
  const part = rewriter.part({ complaint: complaintAbout(argument, false) });
  rewriter.wrap(argument, `${rewriter.probes}.iterable(${part},`, () => rewriter.visit(argument));
}

function visitCountingLoop(rewriter: Rewriter, node: ForStatement): void {
  const { init, test, update, body } = node;
  const fields = { init: init ? rewriter.text(init) : '', condition: test ? rewriter.text(test) : '' };
  const site = rewriter.all ? rewriter.site(node, 'forLoop', fields) : undefined;
  const visitHead = (): void => [init, test, update].forEach((part) => rewriter.visit(part));
  if (site === undefined) {
    visitHead();
    return visitBody(rewriter, init, body);
  }
  const counter = `${rewriter.prefix}n`;
  const variables = [init, update].flatMap(variablesSetBy);
  const values = variables.map((variable) => {
    // In sloppy code the update may be what first defines the variable.
    const name = rewriter.text(variable);
    return `[${quote(rewriter.nameOf(variable) ?? name)}]:typeof ${name}=="undefined"?void 0:${name}`;
  });
  surround(rewriter, node, `{let ${counter}=0;`, '}', () => {
    visitHead();
    const probe = `${rewriter.note(site)}[${counter}++,{${values.join()}}]);`;
    rewriter.wrap(body, `{${probe}`, () => visitBody(rewriter, init, body), '}');
  });
}

function visitEachLoop(rewriter: Rewriter, node: ForInStatement | ForOfStatement): void {
  const { left, right, body } = node;
  const { call, generator } = rewriter.scope;
  const async = node.type === 'ForOfStatement' && node.await;
  const pauses = async && call !== undefined;
  const target = (left.type === 'VariableDeclaration' && left.declarations[0]?.id) || left;
  const isForOf = node.type === 'ForOfStatement';
  const secret = rewriter.isSecret(right);
  const complaint = isForOf ? complaintAbout(right, async) : undefined;
  const part = rewriter.all || pauses ? rewriter.part({ complaint, async, secret }) : undefined;
  let site: number | undefined;
  if (rewriter.all && part !== undefined) {
    const variableName = (target.type === 'Identifier' && rewriter.nameOf(target)) || rewriter.text(target);
    const fields = { variableName, iterableSource: rewriter.text(right) };
    const details = { parts: [part], secret: rewriter.isSecret(target) ?? (isForOf ? secret : undefined) };
    site = rewriter.site(node, isForOf ? 'forOfLoop' : 'forInLoop', fields, details);
  }

  const visitParts = (): void => {
    rewriter.visit(target, 'target');
    const check = part === undefined ? undefined : `${rewriter.probes}.iterable(${part},`;
    const opening = pauses ? `${call}.iterate(${check}` : check;
    rewriter.wrap(right, opening, () => rewriter.visit(right), pauses ? '))' : ')');
    const probe = site === undefined ? '' : `${rewriter.note(site)}${reassemble(target)});`;
    const unpacking = unpackingProbes(rewriter, [target]).map((it) => `${it};`);
    const start = (pauses ? `${call}.resume();` : '') + unpacking.join('') + probe;
    // After a `yield` a generator runs inside its consumer, which goes on when the loop awaits again.
    const [before, after] = pauses && generator ? ['try{', `}finally{${call}.pause()}`] : ['', ''];
    rewriter.wrap(
      body,
      start ? `{${start}${before}` : undefined,
      () => visitBody(rewriter, left, body),
      `${after}}`,
    );
  };
  if (pauses) surround(rewriter, node, 'try{', `}finally{${call}.resume()}`, visitParts);
  else visitParts();
}

function visitBody(rewriter: Rewriter, head: AnyNode | null | undefined, body: AnyNode): void {
  const { call } = rewriter.scope;
  rewriter.wrap(body, call && `{${call}.turn();`, () => visitWithHead(rewriter, head, body), '}');
}

/** Encloses a loop together with its labels, which `continue` needs to find right before it. */
function surround(rewriter: Rewriter, loop: Loop, before: string, after: string, inside: () => void): void {
  const { ancestors } = rewriter;
  let outermost = ancestors.length - 1;
  while (ancestors[outermost - 1]?.type === 'LabeledStatement') outermost--;
  rewriter.wrap(ancestors[outermost] ?? loop, before, inside, after);
}

function variablesSetBy(node: AnyNode | null | undefined): AnyNode[] {
  if (!node) return [];
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => variablesOf(id));
  if (node.type === 'UpdateExpression') return variablesOf(node.argument);
  if (node.type === 'AssignmentExpression') return variablesOf(node.left);
  return node.type === 'SequenceExpression' ? childrenOf(node).flatMap(variablesSetBy) : [];
}

/** The probe around an iterable would appear in V8's message, so it throws that message itself. */
function complaintAbout(iterable: AnyNode, async: boolean): string {
  const fault = async ? 'is not async iterable' : 'is not iterable';
  if (iterable.type !== 'CallExpression') return `${asV8Quotes(iterable)} ${fault}`;
  return `${asV8Quotes(iterable.callee)} is not a function or its return value ${fault}`;
}
