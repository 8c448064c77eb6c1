import type { AnyNode } from 'acorn';
import { isHelperCall } from './compiled.js';
import type { Rewriter } from './rewriter.js';
import { keyName } from './syntax.js';

const ANONYMOUS = '(anonymous)';

/** What people call the function being visited: its own name, or that of what it is assigned to. */
export function namesOfFunction(rewriter: Rewriter): { functionName: string; className?: string } {
  const { ancestors } = rewriter;
  const holder = ancestors.at(-2);
  const functionName = nameAt(rewriter, ancestors.length - 1);
  if (holder?.type !== 'MethodDefinition' && holder?.type !== 'PropertyDefinition') return { functionName };
  const className = nameAt(rewriter, ancestors.length - 4);
  const constructs = holder.type === 'MethodDefinition' && holder.kind === 'constructor';
  return { functionName: constructs ? className : functionName, className };
}

function nameAt(rewriter: Rewriter, index: number): string {
  const node = rewriter.ancestors[index];
  const holder = rewriter.ancestors[index - 1];
  if (holder?.type === 'CallExpression' && isHelperCall(rewriter, holder, /^__name$/)) {
    return nameAt(rewriter, index - 1);
  }
  if (node?.type === 'CallExpression' && node.arguments[1])
    return keyName(node.arguments[1], true) ?? ANONYMOUS;
  const own = node && 'id' in node && node.id ? rewriter.nameOf(node.id) : undefined;
  return own ?? (holder && nameGivenBy(rewriter, holder)) ?? ANONYMOUS;
}

function nameGivenBy(rewriter: Rewriter, holder: AnyNode): string | undefined {
  switch (holder.type) {
    case 'VariableDeclarator':
      return rewriter.nameOf(holder.id)?.replace('__vite_ssr_export_default__', 'default');
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return rewriter.nameOf(holder.left);
    case 'Property':
    case 'MethodDefinition':
    case 'PropertyDefinition':
      return keyName(holder.key, holder.computed) ?? `[${rewriter.text(holder.key)}]`;
    case 'ExportDefaultDeclaration':
      return 'default';
    default:
      return undefined;
  }
}
