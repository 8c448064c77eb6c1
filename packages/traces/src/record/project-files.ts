import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where packages lie: npm's folder, Yarn's, the caches of Corepack and pnpm, and Debian's. Then Next.js's module loaders. */
const LIBRARY =
  /(^|\/)(node_modules|\.yarn|\.pnp\.[\w.]+|node\/corepack|pnpm\/\.tools)(\/|$)|^\/usr\/share\/node(js)?\/|\.next\/.*(\[(turbopack|externals)\]_|webpack-(api-)?runtime\.js$)/;

/** Whether a file is the user's own. Folders above the run's do not count: it may itself lie in `node_modules`. */
export function isProjectFile(path: string, root: string): boolean {
  return !LIBRARY.test(shownPath(path, root));
}

/** A path as documents give it: relative to the run's folder where it lies inside it. */
export function shownPath(path: string, root: string): string {
  const inside = isAbsolute(path) ? relative(root, path) : path;
  return (inside.startsWith(`..${sep}`) ? path : inside).replaceAll(sep, '/');
}

/** Stack traces and source maps may name a file by its URL. Other names, such as `webpack://…`, stay as they are. */
export function pathOf(name: string): string {
  try {
    return name.startsWith('file:') ? fileURLToPath(name) : name;
  } catch {
    return name;
  }
}
