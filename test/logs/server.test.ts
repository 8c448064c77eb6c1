import { existsSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { sandbox, SERVER } from '../support/apps.js';

const request = (id, method, params) => `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`;
const HELLO = request(0, 'initialize', {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 't', version: '1' },
});
const names = async ({ client }) => (await client.listTools()).tools.map(({ name }) => name);

describe('the server', () => {
  it.each([
    ['no cluster', {}],
    ['a cluster', { CONSOLE_OPENSEARCH_URL: 'http://127.0.0.1:1' }],
  ])('publishes flat, small, annotated tools, with %s', async (_, variables) => {
    const { client } = await sandbox(variables).connect();
    const list = await client.listTools();
    expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThan(15_000);
    expect(JSON.stringify(list)).not.toMatch(
      /"(\$ref|\$schema|anyOf|oneOf|allOf|additionalProperties|outputSchema)"/,
    );
    for (const { name, inputSchema, annotations } of list.tools) {
      for (const property of Object.values(inputSchema.properties)) {
        expect(property.type === 'array' ? property.items.type : property.type, name).toBeTypeOf('string');
      }
      const writes = [
        'prune_old_logs',
        'restart_process',
        'reproduce',
        'create_session_summary',
        'lint-files',
      ].includes(name);
      expect(annotations, name).toEqual(
        writes
          ? { destructiveHint: !name.startsWith('create'), openWorldHint: false }
          : { readOnlyHint: true },
      );
    }
    expect(client.getInstructions().slice(0, 250)).toMatch(
      /console-logger.*get_recent_errors.*wait_for_log.*instructions\.\n/,
    );
  });

  it('serves only the toolsets asked for', async () => {
    const server = await sandbox().connect(['--toolsets', 'summaries']);
    expect(await names(server)).not.toContain('search_logs');
    await expect(server.call('search_logs', { query: 'x' })).rejects.toMatchObject({ code: -32602 });
    expect(server.client.getInstructions()).not.toContain('search_logs');
  });

  it('writes nothing when read-only', async () => {
    const box = sandbox();
    const server = await box.connect(['--read-only']);
    expect(await names(server)).not.toContain('prune_old_logs');
    expect(await server.call('prune_old_logs', { max_age_hours: 1 })).toEqual({
      isError: true,
      text: expect.stringContaining('--read-only'),
    });
    expect(await server.text('list_processes')).toContain('console-logger NAME COMMAND');
    expect(existsSync(box.logDir)).toBe(false);
  });

  it('takes input as models send it', async () => {
    const box = sandbox();
    await box.log(['api', 'cat'], { input: 'WARN one\nWARN 404\nfine\n' });
    const { json, text, client } = await box.connect();
    const found = await json('search_logs', {
      query: 404,
      limit: '5',
      level: 'Warning',
      process: null,
      project: '',
      since: '15m',
    });
    expect(found.entries).toMatchObject([{ message: 'WARN 404' }]);
    expect((await json('list_processes', { active_only: 'false', limit: 1e6 })).processes).toHaveLength(1);
    expect(await client.callTool({ name: 'get_recent_errors' })).toEqual({
      content: [{ type: 'text', text: expect.any(String) }],
    });
    expect(await text('list_processes', { proces: 'x' })).toContain('Ignored unknown arguments: proces');
  });

  it('answers bad input with the value and what is accepted', async () => {
    const box = sandbox();
    await box.log(['api', 'cat'], { input: 'x\n' });
    const { call, json } = await box.connect();
    for (const [name, input, message] of [
      ['tail_process_logs', { process: 'apy' }, /No process named "apy". Known: api/],
      ['tail_process_logs', {}, /process is missing/],
      ['tail_process_logs', { process: 'api', lines: -1 }, /lines: -1. It takes a whole number of 1 or more/],
      ['tail_process_logs', { process: 'api', level: 'loud' }, /"loud".*debug, info, warn, error/],
      ['tail_process_logs', { process: 'api', cursor: 'nonsense' }, /cursor: "nonsense"/],
      ['tail_process_logs', { process: 'api', cursor: 'c999' }, /another log folder/],
      ['tail_process_logs', { process: 'api', run_id: 9 }, /run_id: 9.*latest are 1/],
      ['search_logs', { query: 'x', since: '2026-02-30' }, /"2026-02-30".*ISO 8601/],
      ['get_recent_errors', { project: 'nope' }, /project named "nope"/],
      ['get_log_context', { id: 999 }, /id 999/],
      ['prune_old_logs', { max_age_hours: -1 }, /max_age_hours: -1. It takes a number above 0/],
      ['prune_old_logs', { max_age_hours: 1e-9, dry: true }, /Unknown argument "dry"/],
    ]) {
      expect(await call(name, input)).toEqual({ isError: true, text: expect.stringMatching(message) });
    }
    expect((await json('get_log_statistics')).lines).toBe(1);
  });

  it('ends during a wait when stdin closes, having written only JSON-RPC', async () => {
    const { child, output, done } = sandbox().start(SERVER, []);
    child.stdin.write(
      HELLO +
        request(1, 'tools/call', {
          name: 'wait_for_log',
          arguments: { process: 'api', timeout_seconds: 55 },
        }),
    );
    child.stdin.write(request(2, 'tools/call', { name: 'list_processes' }));
    await vi.waitFor(() => expect(output.stdout).toContain('"id":2'), 30_000);
    child.stdin.end();
    const { code, stdout } = await done;
    expect(code).toBe(0);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).id),
    ).toEqual([0, 2]);
  });

  it('reports progress during a wait', async () => {
    const { client } = await sandbox().connect();
    const stop = new AbortController();
    const wait = { name: 'wait_for_log', arguments: { process: 'api', timeout_seconds: 300 } };
    const onprogress = ({ message }) => stop.abort(message);
    await expect(client.callTool(wait, undefined, { signal: stop.signal, onprogress })).rejects.toThrow(
      'has run for',
    );
  });

  it('drops a wait that is cancelled', async () => {
    const { client, json } = await sandbox().connect();
    const wait = { name: 'wait_for_log', arguments: { process: 'api', timeout_seconds: 55 } };
    await expect(client.callTool(wait, undefined, { signal: AbortSignal.timeout(100) })).rejects.toThrow();
    expect((await json('list_processes')).processes).toEqual([]);
  });
});
