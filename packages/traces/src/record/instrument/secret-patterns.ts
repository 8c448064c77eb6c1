import type { AnyNode } from 'acorn';
import { ANY_FUNCTION } from '../protocol.js';
import { isPrivateName } from '../private-names.js';
import type { Rewriter } from './rewriter.js';
import { childrenOf, keyName, variablesOf } from './syntax.js';

/**
 * Probes for the secrets that patterns have unpacked. They run once the variables are set, since a probe around `row()`
 * in `const { word: password } = row()` would appear in V8's message where that gives nothing.
 */
export function unpackingProbes(rewriter: Rewriter, targets: readonly AnyNode[]): string[] {
  const probes = targets.flatMap((pattern) =>
    variablesOf(pattern)
      .filter((variable) => isUnderSecretKey(pattern, variable))
      .map(({ name }) => `${rewriter.probes}.secret(${name})`),
  );
  const renamed = renamedSecrets(rewriter, targets);
  if (renamed.length === 0) return probes;
  // The object may have come through several functions.
  rewriter.secretSources.add(ANY_FUNCTION);
  return [...probes, `${rewriter.probes}.unpacked(${renamed.join()})`];
}

/** The variables with a secret's name that no key gives away, as in `{ word: password }` and `[, token]`. */
export function renamedSecrets(rewriter: Rewriter, targets: readonly AnyNode[]): string[] {
  return targets.filter(isPattern).flatMap((pattern) =>
    variablesOf(pattern)
      .filter((variable) => rewriter.isSecret(variable) && !isUnderSecretKey(pattern, variable))
      .map(({ name }) => name),
  );
}

/** As `p` is in `{ password: p }`. */
export function isUnderSecretKey(pattern: AnyNode, variable: AnyNode): true | undefined {
  const around = childrenOf(pattern).find(({ start, end }) => start <= variable.start && variable.end <= end);
  if (!around) return undefined;
  const key = around.type === 'Property' ? keyName(around.key, around.computed) : undefined;
  return (key !== undefined && isPrivateName(key)) || isUnderSecretKey(around, variable);
}

export function isPattern(node: AnyNode): boolean {
  if (node.type === 'AssignmentPattern') return isPattern(node.left);
  return node.type === 'ObjectPattern' || node.type === 'ArrayPattern';
}
