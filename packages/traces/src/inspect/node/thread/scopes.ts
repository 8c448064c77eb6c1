import { parse, type AnyNode, type Identifier } from 'acorn';
import { LINE_BREAK } from '../../../record/instrument/insertions.js';
import { childrenOf, isFunction, keyName, variablesOf } from '../../../record/instrument/syntax.js';
import { PROBES_GLOBAL } from '../../../record/protocol.js';
import type { Position, Script } from './script.js';

/** What compilers and bundlers declare, such as `__vite_ssr_import_0__` and esbuild's `import_fs`. */
const COMPILED_NAME = /^(?:__[a-zA-Z]|import_)|_exports$|__WEBPACK_/;
/** The statements by which Vite and esbuild set up exports. They borrow the place of the user's code. */
const DEFINES_EXPORT =
  /^(?:__vite_ssr_exportName__\(|Object\.defineProperty\(__vite_ssr_exports__,|var \w+_exports ?=|__export\(|module\.exports ?= ?__toCommonJS)/;

export interface Variable {
  /** What the source calls it. A private field is `this.#name`. */
  name: string;
  /** What the script calls it. */
  code: string;
  /** It belongs to the innermost function, and has been declared by then. */
  isLocal: boolean;
}

export interface Scope {
  /** The innermost function, or the program. */
  owner: AnyNode;
  function: string;
  variables: Variable[];
}

/** Tells from a script's text which variables are in scope at a place. V8 would tell only in a pause. */
export class Scopes {
  readonly #program: AnyNode;
  readonly #lineStarts: number[];
  /** Begins the names that `instrument` has added, if it has. */
  readonly #prefix: string | undefined;

  constructor(
    private readonly script: Script,
    private readonly text: string,
  ) {
    const sourceType = script.parsed.isModule ? 'module' : 'commonjs';
    this.#program = parse(text, { ecmaVersion: 'latest', sourceType });
    const later = Array.from(text.matchAll(LINE_BREAK), (match) => match.index + match[0].length);
    this.#lineStarts = [-script.parsed.startColumn, ...later];
    this.#prefix = text.includes(PROBES_GLOBAL)
      ? text
          .match(/\$ct_*/g)
          ?.sort()
          .at(-1)
      : undefined;
  }

  /** Undefined where the code is not the user's. */
  at({ lineNumber, columnNumber = 0 }: Position): Scope | undefined {
    const offset = this.#lineStarts[lineNumber - this.script.parsed.startLine]! + columnNumber;
    const nodes = enclosing(this.#program, offset);
    if (nodes.length === 1 || nodes.some((node) => this.#isAdded(node))) return undefined;
    const ownerAt = Math.max(0, nodes.findLastIndex(isFunction));
    const owner = nodes[ownerAt]!;
    // In tsx's one line, the probe that opens a function borrows the place of the first statement, and runs only once.
    const isOpening = nodes.some((node) => node.type === 'VariableDeclarator' && this.#isOurs(node.id));
    if (isOpening && this.#placeAt(owner.start)?.line !== this.#placeAt(offset)?.line) return undefined;
    const variables = new Map<string, Variable>();
    const add = (name: string, code: string, isLocal: boolean) =>
      variables.set(name, { name, code, isLocal });
    // `cart.total()` gives a plain function its module as `this`, which is noise.
    add(
      'this',
      'this',
      nodes.some(({ type }) => type === 'ClassBody') || mentionsThis(nodes.findLast(hasOwnThis)),
    );
    nodes.forEach((node, depth) => {
      // Any name may be a getter of its object.
      if (node.type === 'WithStatement') variables.clear();
      for (const field of privateFieldsOf(node)) add(`this.${field}`, `this.${field}`, true);
      for (const { id, from } of declarationsOf(node)) {
        if (this.#isOurs(id)) continue;
        const isCompiled = this.script.origin !== null && COMPILED_NAME.test(id.name);
        add(this.#sourceNameOf(id), id.name, depth >= ownerAt && from <= offset && !isCompiled);
      }
    });
    return { owner, function: nameOf(owner, nodes[ownerAt - 1]), variables: [...variables.values()] };
  }

  #isOurs(id: AnyNode | null | undefined): boolean {
    return this.#prefix !== undefined && id?.type === 'Identifier' && id.name.startsWith(this.#prefix);
  }

  #isAdded(node: AnyNode): boolean {
    if (node.type === 'FunctionDeclaration') return this.#isOurs(node.id);
    if (node.type === 'CatchClause') return this.#isOurs(node.param);
    const isStatement = node.type === 'ExpressionStatement' || node.type === 'VariableDeclaration';
    return (
      isStatement &&
      this.script.origin !== null &&
      DEFINES_EXPORT.test(this.text.slice(node.start, node.start + 100))
    );
  }

  /** A variable that hides another is renamed, by esbuild to `total2` and by Babel to `_total`. */
  #sourceNameOf({ name, start }: Identifier): string {
    const original = this.#placeAt(start)?.name;
    return original && name.includes(original) ? original : name;
  }

  #placeAt(offset: number): ReturnType<Script['placeOf']> {
    const line = this.#lineStarts.findLastIndex((lineStart) => lineStart <= offset);
    const lineNumber = line + this.script.parsed.startLine;
    return this.script.placeOf({ lineNumber, columnNumber: offset - this.#lineStarts[line]! });
  }
}

/** From a node down to the smallest that holds the offset. A function that begins there has not been entered. */
function enclosing(node: AnyNode, offset: number): AnyNode[] {
  const inner = childrenOf(node).find(
    (child) => child.start + (isFunction(child) ? 1 : 0) <= offset && offset < child.end,
  );
  return inner ? [node, ...enclosing(inner, offset)] : [node];
}

/** The names that a node's scope holds. `from` is where one begins to be worth showing: never, for a function. */
function declarationsOf(node: AnyNode): { id: Identifier; from: number }[] {
  const declare = (pattern: AnyNode | null | undefined, from: number) =>
    variablesOf(pattern ?? null).map((id) => ({ id, from }));
  const declaredBy = (statement: AnyNode): ReturnType<typeof declare> => {
    switch (statement.type) {
      case 'VariableDeclaration':
        return statement.declarations.flatMap(({ id, end }) => declare(id, end));
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        return declare(statement.id, Infinity);
      case 'ImportDeclaration':
        return statement.specifiers.flatMap(({ local }) => declare(local, Infinity));
      case 'ExportNamedDeclaration':
      case 'ExportDefaultDeclaration':
      case 'SwitchCase':
        return childrenOf(statement).flatMap(declaredBy);
      default:
        return [];
    }
  };
  if (node.type === 'CatchClause') return declare(node.param, 0);
  const params = isFunction(node) ? node.params.flatMap((param) => declare(param, 0)) : [];
  const hoisted = isFunction(node) || node.type === 'Program' ? varStatementsIn(node) : [];
  return [...[...hoisted, ...childrenOf(node)].flatMap(declaredBy), ...params];
}

function varStatementsIn(node: AnyNode): AnyNode[] {
  return childrenOf(node).flatMap((child) => {
    if (child.type === 'VariableDeclaration') return child.kind === 'var' ? child : [];
    return isFunction(child) ? [] : varStatementsIn(child);
  });
}

function privateFieldsOf(node: AnyNode): string[] {
  if (node.type !== 'ClassBody') return [];
  return node.body.flatMap((member) =>
    member.type === 'PropertyDefinition' && member.key.type === 'PrivateIdentifier'
      ? `#${member.key.name}`
      : [],
  );
}

function hasOwnThis({ type }: AnyNode): boolean {
  return type === 'FunctionDeclaration' || type === 'FunctionExpression';
}

function mentionsThis(node: AnyNode | undefined): boolean {
  return node !== undefined && (node.type === 'ThisExpression' || childrenOf(node).some(mentionsThis));
}

function nameOf(owner: AnyNode, holder: AnyNode | undefined): string {
  if (!isFunction(owner)) return '(top level)';
  const key = holder?.type === 'VariableDeclarator' ? holder.id : holder && 'key' in holder && holder.key;
  return owner.id?.name ?? ((key && keyName(key, false)) || '(anonymous)');
}
