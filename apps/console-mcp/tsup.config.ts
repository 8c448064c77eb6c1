import { app } from '../../tsup.base.js';

export default app({
  'console-mcp': 'src/console-mcp.ts',
  'trace-query-worker': '../../packages/traces/src/query/process/worker.ts',
});
