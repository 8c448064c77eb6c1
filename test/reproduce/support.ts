import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { eventually, wrapper } from '../capture/support.js';

/** A project with these files, and a client. */
export async function project(files, { inGit = true } = {}) {
  const box = wrapper();
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: box.cwd,
    });
  if (inGit)
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'Start'],
    ])
      git(...args);
  const server = await box.connect();
  const errors = async () => (await server.json('get_recent_errors', {})).errors;
  return {
    ...box,
    server,
    errors,
    /** Starts the wrapper, and gives the origin that its command prints. */
    async serve(...args) {
      const { output } = box.wrap(...args);
      return eventually(() => /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout)[0]);
    },
    /** The group whose headline has these words, once it is stored. */
    error: (words) =>
      eventually(async () => {
        const group = (await errors()).find(({ message }) => message.includes(words));
        expect(group).toBeDefined();
        return group;
      }),
    edit(name, from, to) {
      expect(box.read(name)).toContain(from);
      box.write(name, box.read(name).replace(from, to));
    },
    reproduce: (input) => server.text('reproduce', input),
    /** All that is on disk or can be read back. */
    async stored() {
      const files = readdirSync(box.logDir, { recursive: true, withFileTypes: true }).filter((one) =>
        one.isFile(),
      );
      const bytes = files.map((one) => readFileSync(join(one.parentPath, one.name), 'latin1'));
      const traces = await server.text('traces_mongodb_find', { filter: {}, limit: 1000 });
      return [...bytes, traces, ...(await box.allLines())].join('\n');
    },
  };
}

/** A server with an access log, whose `handle.js` answers. With `reloads`, it reads that file for each request, as PHP does. */
export function serverSource({ reloads = false, port = 0 } = {}) {
  return `const http = require('node:http');
    require('./handle.js');
    const server = http.createServer(async (request, response) => {
      response.on('finish', () => console.log(request.method, request.url, response.statusCode, '1.0 ms - 2'));
      ${reloads ? "delete require.cache[require.resolve('./handle.js')];" : ''}
      let body = '';
      for await (const piece of request) body += piece;
      try {
        response.end(await require('./handle.js')(request, response, body));
      } catch (error) {
        console.error(error);
        response.writeHead(500).end('Internal Server Error');
      }
    });
    server.listen(${port}, '127.0.0.1', () => console.log('Listening on http://127.0.0.1:' + server.address().port));`;
}

export const BROKEN = `module.exports = function total(request, response, body) {
  const order = {};
  return JSON.stringify({ total: order.cart.total });
};
`;

/** A server that is no part of any run, with the requests that it got. */
export async function stranger() {
  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { requests, port: server.address().port, origin: `http://127.0.0.1:${server.address().port}` };
}
