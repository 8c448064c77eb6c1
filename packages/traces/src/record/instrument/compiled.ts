import type { AnyNode } from 'acorn';
import type { Rewriter } from './rewriter.js';

// Most of what a compiler adds has no place in the source map, which keeps it out of the trace. These are the
// additions of esbuild (and so tsx), tsc, Vite and Babel that borrow the place of the user's code.

const DEFINES_EXPORT =
  /^(?:__vite_ssr_exportName__\(|Object\.defineProperty\((?:__vite_ssr_exports__|exports),)/;

/** Whether a node only sets up imports, exports or an enum. */
export function isCompilerPlumbing(rewriter: Rewriter, node: AnyNode): boolean {
  if (!rewriter.module.origin) return false;
  if (node.type === 'CallExpression')
    return DEFINES_EXPORT.test(rewriter.module.source.slice(node.start, node.start + 60));
  if (node.type === 'FunctionDeclaration')
    return /^(_getJestObj|_interopRequire\w+|cov_\w+)$/.test(node.id?.name ?? '');
  if (node.type === 'VariableDeclaration') {
    return node.declarations.every(
      ({ id, init }) => isImport(rewriter, id) || isExports(id) || (init != null && isEnum(rewriter, init)),
    );
  }
  return node.type === 'AssignmentExpression' && isHelperCall(rewriter, node.right, /^__toCommonJS$/);
}

/** Whether a node is the variable that stands for an imported module. */
export function isImport(rewriter: Rewriter, node: AnyNode): boolean {
  return (
    rewriter.module.origin !== undefined &&
    node.type === 'Identifier' &&
    /^(import_\w|__vi(te_ssr)?_import_)/.test(node.name)
  );
}

/** Whether a node calls a helper, such as `__name(f, "f")`. */
export function isHelperCall(rewriter: Rewriter, node: AnyNode | undefined, name = /^__[a-z]/): boolean {
  if (!rewriter.module.origin || node?.type !== 'CallExpression') return false;
  return node.callee.type === 'Identifier' && name.test(node.callee.name);
}

function isExports(id: AnyNode): boolean {
  return id.type === 'Identifier' && id.name.endsWith('_exports');
}

/** `(Color => { Color[Color["Red"] = 0] = "Red" })(Color || {})` */
function isEnum(rewriter: Rewriter, node: AnyNode): boolean {
  if (node.type !== 'CallExpression' || node.callee.type !== 'ArrowFunctionExpression') return false;
  const [argument] = node.arguments;
  return argument !== undefined && /^[\w$]+ ?\|\| ?\{\}$/.test(rewriter.text(argument));
}
