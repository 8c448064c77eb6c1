import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { closedPort } from './mongod.js';
import { findProgram, prepareServer, type DatabaseServer } from './server.js';

const program = findProgram('mysqld');

export const HAS_MYSQL: boolean = program !== undefined;

/** Starts an empty MySQL on loopback, from conda-forge's build. */
export async function startMysql(): Promise<DatabaseServer> {
  const { home, bin, options, start } = prepareServer(program!);
  const port = await closedPort();
  const shared = ['--no-defaults', `--datadir=${join(home, 'data')}`, '--innodb-flush-method=nosync'];
  execFileSync(join(bin, 'mysqld'), [...shared, '--initialize-insecure'], options);
  const args = [
    ...shared,
    '--bind-address=127.0.0.1',
    `--port=${port}`,
    `--socket=${join(home, 'socket')}`,
    '--mysqlx=0',
  ];
  return {
    url: `mysql://root@127.0.0.1:${port}/mysql`,
    stop: await start(args, 'ready for connections', 'SIGKILL'),
  };
}
