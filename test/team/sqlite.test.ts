import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';
import { closedPort } from '../support/mongod.js';
import { conformance } from './conformance.js';

describe('SQLite', () => conformance(async () => ({ box: sandbox(), where: {} })));

it('lists host only where a cluster is configured', async () => {
  const hasHost = async ({ client }) =>
    (await client.listTools()).tools.some(({ inputSchema }) => 'host' in inputSchema.properties);
  const plain = await sandbox().connect();
  expect(await hasHost(plain)).toBe(false);
  expect((await plain.call('list_processes', { host: 'ci' })).text).toContain(
    'CONSOLE_OPENSEARCH_URL is not set',
  );
  expect(await hasHost(await sandbox({ CONSOLE_OPENSEARCH_URL: 'http://127.0.0.1:1' }).connect())).toBe(true);
});

it('records and answers with the cluster down, and shows no credential', async () => {
  const box = sandbox({ CONSOLE_OPENSEARCH_URL: `http://ann:hunter2x9@127.0.0.1:${await closedPort()}` });
  const run = await box.log(['job', 'sh', '-c', 'echo "TypeError: no cart"; exit 3']);
  expect(run).toMatchObject({
    code: 3,
    stdout: 'TypeError: no cart\n',
    stderr: expect.stringContaining('console-mcp sync'),
  });
  const reply = await (await box.connect()).text('get_recent_errors');
  expect(reply).toMatch(/the team's summaries are missing[^]*no cart/);
  const [sync, doctor] = [await box.cli(['sync', '--timeout', '0.1s']), await box.cli(['doctor'])];
  expect([sync.code, sync.stdout]).toEqual([1, expect.stringContaining('1 line of 1 run')]);
  expect(doctor.stdout).toMatch(/fail +Cluster[^]*warn +Backlog/);
  expect(JSON.stringify([run, reply, sync, doctor])).not.toContain('hunter2');
});
