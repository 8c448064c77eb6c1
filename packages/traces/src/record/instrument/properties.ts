import type { AnyNode, MemberExpression } from 'acorn';
import type { Site } from '../protocol.js';
import { isImport } from './compiled.js';
import { quote } from './insertions.js';
import type { Rewriter, Use } from './rewriter.js';
import { keyName } from './syntax.js';

export function visitMember(rewriter: Rewriter, node: MemberExpression, use: Use): void {
  if (use !== 'value') return visitLinks(rewriter, node, use);
  const { site, key } = propertySite(rewriter, node, 'read');
  const peek = isOptional(node.object) ? peekAt(rewriter, node.object) : undefined;
  afterPeek(rewriter, node, peek, () => {
    rewriter.wrap(node, rewriter.note(site), () => visitLinks(rewriter, node, use, key));
  });
}

/** Visits the object and the key of a property. `key` is the site that keeps a computed key. */
export function visitLinks(rewriter: Rewriter, node: MemberExpression, use: Use, key?: number): void {
  const { object, property, computed } = node;
  // A probe inside an optional chain would end it there.
  rewriter.visit(object, use === 'quoted' || isOptional(object) ? 'quoted' : 'value');
  if (!computed) return;
  rewriter.wrap(property, rewriter.note(key), () =>
    rewriter.visit(property, use === 'quoted' ? use : 'value'),
  );
}

export function propertySite(
  rewriter: Rewriter,
  node: MemberExpression,
  operation: 'read' | 'write',
  details: Site = {},
): { site?: number; key?: number } {
  if (isImport(rewriter, node.object)) return {};
  const property = keyName(node.property, node.computed);
  const key = property === undefined ? rewriter.part() : undefined;
  const fields = { object: rewriter.text(node.object), property, operation };
  const parts = key === undefined ? undefined : [key];
  return {
    site: rewriter.site(node, 'dataFlow', fields, { ...details, parts, secret: rewriter.isSecret(node) }),
    key,
  };
}

/**
 * Reads that cannot have a probe around them, such as `a.b` in `a.b.c()`, are looked up just beforehand, which is
 * harmless as it runs no getter. This gives the look-up for the reads with which an expression begins.
 */
export function peekAt(rewriter: Rewriter, node: AnyNode): string | undefined {
  if (node.type === 'ChainExpression') return peekAt(rewriter, node.expression);
  if (node.type === 'CallExpression') return peekAtReceiver(rewriter, node.callee);
  if (node.type !== 'MemberExpression') return undefined;
  return lookUp(rewriter, node) ?? peekAt(rewriter, node.object);
}

/** Finding a method is not counted as a read. */
export function peekAtReceiver(rewriter: Rewriter, callee: AnyNode): string | undefined {
  return peekAt(rewriter, callee.type === 'MemberExpression' ? callee.object : callee);
}

export function afterPeek(
  rewriter: Rewriter,
  node: AnyNode,
  peek: string | undefined,
  inside: () => void,
): void {
  rewriter.wrap(node, peek && `${rewriter.probes}.second(${peek},`, inside);
}

function lookUp(rewriter: Rewriter, node: MemberExpression): string | undefined {
  const { object, property, computed } = node;
  if (property.type === 'PrivateIdentifier') {
    if (object.type !== 'ThisExpression' || !isField(rewriter, property.name)) return undefined;
    const opening = rewriter.note(propertySite(rewriter, node, 'read').site);
    return opening && `${opening}this${node.optional ? '?' : ''}.#${property.name})`;
  }
  const name = keyName(property, computed);
  // A key after `?.` may never be evaluated.
  const variable = property.type === 'Identifier' && !isOptional(node) ? property.name : undefined;
  const key = name === undefined ? variable : quote(name);
  if (key === undefined) return undefined;
  const isRoot = object.type === 'Identifier' || object.type === 'ThisExpression';
  const from = isRoot
    ? rewriter.text(object)
    : object.type === 'MemberExpression' && lookUp(rewriter, object);
  const { site } = from ? propertySite(rewriter, node, 'read') : {};
  return site === undefined ? undefined : `${rewriter.probes}.peek(${site},${from},${key})`;
}

function isField(rewriter: Rewriter, privateName: string): boolean {
  const members = rewriter.ancestors.flatMap((node) => (node.type === 'ClassBody' ? node.body : []));
  const member = members.findLast((it) => 'key' in it && keyName(it.key, false) === `#${privateName}`);
  return member?.type === 'PropertyDefinition';
}

/** Whether an expression is part of an optional chain that goes on after it. */
function isOptional(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || isOptional(node.object);
  return node.type === 'CallExpression' && (node.optional || isOptional(node.callee));
}
