import { isSecretName } from '@console-mcp/core';
import type { AnyNode } from 'acorn';
import type { Rewriter } from './rewriter.js';
import { isPattern } from './secret-patterns.js';
import { keyName } from './syntax.js';

/** The opening of a probe for a value that comes from a call and goes straight into a secret's name. */
export function secretProbe(rewriter: Rewriter, node: AnyNode): string | undefined {
  const sources = callsIn(rewriter, node);
  if (sources.length === 0 || !goesToSecret(rewriter, node, rewriter.ancestors.at(-2))) return undefined;
  for (const name of sources) rewriter.secretSources.add(name);
  return `${rewriter.probes}.secret(`;
}

function goesToSecret(rewriter: Rewriter, node: AnyNode, holder: AnyNode | undefined): boolean | undefined {
  switch (holder?.type) {
    case 'VariableDeclarator':
      return holder.init === node && !isPattern(holder.id) && rewriter.isSecret(holder.id);
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return holder.right === node && !isPattern(holder.left) && rewriter.isSecret(holder.left);
    case 'Property':
    case 'PropertyDefinition':
      return holder.value === node && isSecretName(keyName(holder.key, holder.computed) ?? '');
    default:
      return false;
  }
}

/** The names of the functions whose result an expression may be. */
function callsIn(rewriter: Rewriter, node: AnyNode): string[] {
  switch (node.type) {
    case 'CallExpression':
      return [rewriter.nameOf(node.callee) ?? '(anonymous)'];
    case 'AwaitExpression':
      return callsIn(rewriter, node.argument);
    case 'ChainExpression':
      return callsIn(rewriter, node.expression);
    case 'LogicalExpression':
      return [node.left, node.right].flatMap((side) => callsIn(rewriter, side));
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap((side) => callsIn(rewriter, side));
    default:
      return [];
  }
}
