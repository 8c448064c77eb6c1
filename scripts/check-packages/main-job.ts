import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { spawn as spawnOnTerminal } from '@lydell/node-pty';
import { newFolder, ROOT, run, withPath, type Env, type Place } from './scratch.js';

/** Uses the two commands in `bin` as a person and an editor would. */
export async function checkMainJob(bin: string, env: Env): Promise<void> {
  const place = userOf(bin, env);
  for (const command of ['console-logger', 'console-mcp']) {
    assert(existsSync(join(bin, command)), `${command} is not in ${bin}`);
    assert.match(run(command, ['--help'], place), new RegExp(command));
  }

  const args = ['--trace', 'shop', 'node', 'shop.mjs'];
  const { status, stdout, stderr } = spawnSync('console-logger', args, { ...place, encoding: 'utf8' });
  assert.doesNotMatch(stderr, /^console-logger:/m);
  assert.deepEqual([status, stdout], [1, `total 120 on ${run('node', ['--version'], place)}`]);
  assert.match(await askForTerminal(place), /^terminal: true\s*$/);

  await askServer(place);
  assert.match(run('console-mcp', ['search', 'total 120'], place), /total 120/);
  run('console-mcp', ['doctor'], place);
  await openDashboard(place);
}

export function userOf(bin: string, env: Env): Place {
  const cwd = newFolder('work');
  cpSync(join(ROOT, 'scripts/check-packages/fixtures'), cwd, { recursive: true });
  return { cwd, env: { ...withPath(env, bin), HOME: cwd, CONSOLE_LOG_DIR: join(cwd, 'logs') } };
}

/** Gives what a terminal shows of a wrapped command that says whether it has one. */
export async function askForTerminal(place: Place): Promise<string> {
  // The shell stays until it has been read, since node-pty may drop a child's last output.
  const line =
    'console-logger tty sh -c "test -t 1 && echo terminal: true || echo terminal: false"; echo END; read _';
  const shell = spawnOnTerminal('sh', ['-c', line], place);
  let screen = '';
  shell.onData((text) => (screen += text).includes('END') && shell.write('\r'));
  await new Promise((resolve) => shell.onExit(resolve));
  return screen.split('END')[0]!;
}

async function askServer(place: Place): Promise<void> {
  const client = new Client({ name: 'check', version: '1' });
  await client.connect(new StdioClientTransport({ command: 'console-mcp', ...place }));
  const ask = async (name: string, input: Record<string, unknown>) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as [{ text: string }];
    assert(!isError, `${name}: ${text}`);
    return text;
  };
  try {
    assert.match(await ask('get_recent_errors', { process: 'shop' }), /TypeError[^]*shop\.mjs:4/);
    assert.match(await ask('search_logs', { query: 'total 120' }), /total 120 on v/);
    const calls = await ask('traces_mongodb_find', { query: { 'rawTrace.action': 'functionCall' } });
    assert.match(calls, /"functionName":"total"/);
    assert.match(calls, /"functionName":"withTax"/);
    await ask('create_session_summary', { title: 'Guard the cart', description: 'It can be missing.' });
    assert.match(await ask('search_session_summaries', { query: 'cart' }), /Guard the cart/);
    // Enough statements for the store to free some, where it has to do so itself.
    for (let round = 0; round < 500; round++) assert.match(await ask('get_log_summary', {}), /shop/);
  } finally {
    await client.close();
  }
}

async function openDashboard(place: Place): Promise<void> {
  const server = spawn('console-mcp', ['ui', '--port', '0'], {
    ...place,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(server, 'close');
  try {
    const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    assert(address, 'console-mcp ui printed no address');
    const get = async (path: string) => {
      const response = await fetch(new URL(path + new URL(address).search, address));
      assert.equal(response.status, 200, `GET ${path}`);
      return response.text();
    };
    const links = [...(await get('/')).matchAll(/(?:src|href)="(\/[^"?]*)/g)].map(([, path]) => path!);
    assert(links.includes('/page.js'));
    for (const path of links) assert(await get(path));
    assert.match(await get('/api/v1/processes'), /"name":"shop"/);
  } finally {
    server.kill();
    await closed;
  }
}
