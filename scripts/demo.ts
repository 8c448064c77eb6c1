// Wraps a failing app, asks the server why it fails, mends the app, and asks whether that worked.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, LOGGER } from './client.js';

const cwd = mkdtempSync(join(tmpdir(), 'console-mcp-demo-'));
const logDir = join(cwd, 'logs');
const app = join(cwd, 'orders.js');
cpSync(new URL('../examples/shop', import.meta.url), cwd, { recursive: true });
const server = await connect(logDir, ['--workspace', cwd]);

function runApp(): void {
  console.log('\n$ console-logger shop node checkout.js');
  const env = { ...process.env, CONSOLE_LOG_DIR: logDir };
  spawnSync(LOGGER[0]!, [...LOGGER.slice(1), 'shop', 'node', 'checkout.js'], { cwd, env, stdio: 'inherit' });
}

async function ask(question: string, tool: string, input: Record<string, unknown>): Promise<void> {
  console.log(`\n# ${question}\n> ${tool} ${JSON.stringify(input)}\n\n${await server.call(tool, input)}`);
}

try {
  runApp();
  await ask('Why is it broken?', 'get_recent_errors', { process: 'shop' });
  await ask('What did it print? (The password was never stored.)', 'search_logs', {
    query: 'postgres OR charged',
  });

  console.log(
    '\n# The agent mends its copy of the app: orders[id].cart.prices becomes (orders[id].cart?.prices ?? [])',
  );
  writeFileSync(
    app,
    readFileSync(app, 'utf8').replace('orders[id].cart.prices', '(orders[id].cart?.prices ?? [])'),
  );
  runApp();
  await ask('Did my fix work?', 'get_recent_errors', { process: 'shop' });
} finally {
  await server.close();
  rmSync(cwd, { recursive: true, force: true });
}
