import { request } from 'node:http';
import { createServer } from 'node:net';

/** Sends "GET /x" on a connection of its own, and gives the status, or 0 if nothing answered. */
export function send(port: number, line: string, body: unknown): Promise<number> {
  const [method, path] = line.split(' ');
  const headers = body === undefined ? {} : { 'content-type': 'application/json' };
  return new Promise((resolve) => {
    request({ host: '127.0.0.1', port, method, path, headers, agent: false }, (response) => {
      response.resume().on('close', () => resolve(response.statusCode ?? 0));
    })
      .on('error', () => resolve(0))
      .end(body === undefined ? undefined : JSON.stringify(body));
  });
}

/** Rejects if the port is taken, since requests would then reach another program. */
export function assertFree(port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const server = createServer().on('error', reject);
    server.listen(port, '127.0.0.1', () => server.close(() => resolve()));
  });
}
