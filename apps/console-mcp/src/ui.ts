import { once } from 'node:events';
import { dirname, join } from 'node:path';
import type { Command } from '@console-mcp/inspect-cli';

export const ui: Command = {
  name: 'ui',
  also: ['dashboard'],
  summary: 'Serve a live page of logs, errors, processes and summaries',
  usage: ['[options]'],
  flags: {
    port: { describe: 'The port on 127.0.0.1, or 0 for any. Default: 7421 if it is free', value: 'N' },
  },
  examples: [
    ['ui', 'Print the address to open, and serve until Ctrl-C'],
    ['ui --port 0', 'The same, on any free port'],
  ],
  async run(input, context) {
    const port = input.integer('port', 0, 65_535);
    const { startDashboard } = await import('@console-mcp/dashboard');
    // The views only read, so an old database is upgraded first.
    const { dir } = await context.wholeStore();
    context.close();
    const stop = once(context.trapSignals(), 'abort');
    const pageDir = join(dirname(context.host.script), 'page');
    const dashboard = await startDashboard({ logDir: dir, env: context.host.env, pageDir, port });
    await context.out.lines([dashboard.url]);
    context.out.note(
      'Open this address in a browser. Its token gives access to your logs. Ctrl-C stops the server.',
    );
    await stop;
    await dashboard.close();
    return 0;
  },
};
