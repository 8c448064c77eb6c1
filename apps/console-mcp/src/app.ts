import { runConsoleMcp, type Host } from '@console-mcp/inspect-cli';
import { ui } from './ui.js';

/** The whole app, with no tie to its process, so that tests can run it in theirs. */
export function run(host: Host): Promise<number> {
  return runConsoleMcp(host, [ui]);
}
