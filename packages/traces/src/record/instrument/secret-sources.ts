import type { AnyNode } from 'acorn';
import { isPrivateName } from '../private-names.js';
import type { Rewriter } from './rewriter.js';
import { isPattern } from './secret-patterns.js';
import { keyName } from './syntax.js';

/** The opening of a probe for a value that comes from a call and goes straight into a secret's name, or the reverse. */
export function secretProbe(rewriter: Rewriter, node: AnyNode): string | undefined {
  const holder = rewriter.ancestors.at(-2);
  const sources = callsIn(rewriter, node);
  if (!(sources.length > 0 ? goesToSecret : isPassedOn)(rewriter, node, holder)) return undefined;
  for (const name of sources) rewriter.secretSources.add(name);
  return `${rewriter.probes}.secret(`;
}

/** As in `hash(password)`, whose parameter may be `text`, or in `user + password`, which has no name at all. */
function isPassedOn(rewriter: Rewriter, node: AnyNode, holder: AnyNode | undefined): boolean | undefined {
  if (node.type !== 'Identifier' && node.type !== 'MemberExpression') return false;
  switch (holder?.type) {
    case 'CallExpression':
    case 'NewExpression':
      // `assert` quotes its argument, which must stay as written.
      return (
        node !== holder.callee && rewriter.isSecret(node) && !rewriter.text(holder.callee).includes('assert')
      );
    case 'BinaryExpression':
      return holder.operator === '+' && rewriter.isSecret(node);
    case 'AssignmentExpression':
      return holder.operator === '+=' && node === holder.right && rewriter.isSecret(node);
    case 'TemplateLiteral':
    case 'ArrayExpression':
      return rewriter.isSecret(node);
    default:
      return false;
  }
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
      return holder.value === node && isPrivateName(keyName(holder.key, holder.computed) ?? '');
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
