import type { HookWork } from '@console-mcp/inspect-cli/hook';
import { loadHookWork } from './hook-work.js';

// The entry of the process that reads the store for the hook, which ends it if it is late.

const { findNews } = loadHookWork();
process.once('message', (look: Parameters<HookWork['findNews']>[0]) => {
  void findNews(look).then((news) => process.send!(news));
});
