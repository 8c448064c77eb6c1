// Wraps a failing server, asks why it fails, mends it, and has the fix proved.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, LOGGER } from './client.js';

const folder = mkdtempSync(join(tmpdir(), 'console-mcp-demo-'));
const [cwd, logDir] = [join(folder, 'shop'), join(folder, 'logs')];
cpSync(new URL('../examples/shop', import.meta.url), cwd, { recursive: true });
const server = await connect(logDir, ['--workspace', cwd]);

async function ask(question: string, tool: string, input: Record<string, unknown>): Promise<string> {
  const reply = await server.call(tool, input);
  console.log(`\n# ${question}\n> ${tool} ${JSON.stringify(input)}\n\n${reply}`);
  return reply;
}

function edit(from: string, to: string): void {
  const file = join(cwd, 'orders.js');
  console.log(`\n# The agent edits its copy of orders.js: ${from} becomes ${to}`);
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

console.log('$ console-logger api node --watch server.js');
const app = spawn(LOGGER[0]!, [...LOGGER.slice(1), 'api', 'node', '--watch', 'server.js'], {
  cwd,
  env: { ...process.env, CONSOLE_LOG_DIR: logDir, PORT: '0' },
  stdio: 'ignore',
});
try {
  const started = await server.call('wait_for_log', { process: 'api', pattern: 'listening' });
  const url = `${/http:\/\/[\w:]+/.exec(started)![0]}/orders/3`;
  console.log(`$ curl ${url}\n${await (await fetch(url)).text()}`);
  await server.call('wait_for_log', { process: 'api', pattern: '500' });

  const error = /fp (\w+)/.exec(await ask('Why is it broken?', 'get_recent_errors', {}))![1];
  edit('orders[id].cart', 'orders[id]?.cart');
  await ask('Did my fix work?', 'reproduce', { error });
  edit('orders[id]?.cart.prices', '(orders[id].cart?.prices ?? [])');
  await ask('And now?', 'reproduce', { error });
} finally {
  app.kill();
  await Promise.all([once(app, 'exit'), server.close()]);
  rmSync(folder, { recursive: true, force: true });
}
