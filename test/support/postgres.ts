import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { closedPort } from './mongod.js';
import { findProgram, prepareServer, type DatabaseServer } from './server.js';

const program = findProgram('postgres');

export const HAS_POSTGRES: boolean = program !== undefined;

/** Starts an empty PostgreSQL on loopback, from conda-forge's build. */
export async function startPostgres(): Promise<DatabaseServer> {
  const { home, bin, options, start } = prepareServer(program!);
  const [data, port] = [join(home, 'data'), await closedPort()];
  execFileSync(
    join(bin, 'initdb'),
    ['-D', data, ...'-U postgres -A trust -E UTF8 --no-sync'.split(' ')],
    options,
  );
  const args = ['-D', data, '-F', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    stop: await start(args, 'ready to accept', 'SIGQUIT'),
  };
}
