import { isSecretName } from '@console-mcp/core';
import type { AnyNode, AssignmentExpression, UpdateExpression, VariableDeclaration } from 'acorn';
import type { Site } from '../protocol.js';
import { peekAt, propertySite, visitLinks } from './properties.js';
import type { Rewriter } from './rewriter.js';
import { childrenOf, isFunction, keyName, variablesOf } from './syntax.js';

/**
 * Adds declarators that declare nothing: `const a = f(), {} = note(a)`. The initialiser is left alone, so a function
 * still takes the variable's name, and the form is valid after `export` and in a loop's head.
 */
export function visitDeclaration(rewriter: Rewriter, { declarations, kind }: VariableDeclaration): void {
  const { insertions, probes } = rewriter;
  const takesPatterns = !kind.endsWith('using');
  for (const declarator of declarations) {
    const { id, init, start, end } = declarator;
    const destructures = id.type !== 'Identifier';
    const peek = destructures && init ? peekAt(rewriter, init) : undefined;
    if (peek) insertions.add(start, `{}=${probes}.first(0,${peek}),`);
    rewriter.ancestors.push(declarator);
    rewriter.visit(id, 'target');
    rewriter.visit(init, destructures ? 'quoted' : 'value');
    rewriter.ancestors.pop();
    const notes = takesPatterns && noteVariables(rewriter, id, 'variableDeclaration', { kind });
    if (notes) insertions.add(end, `,{}=${probes}.first(0,${notes})`);
  }
}

export function visitAssignment(rewriter: Rewriter, node: AssignmentExpression): void {
  const { left, right, operator } = node;
  if (left.type === 'ObjectPattern' || left.type === 'ArrayPattern') {
    const notes = noteVariables(rewriter, left, 'variableAssignment', {});
    const visitSides = (): void => {
      rewriter.visit(left, 'target');
      rewriter.visit(right, 'quoted');
    };
    return rewriter.wrap(node, notes ? `${rewriter.probes}.first(` : undefined, visitSides, `,${notes})`);
  }
  const { opening, visitTarget } = writeTo(rewriter, left);
  // `a ??= b` assigns only if it evaluates `b`. But a function or class in a probe would not take the name `a`.
  const takesName = left.type === 'Identifier' && (isFunction(right) || right.type === 'ClassExpression');
  const conditional = /^(\?\?|\|\||&&)=$/.test(operator) && !takesName;
  rewriter.wrap(node, conditional ? undefined : opening, () => {
    visitTarget();
    rewriter.wrap(right, conditional ? opening : undefined, () => rewriter.visit(right));
  });
}

export function visitUpdate(rewriter: Rewriter, node: UpdateExpression): void {
  const step = node.operator === '++' ? 1 : -1;
  const { opening, visitTarget } = writeTo(rewriter, node.argument, node.prefix ? {} : { step });
  rewriter.wrap(node, opening, visitTarget);
}

function writeTo(
  rewriter: Rewriter,
  target: AnyNode,
  details: Site = {},
): { opening: string | undefined; visitTarget: () => void } {
  if (target.type === 'MemberExpression') {
    const { site, key } = propertySite(rewriter, target, 'write', details);
    return { opening: rewriter.note(site), visitTarget: () => visitLinks(rewriter, target, 'target', key) };
  }
  const site = variableSite(rewriter, target, 'variableAssignment', {}, details);
  return { opening: rewriter.note(site), visitTarget: () => rewriter.visit(target, 'target') };
}

/** Probes for a pattern's variables, once they are set. */
function noteVariables(rewriter: Rewriter, pattern: AnyNode, action: string, fields: object): string {
  const notes = variablesOf(pattern).flatMap((variable) => {
    const site = variableSite(rewriter, variable, action, fields, {
      secret: isUnderSecretKey(pattern, variable),
    });
    return site === undefined ? [] : [`${rewriter.note(site)}${variable.name})`];
  });
  return notes.join();
}

function variableSite(
  rewriter: Rewriter,
  variable: AnyNode,
  action: string,
  fields: object,
  details: Site,
): number | undefined {
  const secret = details.secret ?? rewriter.isSecret(variable);
  return rewriter.site(
    variable,
    action,
    { variableName: rewriter.nameOf(variable), ...fields },
    { ...details, secret },
  );
}

/** As `p` is in `{ password: p }`. */
function isUnderSecretKey(pattern: AnyNode, variable: AnyNode): true | undefined {
  const around = childrenOf(pattern).find(({ start, end }) => start <= variable.start && variable.end <= end);
  if (!around) return undefined;
  const key = around.type === 'Property' ? keyName(around.key, around.computed) : undefined;
  return (key !== undefined && isSecretName(key)) || isUnderSecretKey(around, variable);
}
