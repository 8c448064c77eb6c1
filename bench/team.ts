import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@opensearch-project/opensearch';
import { withFields } from '../packages/store-opensearch/src/send/lines.js';
import { connect, LOGGER } from '../scripts/client.js';
import { HAS_OPENSEARCH, startOpenSearch } from '../test/support/opensearch.js';
import { writeCorpus } from './logs/corpus.js';
import type { Workshop } from './logs/workshop.js';
import { medians } from './measure.js';
import { report } from './report.js';

const HOSTS = 20;
const HEAP_MB = 1024;
const MCP = [LOGGER[0]!, LOGGER[1]!.replaceAll('console-logger', 'console-mcp')];

async function run([program, ...args]: string[], env: Record<string, string>): Promise<void> {
  const child = spawn(program!, args, { env: { ...process.env, ...env }, stdio: 'ignore' });
  const [code] = (await once(child, 'close')) as [number];
  if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}`);
}

/** Twenty hosts send twice the usual number of lines to one node, which is killed on the way. */
export async function team(shop: Workshop): Promise<void> {
  if (!HAS_OPENSEARCH)
    return console.log('| The team is left out, since `opensearch` is not on the PATH | | | | |');
  const node = await startOpenSearch(HEAP_MB);
  const client = new Client({ node: node.url });
  try {
    const each = (2 * shop.lines) / HOSTS;
    const { file, id } = writeCorpus(shop.path('host.log'), each);
    const hosts = Array.from({ length: HOSTS }, (_, n) => ({
      CONSOLE_LOG_DIR: shop.path(`host-${n}`),
      CONSOLE_HOST: `host-${n}`,
      CONSOLE_OPENSEARCH_URL: node.url,
    }));
    await node.kill();
    for (const env of hosts) await run([...LOGGER, 'x', 'cat', file], env);
    await node.start();
    const sync = (env: Record<string, string>) => run([...MCP, 'sync', '--timeout', '5m'], env);
    const timed = async (work: () => Promise<unknown>) => {
      const began = performance.now();
      await work();
      return performance.now() - began;
    };

    // The first warms the node up.
    await sync(hosts[0]!);
    const documents = await readDocuments(client);
    let [turn, copies] = [1, 0];
    const helper = () =>
      client.helpers.bulk({
        datasource: documents,
        onDocument: () => ({ index: { _index: 'console-mcp-peer', _id: String(copies++) } }),
      });
    const [ours, peer] = await medians(
      3,
      () => timed(() => sync(hosts[turn++]!)),
      () => timed(async () => helper()),
    );
    await client.indices.delete({ index: 'console-mcp-peer' });
    report({
      measure: `\`sync\` of ${each.toLocaleString('en')} lines`,
      ours,
      unit: 'ms',
      peer: ["the client's bulk helper, given the finished documents", peer],
      target: 2,
    });

    const sendRest = async () => {
      while (turn < HOSTS) await sync(hosts[turn++]!);
    };
    const rest = Promise.all([sendRest(), sendRest()]);
    await sleep(ours);
    await node.kill();
    await node.start();
    await rest;
    await client.indices.refresh({ index: 'console-mcp-*' });
    const { count } = (await client.count({ index: 'console-mcp-lines-*' })).body;
    report({
      measure: `Lines lost or doubled, of ${HOSTS} hosts, with the node killed and restarted`,
      ours: Math.abs(count - HOSTS * each),
      unit: 'lines',
      target: 0,
    });
    await client.indices.flush({ index: 'console-mcp-*' });
    const stats = (await client.indices.stats({ index: 'console-mcp-lines-*' })).body;
    report({
      measure: 'Disk for each line, with no replica',
      ours: stats._all.primaries!.store!.size_in_bytes / count,
      unit: 'bytes',
    });

    const server = await connect(shop.path('reader'), [], { CONSOLE_OPENSEARCH_URL: node.url });
    for (const [what, name, input, target] of [
      ['`get_recent_errors`', 'get_recent_errors', {}, 1000],
      ['`search_logs`, a common word,', 'search_logs', { query: 'shipments' }, 1000],
      ['`search_logs`, one random id,', 'search_logs', { query: id }, 1000],
      ['`query_logs` by pattern', 'query_logs', {}, undefined],
    ] as const) {
      const [ms] = await medians(5, async () => {
        await client.indices.clearCache({ index: 'console-mcp-*', request: true });
        return timed(() => server.call(name, { ...input, host: '*' }));
      });
      report({ measure: `${what} over all hosts`, ours: ms, unit: 'ms', target });
    }
    await server.close();
  } finally {
    await client.close();
    await node.stop();
  }
}

/** Those of the one host that has been sent. */
async function readDocuments(client: Client): Promise<object[]> {
  const documents: object[] = [];
  const scrolling = client.helpers.scrollDocuments<Parameters<typeof withFields>[0]>({
    index: 'console-mcp-lines-*',
    size: 10_000,
    body: {},
  });
  for await (const line of scrolling) documents.push(withFields(line));
  return documents;
}
