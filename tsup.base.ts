import { cpSync, rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { bundledLicenses } from './tsup.licenses.js';

// The trace recorder is built at the same time, into the same folder.
const clean = ['!trace-{preload,journal,agent}.cjs', '!trace-python/**', '!third-party/**'];
const shared: Options = { format: 'esm', target: 'node20', platform: 'node', clean, silent: true };

/** A library keeps its dependencies outside. `extra` names the files that it starts by path, such as workers. */
export function library(extra: Record<string, string> = {}): Options {
  return {
    ...shared,
    entry: { index: 'src/index.ts', ...extra },
    // `npm run typecheck` checks the types. Here they are only written out.
    dts: { entry: 'src/index.ts', compilerOptions: { noCheck: true } },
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
    esbuildPlugins: [bundledLicenses(Object.keys(entry)[0]!)],
    // Bundled CommonJS dependencies call require().
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  };
}

/** For what must start quickly. Node loads one CommonJS file much sooner than ES modules. */
export function quickApp(entry: Record<string, string>): Options {
  return {
    ...app(entry),
    format: 'cjs',
    splitting: false,
    minifySyntax: true,
    minifyWhitespace: true,
    banner: {
      js: "'use strict'; const __fileUrl = require('url').pathToFileURL(__filename).href, __now = () => process.uptime() * 1000;",
    },
    // The global `performance` takes a millisecond to load.
    define: { 'import.meta.url': '__fileUrl', 'performance.now': '__now' },
    esbuildOptions: (options) => void (options.supported = { 'dynamic-import': false }),
  };
}

/** What a traced program loads: self-contained CommonJS and Python, which must lie beside the code that prepares tracing. */
export function traceRecorder(): Options {
  const folder = '../../packages/traces/src/record';
  return {
    ...shared,
    entry: {
      'trace-preload': `${folder}/child/preload.ts`,
      'trace-journal': `${folder}/journal/journal.ts`,
      'trace-agent': `${folder}/../inspect/node/agent/main.ts`,
    },
    tsconfig: '../../tsconfig.json',
    format: 'cjs',
    outExtension: () => ({ js: '.cjs' }),
    noExternal: [/./],
    esbuildPlugins: [bundledLicenses('trace-recorder')],
    splitting: false,
    clean: false,
    async onSuccess() {
      const filter = (path: string): boolean => !/\.ts$|\.toml$|_cache$|__pycache__$/.test(path);
      rmSync('dist/trace-python', { recursive: true, force: true });
      cpSync(`${folder}/../python`, 'dist/trace-python', { recursive: true, filter });
    },
  };
}
