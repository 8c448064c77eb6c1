import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { closedPort } from './mongod.js';
import { findProgram, isReachable, OTHER_USER as user } from './server.js';

const program = findProgram('opensearch');

export const HAS_OPENSEARCH: boolean = program !== undefined;

export interface OpenSearch {
  url: string;
  /** Kills it, and keeps its data. */
  kill(): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** Starts an empty node on loopback, from conda-forge's build. */
export async function startOpenSearch(heapMb = 512): Promise<OpenSearch> {
  const installed = dirname(dirname(realpathSync(program!)));
  const home = mkdtempSync(join(tmpdir(), 'console-mcp-opensearch-'));
  // It refuses to run as root, and another user may not be able to reach the installed files.
  const take = (from: string, name: string) =>
    user && !isReachable(from)
      ? cpSync(from, join(home, name), { recursive: true, dereference: true })
      : symlinkSync(from, join(home, name));
  for (const name of ['bin', 'config']) cpSync(join(installed, name), join(home, name), { recursive: true });
  // Version 2 has no agent.
  for (const name of ['lib', 'modules', 'agent'])
    if (existsSync(join(installed, name))) take(join(installed, name), name);
  for (const name of ['plugins', 'logs', 'data', 'tmp']) mkdirSync(join(home, name));
  take(join(installed, '../..'), 'conda');
  for (const name of ['.', 'config', 'plugins', 'logs', 'data', 'tmp']) chmodSync(join(home, name), 0o777);
  for (const name of readdirSync(join(home, 'config'))) chmodSync(join(home, 'config', name), 0o644);

  const [port, transport] = [await closedPort(), await closedPort()];
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    'discovery.type': 'single-node',
    'network.host': '127.0.0.1',
    'http.port': port,
    'transport.port': transport,
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_JAVA_HOME: join(home, 'conda/lib/jvm'),
    OPENSEARCH_JAVA_OPTS: `-Xms${heapMb}m -Xmx${heapMb}m`,
    OPENSEARCH_TMPDIR: join(home, 'tmp'),
  };
  let kill = async (): Promise<void> => {};
  async function start(): Promise<void> {
    const args = Object.entries(settings).map(([name, value]) => `-E${name}=${value}`);
    const child = spawn(join(home, 'bin/opensearch'), args, {
      ...user,
      env,
      cwd: home,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let log = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data: Buffer) => (log = log.slice(-4000) + data.toString()));
    const exited = once(child, 'exit');
    kill = async () => void (child.kill('SIGKILL'), await exited);
    while (
      !(await fetch(`${url}/_cluster/health?wait_for_status=yellow`).then(
        ({ ok }) => ok,
        () => false,
      ))
    ) {
      if (child.exitCode !== null) throw new Error(`OpenSearch did not start: ${log}`);
      await sleep(300);
    }
  }
  await start();
  return {
    url,
    start,
    kill: () => kill(),
    async stop() {
      await kill();
      rmSync(home, { recursive: true, force: true });
    },
  };
}
