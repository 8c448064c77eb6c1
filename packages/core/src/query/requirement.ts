/** A text that a line must hold, all or any of several such, or null for no constraint. */
export type Requirement = string | { all: Requirement[] } | { any: Requirement[] } | null;

export function allOf(parts: readonly Requirement[]): Requirement {
  const all = parts.filter((part) => part !== null);
  return all.length > 1 ? { all } : (all[0] ?? null);
}

export function anyOf(any: Requirement[]): Requirement {
  if (any.includes(null)) return null;
  return any.length > 1 ? { any } : (any[0] ?? null);
}
