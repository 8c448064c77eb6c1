import type { AnyNode } from 'acorn';
import { childrenOf, isFunction, variablesOf, type FunctionNode } from './syntax.js';

export interface Survey {
  /** Whether the body means the same inside a `try` block. */
  wrappable: boolean;
  /** The names that it passes as arguments. */
  passed: Set<string>;
}

/** Looks through a function's own body, leaving out the functions in it. */
export function survey({ body }: FunctionNode): Survey {
  const passed = new Set<string>();
  // Inside a block a function is declared like `let`, so it would clash with another declaration of its name.
  const statements = body.type === 'BlockStatement' ? body.body : [];
  const hoisted = new Map<string, AnyNode>();
  for (const node of statements) if (node.type === 'FunctionDeclaration') hoisted.set(node.id.name, node);
  let wrappable = true;

  function look(node: AnyNode, inWith: boolean): void {
    if (node.type === 'FunctionDeclaration' && node.id && (hoisted.get(node.id.name) ?? node) !== node) {
      wrappable = false;
    }
    if (isFunction(node)) return;
    if (node.type === 'VariableDeclaration' && node.kind === 'var') {
      const variables = node.declarations.flatMap(({ id }) => variablesOf(id));
      if (variables.some(({ name }) => hoisted.has(name))) wrappable = false;
    } else if (node.type === 'CallExpression' || node.type === 'NewExpression') {
      for (const argument of node.arguments) if (argument.type === 'Identifier') passed.add(argument.name);
      if (hoisted.size > 0 && node.callee.type === 'Identifier' && node.callee.name === 'eval')
        wrappable = false;
    } else if (inWith && /^(Return|Await|Yield)/.test(node.type)) {
      wrappable = false;
    }
    for (const child of childrenOf(node)) look(child, inWith || node.type === 'WithStatement');
  }

  look(body, false);
  return { wrappable, passed };
}
