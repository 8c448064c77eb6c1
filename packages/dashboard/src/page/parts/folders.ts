/** A folder's name, with its parent's path only where another of the roots has that name too. */
export function nameOfRoot(root: string, roots: readonly (string | null)[]): string {
  const nameOf = (path: string) => /[^\\/]+$/.exec(path)?.[0] ?? path;
  const isShared = roots.some((other) => other && other !== root && nameOf(other) === nameOf(root));
  return isShared ? `${nameOf(root)} in ${root.slice(0, -nameOf(root).length)}` : nameOf(root);
}

/** The folder that tells a process from another of its name, if there is one. */
export function folderOf(
  name: string,
  root: string | null,
  processes: readonly { name: string; root: string | null }[],
): string | undefined {
  const roots = processes.filter((run) => run.name === name).map((run) => run.root);
  return root !== null && roots.length > 1 ? nameOfRoot(root, roots) : undefined;
}
