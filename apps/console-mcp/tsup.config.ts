import type { Options } from 'tsup';
import { app } from '../../tsup.base.js';

const commands = app({ 'console-mcp': 'src/console-mcp.ts' });

// Built apart, so that the subcommands share no chunk with the MCP SDK.
const server: Options = {
  ...app({
    serve: '../../packages/inspect-cli/src/serving/serve.ts',
    'trace-query-worker': '../../packages/traces/src/query/process/worker.ts',
  }),
  clean: false,
};

export default [commands, server];
