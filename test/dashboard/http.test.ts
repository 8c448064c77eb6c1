import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LOGGER, sandbox, SERVER } from '../support/apps.js';
import { numbered, PATIENTLY, record, serve, speaker } from './support.js';

/** fetch would not send a Host of our choice. */
function send(server, path, options = {}) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port: server.url.port, path, ...options }, (response) => {
      response.resume().on('end', () => resolve(response));
    })
      .on('error', reject)
      .end();
  });
}

describe('access', () => {
  it('needs the token on every path, as a parameter or a bearer', async () => {
    const server = await serve(sandbox());
    const status = async (path, headers) => (await send(server, path, { headers })).statusCode;
    for (const path of [
      '/',
      '/page.js',
      '/page.css',
      '/icon.svg',
      '/api/v1/terminal_logs',
      '/api/v1/revision',
    ]) {
      expect(await status(path), path).toBe(401);
      expect(await status(`${path}?token=`), path).toBe(401);
      expect(await status(`${path}?token=${server.token.slice(0, -1)}`), path).toBe(401);
      expect(await status(path, { Authorization: 'Bearer wrong' }), path).toBe(401);
      expect(await status(`${path}?token=${server.token}`), path).toBe(200);
      expect(await status(path, { Authorization: `Bearer ${server.token}` }), path).toBe(200);
    }
    expect(await status('/nothing')).toBe(401);
    expect(await status(`/api/v1/prune_old_logs?token=${server.token}`)).toBe(404);
  });

  it('refuses a foreign Host and a method that the route does not take, even with the token', async () => {
    const server = await serve(sandbox());
    const status = async (options) => (await send(server, `/?token=${server.token}`, options)).statusCode;
    const { port, hostname } = server.url;
    expect(hostname).toBe('127.0.0.1');
    for (const Host of ['example.test', `example.test:${port}`, '127.0.0.1.example.test', 'notlocalhost'])
      expect(await status({ headers: { Host } }), Host).toBe(403);
    expect(await status({ headers: { Host: `localhost:${port}` } })).toBe(200);
    for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS']) expect(await status({ method })).toBe(405);
  });

  it('changes something only on a POST with the token in its header', async () => {
    const box = sandbox();
    await (await box.connect()).text('create_session_summary', { title: 'Kept', description: 'Yes' });
    const server = await serve(box);
    const headers = { Authorization: `Bearer ${server.token}` };
    const status = async (query, request) =>
      (await fetch(new URL(`/api/v1/summaries/delete${query}`, server.url), request)).status;
    expect(await status('?id=1', { headers })).toBe(405);
    expect(await status(`?token=${server.token}`, { method: 'POST', body: '{"id":1}' })).toBe(401);
    for (const body of ['', '1', '{}', '{"id":"1 OR 1"}', '{"id":2}'])
      expect(await status('', { method: 'POST', headers, body }), body).toBe(400);
    expect((await server.get('summaries/recent')).body.total).toBe(1);
    expect(await status('', { method: 'POST', headers, body: '{"id":1}' })).toBe(200);
  });

  it('sends its policies with pages, data and refusals', async () => {
    const server = await serve(sandbox());
    const token = `token=${server.token}`;
    for (const path of ['/', `/?${token}`, `/api/v1/errors?${token}`, `/api/v1/errors?hours=x&${token}`]) {
      const { headers } = await send(server, path);
      expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(headers).toMatchObject({
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      });
      expect(headers['access-control-allow-origin']).toBeUndefined();
    }
  });
});

describe('the command', () => {
  it('explains a bad port and a port in use, and ends cleanly on Ctrl-C', async () => {
    const box = sandbox();
    const server = await serve(box);
    for (const port of ['http', '65536', '1.5']) {
      expect(await box.cli(['ui', '--port', port])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(port),
      });
    }
    const taken = await box.cli(['ui', '--port', server.url.port]);
    expect(taken).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`Port ${server.url.port} is in use`),
    });
    // This leaves a connection open.
    await server.get('revision');
    server.child.kill('SIGINT');
    expect(await server.done).toMatchObject({ code: 0, signal: null });
    expect((await serve(box, ['--port', server.url.port])).token).not.toBe(server.token);
  });

  it('is not loaded by the wrapper or the MCP server', async () => {
    const holding = (dir) =>
      readdirSync(dir).filter(
        (name) =>
          /js$/.test(name) && readFileSync(join(dir, name), 'utf8').includes('WWW-Authenticate": "Bearer"'),
      );
    expect(holding(dirname(LOGGER))).toEqual([]);
    const [chunk] = holding(join(dirname(SERVER), 'modules'));

    const box = sandbox();
    const loaded = box.write('loaded.txt', '');
    box.write(
      'hooks.mjs',
      `import { appendFileSync } from 'node:fs';
       export const load = (url, context, next) => (appendFileSync('loaded.txt', url + '\\n'), next(url, context));`,
    );
    box.write(
      'watch.mjs',
      `import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);`,
    );
    box.env.NODE_OPTIONS = '--import ./watch.mjs';
    await (await box.connect()).text('list_processes');
    expect(readFileSync(loaded, 'utf8')).not.toContain(chunk);
    await serve(box);
    expect(readFileSync(loaded, 'utf8')).toContain(chunk);
  });
});

describe('the routes', () => {
  it("gives get_terminal_logs's own JSON, and a 400 that names bad input", async () => {
    const box = sandbox();
    await record(box, 'api', numbered(1, 1200));
    await record(box, 'api', ['second run']);
    const [server, client] = await Promise.all([serve(box), box.connect()]);
    for (const input of [
      {},
      { agent_id: 'api', session_id: null },
      { agent_id: 'api', session_id: 1, limit: 2, offset: 1, order: 'desc' },
      { process: 'api', all_sessions: true, limit: 99 },
      { session_id: 1, limit: 5, max_bytes: 6000 },
      { agent_id: 'nobody' },
    ]) {
      const body = JSON.parse(await client.text('get_terminal_logs', input));
      expect(await server.get(`terminal_logs?${new URLSearchParams(input)}`)).toEqual({ status: 200, body });
    }
    for (const query of [
      'terminal_logs?limit=many',
      'terminal_logs?offset=-1',
      'terminal_logs?order=sideways',
      'terminal_logs?session_id=99',
      'terminal_logs?all_sessions=perhaps',
      'lines?level=loud',
      'lines?since=noon',
      'lines?before=1e3',
      'lines?process=apy',
      'lines?run_id=99',
      'series?points=1',
      'lines?workspace=/no/such/folder',
      'patterns?where=status',
      'field_series?field=took',
      'line?id=99999',
      'error_report?fingerprint=0123456789ab',
    ]) {
      const [, name, value] = query.split(/[?=]/);
      const { status, body } = await server.get(query);
      expect(status, query).toBe(400);
      expect(body.error).toContain(name);
      expect(body.error).toContain(value);
    }
  });

  it('clips a long line around its match', async () => {
    const box = sandbox();
    await record(box, 'api', [`${'ab '.repeat(1000)}Needle${' yz'.repeat(1000)}`]);
    const [{ message, matches, clipped }] = (await (await serve(box)).get('lines?query=needle')).body.entries;
    expect(clipped).toBe(true);
    expect(message.length).toBeLessThan(1010);
    expect(matches.map((span) => message.slice(...span))).toEqual(['Needle']);
  });

  it('changes its revision for an unfinished line and for a lost run, and not otherwise', async () => {
    const box = sandbox();
    const server = await serve(box);
    const revision = async () => (await server.get('revision')).body.revision;
    const empty = await revision();
    expect(await revision()).toBe(empty);

    const api = speaker(box, 'api');
    api.child.stdin.write('Continue? ');
    const entries = async () => (await server.get('lines')).body.entries;
    await expect.poll(entries, PATIENTLY).toMatchObject([{ id: null, partial: true }]);
    const live = await revision();
    expect(live).not.toBe(empty);

    api.child.kill('SIGKILL');
    api.child.stdin.end();
    await api.done;
    expect(await revision()).not.toBe(live);
    expect(await entries()).toEqual([]);
  });

  it('answers 503 with the cause when the store is damaged', async () => {
    const box = sandbox();
    const server = await serve(box);
    writeFileSync(join(box.logDir, 'console_logs.db'), 'not a database'.repeat(1000));
    expect(await server.get('processes')).toEqual({
      status: 503,
      body: { error: expect.stringContaining('damaged') },
    });
  });
});
