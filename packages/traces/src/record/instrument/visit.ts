import type { AnyNode } from 'acorn';
import { visitAssignment, visitDeclaration, visitUnpacking, visitUpdate } from './assignments.js';
import { visitCall, visitTemplate } from './calls.js';
import { isCompilerPlumbing } from './compiled.js';
import { visitFunction, visitPause, visitReturn, visitThrow, visitTry } from './functions.js';
import { visitStatements, visitWithHead } from './locals.js';
import { isLoop, visitLoop, visitSpread } from './loops.js';
import { visitMember } from './properties.js';
import type { Rewriter, Use } from './rewriter.js';
import { isPattern } from './secret-patterns.js';
import { secretProbe } from './secret-sources.js';
import { childrenOf, isFunction } from './syntax.js';

/** Statements whose semicolon may be left out. A bracket of ours at their end could join them to the next line. */
const MAY_LACK_SEMICOLON = /^(Expression|Return|Throw)Statement$|^PropertyDefinition$|^ExportDefault/;

/** Expressions whose operands V8 quotes along with them. */
const QUOTED_WHOLE = /^(Binary|Logical|Unary|Sequence|Array)Expression$/;

/** Inserts the probes for a node and all that is in it. */
export function visit(rewriter: Rewriter, node: AnyNode, use: Use): void {
  if (isCompilerPlumbing(rewriter, node)) return;
  rewriter.wrap(node, secretProbe(rewriter, node), () => visitInside(rewriter, node, use));
  const { insertions, module } = rewriter;
  if (insertions.lastPlace === node.end && module.source[node.end - 1] !== ';') {
    const parent = rewriter.ancestors.at(-2);
    const inHead = parent?.type === 'ForStatement' && parent.init === node;
    const declares = node.type === 'VariableDeclaration' && !inHead;
    if (declares || MAY_LACK_SEMICOLON.test(node.type)) insertions.add(node.end, ';');
  }
}

function visitInside(rewriter: Rewriter, node: AnyNode, use: Use): void {
  if (isFunction(node)) visitFunction(rewriter, node);
  else if (isLoop(node)) visitLoop(rewriter, node);
  else if (!visitControl(rewriter, node) && !(rewriter.all && visitData(rewriter, node, use))) {
    const inner = use === 'quoted' && QUOTED_WHOLE.test(node.type) ? 'quoted' : 'value';
    for (const child of childrenOf(node)) rewriter.visit(child, inner);
  }
}

/** What calls need. False where the node needs nothing of its own. */
function visitControl(rewriter: Rewriter, node: AnyNode): boolean {
  switch (node.type) {
    case 'ReturnStatement':
      visitReturn(rewriter, node);
      return true;
    case 'ThrowStatement':
      visitThrow(rewriter, node);
      return true;
    case 'AwaitExpression':
    case 'YieldExpression':
      visitPause(rewriter, node);
      return true;
    case 'TryStatement':
      visitTry(rewriter, node);
      return true;
    case 'CatchClause':
      visitWithHead(rewriter, node.param, node.body);
      return true;
    case 'BlockStatement':
      visitStatements(rewriter, node.body);
      return true;
    case 'StaticBlock': {
      // Its variables are not those of the function around the class.
      const { scope } = rewriter;
      rewriter.scope = { ...scope, locals: undefined };
      for (const statement of node.body) rewriter.visit(statement);
      rewriter.scope = scope;
      return true;
    }
    case 'SwitchCase':
      rewriter.visit(node.test);
      visitStatements(rewriter, node.consequent);
      return true;
    case 'VariableDeclaration':
      visitDeclaration(rewriter, node);
      return true;
    case 'AssignmentExpression':
      if (isPattern(node.left)) visitUnpacking(rewriter, node);
      return isPattern(node.left);
    case 'WithStatement':
      // Its object would be asked for our names, and may claim them.
      return true;
    case 'Property':
      // In a shorthand, key and value are the same text.
      if (node.computed) rewriter.visit(node.key);
      rewriter.visit(node.value, rewriter.ancestors.at(-2)?.type === 'ObjectPattern' ? 'target' : 'value');
      return true;
    default:
      return false;
  }
}

/** What the other actions need. */
function visitData(rewriter: Rewriter, node: AnyNode, use: Use): boolean {
  switch (node.type) {
    case 'AssignmentExpression':
      visitAssignment(rewriter, node);
      return true;
    case 'UpdateExpression':
      visitUpdate(rewriter, node);
      return true;
    case 'MemberExpression':
      visitMember(rewriter, node, use);
      return true;
    case 'CallExpression':
    case 'NewExpression':
      visitCall(rewriter, node, use);
      return true;
    case 'ChainExpression':
      // A probe around the last link holds the whole chain. The links before it are left whole.
      rewriter.visit(node.expression, use);
      return true;
    case 'TemplateLiteral':
    case 'TaggedTemplateExpression':
      visitTemplate(rewriter, node, use);
      return true;
    case 'UnaryExpression':
      if (node.operator === 'delete') rewriter.visit(node.argument, 'target');
      return node.operator === 'delete';
    case 'AssignmentPattern':
      rewriter.visit(node.left, 'target');
      rewriter.visit(node.right, node.left.type.endsWith('Pattern') ? 'quoted' : 'value');
      return true;
    case 'ArrayPattern':
    case 'RestElement':
      for (const child of childrenOf(node)) rewriter.visit(child, 'target');
      return true;
    case 'SpreadElement':
      visitSpread(rewriter, node, use);
      return true;
    default:
      return false;
  }
}
