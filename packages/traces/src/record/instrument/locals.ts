import type { AnyNode, Identifier } from 'acorn';
import { isImport } from './compiled.js';
import type { Local, Rewriter } from './rewriter.js';
import { isUnderSecretKey } from './secret-patterns.js';
import { firstFrom } from './sorted.js';
import { variablesOf } from './syntax.js';

/*
 * A `catch` cannot see the variables of its `try`, so a new `try` begins after each declaration:
 * `const a = f(); try { const b = g(a); try { … } catch { b, a } } catch { a }`. It costs nothing until something is
 * thrown, and reads only variables that have been set.
 */

const MAX_LOCALS = 12;
/** Each `try` takes a little stack, and throws the error once more. */
const MAX_NESTED = 24;

/** Visits the statements of a block, or of one `case`. */
export function visitStatements(rewriter: Rewriter, statements: readonly AnyNode[]): void {
  const { scope, insertions, ancestors } = rewriter;
  const outer = scope.locals;
  if (!outer) return statements.forEach((statement) => rewriter.visit(statement));
  const [holder, block] = ancestors.slice(-2) as [AnyNode, AnyNode];
  const cases = holder.type === 'SwitchStatement' ? holder.cases : undefined;
  const all = cases?.flatMap(({ consequent }) => consequent) ?? statements;
  const own = new Set(all.flatMap(scopedBy).map(({ name }) => name));
  scope.locals = outer.filter(({ name }) => !own.has(name));
  // Other cases see what this one declares.
  const enclosable = cases ? [] : enclosableTails(rewriter, block, statements);

  const closings: string[] = [];
  // The program's own `catch` or `finally` may change the variables, so they are read before it.
  let isCovered = holder.type !== 'TryStatement' && holder.type !== 'CatchClause';
  statements.forEach((statement, index) => {
    const isNested = enclosable[index] === true && closings.length < MAX_NESTED;
    const mayEnclose = !isCovered && (isNested || scopedBy(statement).length === 0);
    const closing = mayEnclose ? catchClause(rewriter) : undefined;
    if (closing) insertions.add(statements[index - 1]?.end ?? block.start + 1, ';try{');
    rewriter.visit(statement);
    if (closing && isNested) {
      closings.unshift(closing);
      isCovered = true;
    } else if (closing) insertions.add(statement.end, closing);
    if (statement.type === 'VariableDeclaration') {
      declare(rewriter, patternsOf(statement));
      isCovered = false;
    }
  });
  for (const closing of closings) insertions.add(statements.at(-1)!.end, closing);
  scope.locals = outer;
}

/** Visits the body of a loop or of a `catch`, in which the variables of its head are set. */
export function visitWithHead(rewriter: Rewriter, head: AnyNode | null | undefined, body: AnyNode): void {
  const { scope } = rewriter;
  const outer = scope.locals;
  const isLoop = rewriter.ancestors.at(-1)?.type !== 'CatchClause';
  const patterns = head?.type === 'VariableDeclaration' ? patternsOf(head) : head && !isLoop ? [head] : [];
  declare(rewriter, patterns);
  const closing = isLoop && patterns.length > 0 ? catchClause(rewriter) : undefined;
  rewriter.wrap(body, closing && 'try{', () => rewriter.visit(body), closing);
  scope.locals = outer;
}

function declare(rewriter: Rewriter, patterns: readonly AnyNode[]): void {
  const { scope, module } = rewriter;
  for (const pattern of patterns) {
    for (const variable of variablesOf(pattern)) {
      const { name } = variable;
      scope.locals = scope.locals?.filter((other) => other.name !== name);
      if (isImport(rewriter, variable) || (module.origin && !module.origin.placeOf(variable))) continue;
      const secret = isUnderSecretKey(pattern, variable) ?? rewriter.isSecret(variable);
      const local: Local = { name, shown: rewriter.nameOf(variable) ?? name, secret };
      scope.locals &&= [local, ...scope.locals].slice(0, MAX_LOCALS);
    }
  }
}

/** What ends a `try` that begins here. Undefined where there is no variable to read. */
function catchClause(rewriter: Rewriter): string | undefined {
  const { call, locals = [] } = rewriter.scope;
  if (locals.length === 0) return undefined;
  const site = rewriter.part({
    locals: locals.map(({ shown, secret }) => (secret ? [shown, true] : [shown])),
  });
  const [error, values] = [`${rewriter.prefix}e`, locals.map(({ name }) => name).join()];
  return `}catch(${error}){throw ${rewriter.probes}.caught(${site},${call},${error},[${values}])}`;
}

/** For each statement: whether it and all after it may go in a block, which hides their declarations from those before. */
function enclosableTails(rewriter: Rewriter, block: AnyNode, statements: readonly AnyNode[]): boolean[] {
  const firstMention = (name: string): number => {
    const places = rewriter.module.mentions.get(name) ?? [];
    return places[firstFrom(places, (place) => place >= block.start)] ?? Infinity;
  };
  // The code in an `eval` may name any variable.
  let earliest = firstMention('eval');
  return statements
    .toReversed()
    .map((statement) => {
      for (const { name } of scopedBy(statement)) earliest = Math.min(earliest, firstMention(name));
      return earliest >= statement.start;
    })
    .reverse();
}

/** The names that a statement declares for its block alone. */
function scopedBy(statement: AnyNode): Identifier[] {
  switch (statement.type) {
    case 'VariableDeclaration':
      return statement.kind === 'var' ? [] : patternsOf(statement).flatMap(variablesOf);
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return statement.id ? [statement.id] : [];
    case 'LabeledStatement':
      return scopedBy(statement.body);
    default:
      return [];
  }
}

function patternsOf({ declarations }: AnyNode & { type: 'VariableDeclaration' }): AnyNode[] {
  return declarations.map(({ id }) => id);
}
