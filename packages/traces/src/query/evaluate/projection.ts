import { InputError } from '@console-mcp/core';
import { compileExpression, isOperatorCall, type Evaluate, type Scope } from './expression.js';
import { parseName, parsePath } from './paths.js';
import { getField, isDocument, mapFields, setField, show, type Document } from './values.js';

type Reshape = (document: Document) => Document;

/** Kept (true), dropped (false), computed, or a projection of its own fields. */
type Rule = boolean | Evaluate | Tree;
type Tree = Map<string, Rule>;

/** `$project`: either keeps and computes the fields that it names, or drops them. */
export function compileProjection(specification: unknown, scope: Scope): Reshape {
  const tree = parseTree('$project', specification, (value) =>
    typeof value === 'boolean' || typeof value === 'number'
      ? Boolean(value)
      : compileExpression(value, scope),
  );
  if (tree.size === 0) throw new InputError('$project needs at least one field, such as {"rawId":1}.');
  const id = tree.get('_id');
  const rules = leavesOf(
    new Map([...tree].filter(([name, rule]) => name !== '_id' || typeof rule !== 'boolean')),
  );
  if (rules.length === 0 ? id === false : rules.every((rule) => rule === false)) {
    return (document) => drop(document, tree) as Document;
  }
  if (rules.includes(false)) {
    throw new InputError(
      `A projection cannot both keep and drop fields, _id aside; got ${show(specification)}. Use only 1s or only 0s.`,
    );
  }
  const computed = computedOnly(tree);
  if (id === undefined) tree.set('_id', true);
  return (document) => compute(keep(document, tree, computed), computed, document) as Document;
}

export function compileAddFields(specification: unknown, scope: Scope): Reshape {
  const tree = parseTree('$addFields', specification, (value) => compileExpression(value, scope));
  return (document) => compute(document, tree, document) as Document;
}

function parseTree(stage: string, specification: unknown, compile: (value: unknown) => Rule): Tree {
  if (!isDocument(specification))
    throw new InputError(`${stage} takes an object; got ${show(specification)}.`);
  const root: Tree = new Map();
  const add = (path: string[], value: unknown): void => {
    if (isDocument(value) && !isOperatorCall(value)) {
      for (const [name, inner] of Object.entries(value)) {
        add([...path, ...(stage === '$project' ? parsePath(name) : [parseName(name)])], inner);
      }
      if (Object.keys(value).length > 0) return;
      if (stage === '$project') throw new InputError(`The projection of ${path.join('.')} is empty. Use 1.`);
    }
    let tree = root;
    for (const [index, name] of path.entries()) {
      const isLast = index === path.length - 1;
      const existing = tree.get(name);
      if (existing !== undefined && (isLast || !(existing instanceof Map))) {
        throw new InputError(`Path collision at ${path.join('.')}: name a field or its parts, not both.`);
      }
      const rule = existing ?? (isLast ? compile(value) : new Map());
      tree.set(name, rule);
      tree = rule as Tree;
    }
  };
  for (const [name, value] of Object.entries(specification)) add(parsePath(name), value);
  return root;
}

function leavesOf(tree: Tree): Rule[] {
  return [...tree.values()].flatMap((rule) => (rule instanceof Map ? leavesOf(rule) : [rule]));
}

function computedOnly(tree: Tree): Tree {
  const result: Tree = new Map();
  for (const [name, rule] of tree) {
    const inner = rule instanceof Map ? computedOnly(rule) : rule;
    if (inner instanceof Map ? inner.size > 0 : typeof inner === 'function') result.set(name, inner);
  }
  return result;
}

function keep(value: unknown, tree: Tree, computed: Tree | undefined): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => keep(item, tree, computed));
    // A scalar's place stays where a field is about to be computed into it.
    return computed ? items : items.filter((item) => item !== undefined);
  }
  if (!isDocument(value)) return undefined;
  const result: Document = {};
  for (const name of Object.keys(value)) {
    const rule = tree.get(name);
    if (rule === true) setField(result, name, value[name]);
    else if (rule instanceof Map)
      setField(result, name, keep(value[name], rule, computed?.get(name) as Tree | undefined));
  }
  return result;
}

function drop(value: unknown, tree: Tree): unknown {
  if (Array.isArray(value)) return value.map((item) => drop(item, tree));
  if (!isDocument(value)) return value;
  return mapFields(value, (inner, name) => {
    const rule = tree.get(name);
    return rule instanceof Map ? drop(inner, rule) : rule === false ? undefined : inner;
  });
}

function compute(value: unknown, tree: Tree, root: Document): unknown {
  if (Array.isArray(value)) return value.map((item) => compute(item, tree, root));
  const result = isDocument(value) ? { ...value } : {};
  for (const [name, rule] of tree) {
    const next = rule instanceof Map ? compute(getField(result, name), rule, root) : (rule as Evaluate)(root);
    setField(result, name, next);
  }
  return result;
}
