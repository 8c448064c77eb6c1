import type { AnyNode, ArrowFunctionExpression, FunctionDeclaration, FunctionExpression } from 'acorn';
import { quote } from './insertions.js';

export type FunctionNode = FunctionDeclaration | FunctionExpression | ArrowFunctionExpression;

export function isFunction(node: AnyNode): node is FunctionNode {
  return /^(Arrow)?Function/.test(node.type);
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value: Partial<AnyNode> | null): value is AnyNode => typeof value?.type === 'string');
}

/** The name of a property, where the source spells it out. */
export function keyName(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

/** The variables that a pattern sets. */
export function variablesOf(pattern: AnyNode | null): (AnyNode & { type: 'Identifier' })[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => variablesOf(part.type === 'Property' ? part.value : part));
    case 'ArrayPattern':
      return pattern.elements.flatMap(variablesOf);
    case 'AssignmentPattern':
      return variablesOf(pattern.left);
    case 'RestElement':
      return variablesOf(pattern.argument);
    default:
      return [];
  }
}

/** An expression that puts a pattern's variables back in the pattern's shape. */
export function reassemble(pattern: AnyNode | null): string {
  switch (pattern?.type) {
    case 'Identifier':
      return pattern.name;
    case 'ObjectPattern': {
      const parts = pattern.properties.map((part) => {
        if (part.type === 'RestElement') return `...${reassemble(part)}`;
        const key = keyName(part.key, part.computed) ?? variablesOf(part.value)[0]?.name ?? '';
        return `[${quote(key)}]:${reassemble(part.value)}`;
      });
      return `{${parts.join()}}`;
    }
    case 'ArrayPattern':
      return `[${pattern.elements.map(reassemble).join()}]`;
    case 'AssignmentPattern':
      return reassemble(pattern.left);
    case 'RestElement':
      return reassemble(pattern.argument);
    default:
      return 'void 0';
  }
}

/** An expression as V8 quotes it in a message such as "a.b is not iterable". */
export function asV8Quotes(node: AnyNode): string {
  switch (node.type) {
    case 'Identifier':
      return node.name;
    case 'PrivateIdentifier':
      return `#${node.name}`;
    case 'ThisExpression':
      return 'this';
    case 'Literal':
      return typeof node.value === 'string' ? `"${node.value}"` : String(node.value);
    case 'ObjectExpression':
      return `{${'(intermediate value)'.repeat(node.properties.length)}}`;
    case 'CallExpression':
      return `${asV8Quotes(node.callee)}(...)`;
    case 'LogicalExpression':
    case 'BinaryExpression':
      return `(${asV8Quotes(node.left)} ${node.operator} ${asV8Quotes(node.right)})`;
    case 'MemberExpression': {
      const { object, property, computed } = node;
      const dotted = !computed || (property.type === 'Literal' && typeof property.value === 'string');
      return asV8Quotes(object) + (dotted ? `.${keyName(property, computed)}` : `[${asV8Quotes(property)}]`);
    }
    default:
      return '(intermediate value)';
  }
}
