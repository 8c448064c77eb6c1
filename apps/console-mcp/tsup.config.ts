import { rmSync, writeFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { app, quickApp } from '../../tsup.base.js';
import { bundledLicenses } from '../../tsup.licenses.js';
import { writeCache } from '../console-logger/src/code-cache.js';

// These builds run side by side, so none may clean the folder by itself.
rmSync('dist', { recursive: true, force: true });

const MODULES: Options = { outDir: 'dist/modules', outExtension: () => ({ js: '.js' }), clean: false };

// It alone imports an ES module.
const entry: Options = {
  ...app({ 'console-mcp': 'src/console-mcp.ts' }),
  format: 'cjs',
  splitting: false,
  banner: {},
  clean: false,
};

const commands: Options = {
  ...app({ main: 'src/main.ts', app: 'src/app.ts' }),
  ...MODULES,
  onSuccess: async () => writeFileSync('dist/modules/package.json', '{ "type": "module" }\n'),
};

// Built apart, so that the subcommands share no chunk with the MCP SDK.
const server: Options = {
  ...app({
    serve: '../../packages/inspect-cli/src/serving/serve.ts',
    'trace-query-worker': '../../packages/traces/src/query/worker.ts',
    'sql-worker': '../../packages/tools/src/sql/worker.ts',
  }),
  ...MODULES,
};

// Runs after each of an agent's edits and commands.
const hook: Options = {
  ...quickApp({
    hook: 'src/hook.ts',
    'hook-news': 'src/hook-news.ts',
    'hook-work': '../../packages/inspect-cli/src/hook/work.ts',
  }),
  minifyIdentifiers: true,
  // The hook never asks a cluster. A lazy import of that would keep much unused code in the bundle.
  external: ['@console-mcp/store-opensearch'],
  clean: false,
  onSuccess: async () => ['dist/hook.js', 'dist/hook-work.js'].forEach(writeCache),
};

// The dashboard's page, which runs in the browser.
const page: Options = {
  entry: { page: '../../packages/dashboard/src/page/main.tsx' },
  tsconfig: '../../packages/dashboard/src/page/tsconfig.json',
  outDir: 'dist/page',
  format: 'esm',
  outExtension: () => ({ js: '.js' }),
  platform: 'browser',
  target: 'es2022',
  minify: true,
  esbuildPlugins: [bundledLicenses('page')],
  silent: true,
};

export default [entry, commands, server, hook, page];
