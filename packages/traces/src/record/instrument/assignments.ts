import type { AnyNode, AssignmentExpression, UpdateExpression, VariableDeclaration } from 'acorn';
import type { Site } from '../protocol.js';
import { peekAt, propertySite, visitLinks } from './properties.js';
import type { Rewriter } from './rewriter.js';
import { isUnderSecretKey, unpackingProbes } from './secret-patterns.js';
import { isFunction, variablesOf } from './syntax.js';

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
    const peek = rewriter.all && destructures && init ? peekAt(rewriter, init) : undefined;
    if (peek) insertions.add(start, `{}=${probes}.first(0,${peek}),`);
    rewriter.ancestors.push(declarator);
    rewriter.visit(id, 'target');
    rewriter.visit(init, destructures ? 'quoted' : 'value');
    rewriter.ancestors.pop();
    const notes = takesPatterns && noteVariables(rewriter, id, 'variableDeclaration', { kind });
    if (notes) insertions.add(end, `,{}=${probes}.first(0,${notes})`);
  }
}

/** As in `[a, b] = pair`. */
export function visitUnpacking(rewriter: Rewriter, node: AssignmentExpression): void {
  const notes = noteVariables(rewriter, node.left, 'variableAssignment', {});
  const visitSides = (): void => {
    rewriter.visit(node.left, 'target');
    rewriter.visit(node.right, 'quoted');
  };
  rewriter.wrap(node, notes ? `${rewriter.probes}.first(` : undefined, visitSides, `,${notes})`);
}

export function visitAssignment(rewriter: Rewriter, node: AssignmentExpression): void {
  const { left, right, operator } = node;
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
  const recorded = rewriter.all ? variablesOf(pattern) : [];
  const notes = recorded.flatMap((variable) => {
    const site = variableSite(rewriter, variable, action, fields, {
      secret: isUnderSecretKey(pattern, variable),
    });
    return site === undefined ? [] : [`${rewriter.note(site)}${variable.name})`];
  });
  return [...unpackingProbes(rewriter, [pattern]), ...notes].join();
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
