import { existsSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { globSync } from 'tinyglobby';

const FRESH_MS = 10_000;
const SKIPPED = ['**/{node_modules,dist,build,out,coverage,target,vendor,venv}'];
const MAX_DEPTH = 10;

/** Finds the file that a browser or a source map means by an address. */
export class SourceFiles {
  private listing: { time: number; files: string[] } | undefined;

  constructor(
    private readonly root: string,
    private readonly cwd: string,
  ) {}

  /** Gives it relative to the root, with forward slashes. */
  find(address: string): { file: string; exists: boolean } {
    const path = pathOf(address);
    const places = [path, join(this.cwd, path), join(this.cwd, 'public', path), join(this.root, path)];
    const inside = places
      .map((place) => relative(this.root, place))
      .filter((it) => !it.startsWith('..') && !isAbsolute(it));
    const found = inside.find((file) => existsSync(join(this.root, file))) ?? this.search(path);
    return found === undefined
      ? { file: path.slice(1), exists: false }
      : { file: found.replaceAll(sep, '/'), exists: true };
  }

  /** The app may be served from any folder of a monorepo. */
  private search(path: string): string | undefined {
    if (path.includes('/node_modules/')) return undefined;
    if (!this.listing || Date.now() - this.listing.time > FRESH_MS) {
      const files = globSync('**/*.{js,jsx,mjs,ts,tsx,mts,vue,svelte,astro,html}', {
        cwd: this.root,
        ignore: SKIPPED,
        deep: MAX_DEPTH,
        followSymbolicLinks: false,
      });
      this.listing = { files, time: Date.now() };
    }
    const matches = this.listing.files.filter((file) => `/${file}`.endsWith(path));
    return matches.length === 1 ? matches[0] : undefined;
  }
}

/** Without what Vite, webpack and Turbopack put before it. It begins with a slash. */
function pathOf(address: string): string {
  const path = unescape(address.replace(/^[a-z][\w+-]*:\/\/[^/]*/, '').replace(/[?#].*/, ''))
    .replace(/^.*?\/(?:@fs|\[project\])(?=\/)|^\/\([\w-]+\)(?=\/)/, '')
    .replace(/^\/(?=[A-Z]:\/)/i, '')
    .replace(/\/$/, '/index.html');
  return /^[A-Z]:\//i.test(path) ? path : posix.join('/', path);
}
