import { join } from 'node:path';
import type { HookWork } from '@console-mcp/inspect-cli/hook';
import { compileExpressionsAtOnce, loadCached } from '../../console-logger/src/code-cache.js';

export function loadHookWork(): HookWork {
  return loadCached(join(__dirname, 'hook-work.js'), compileExpressionsAtOnce) as HookWork;
}
