import type { Options } from 'tsup';

const shared: Options = { format: 'esm', target: 'node20', platform: 'node', clean: true, silent: true };

/** A library keeps its dependencies outside. `extra` names the files that it starts by path, such as workers. */
export function library(extra: Record<string, string> = {}): Options {
  return {
    ...shared,
    entry: { index: 'src/index.ts', ...extra },
    dts: { entry: 'src/index.ts' },
    tsconfig: 'tsconfig.build.json',
  };
}

/** An app bundles the packages from their source, and everything else but the native modules. */
export function app(entry: Record<string, string>): Options {
  return {
    ...shared,
    entry,
    tsconfig: '../../tsconfig.json',
    splitting: true,
    // Bundled CommonJS dependencies call require().
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  };
}
