import type { Options } from 'tsup';
import { app } from '../../tsup.base.js';
import { bundledLicenses } from '../../tsup.licenses.js';

const commands: Options = {
  ...app({ 'console-mcp': 'src/console-mcp.ts' }),
  clean: ['!page/**', '!third-party/**'],
};

// Built apart, so that the subcommands share no chunk with the MCP SDK.
const server: Options = {
  ...app({
    serve: '../../packages/inspect-cli/src/serving/serve.ts',
    'hook-news': '../../packages/inspect-cli/src/hook/news.ts',
    'trace-query-worker': '../../packages/traces/src/query/process/worker.ts',
  }),
  clean: false,
};

// Runs after each of an agent's edits, so it shares no chunk at all.
const hook: Options = {
  ...app({ hook: '../../packages/inspect-cli/src/hook/hook.ts' }),
  splitting: false,
  clean: false,
};

// The dashboard's page, which runs in the browser.
const page: Options = {
  entry: { page: '../../packages/dashboard/src/page/main.tsx' },
  tsconfig: '../../packages/dashboard/src/page/tsconfig.json',
  outDir: 'dist/page',
  format: 'esm',
  platform: 'browser',
  target: 'es2022',
  minify: true,
  esbuildPlugins: [bundledLicenses('page')],
  silent: true,
};

export default [commands, server, hook, page];
