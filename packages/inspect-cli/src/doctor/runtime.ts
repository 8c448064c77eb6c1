import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { openStore } from '@console-mcp/storage';
import { familySync, MUSL } from 'detect-libc';
import type { Host } from '../host.js';
import { askSqlite } from './ask-sqlite.js';
import { fail, ok, reasonOf, warn, type Finding } from './finding.js';

const [LEAST_MAJOR, LEAST_MINOR] = [20, 19];
const REINSTALL = 'Install Console MCP again with this Node.';

export function checkNode({ node, nodeVersion }: Pick<Host, 'node' | 'nodeVersion'>): Finding {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  const detail = `${nodeVersion} at ${node}`;
  if (major > LEAST_MAJOR || (major === LEAST_MAJOR && minor >= LEAST_MINOR)) return ok('Node', detail);
  return fail(
    'Node',
    `${detail} is too old`,
    `Switch to Node ${LEAST_MAJOR}.${LEAST_MINOR} or later, and install Console MCP again.`,
  );
}

export function checkSqlite(): Finding {
  try {
    // The store refuses a version that would crash this Node. A folder with no database opens in memory.
    openStore({ dir: join(tmpdir(), randomUUID()), readOnly: true }).close();
    const version = askSqlite(':memory:', [
      "CREATE VIRTUAL TABLE probe USING fts5(text, content = '', contentless_delete = 1, tokenize = trigram)",
      'SELECT sqlite_version()',
    ]);
    return ok('SQLite', `better-sqlite3 loads, with SQLite ${version} and FTS5`);
  } catch (error) {
    const fix = `A build serves one major version of Node. ${REINSTALL} Then repeat: console-mcp install CLIENT`;
    return fail('SQLite', `better-sqlite3 does not work: ${reasonOf(error)}`, fix);
  }
}

/** The pseudo-terminal module belongs to the other command, so it is loaded from where that one lies. */
export function checkWrapper({ script, env }: Pick<Host, 'script' | 'env'>): Finding[] {
  const onPath = (env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, 'console-logger'))
    .find(existsSync);
  const beside = [join(script, '..', '..', '..', 'console-logger', 'dist', 'console-logger.js')].find(
    existsSync,
  );
  const homes = [onPath && realpathSync(onPath), beside].filter((path) => path !== undefined);
  if (homes.length === 0)
    return [warn('Wrapper', 'console-logger was not found', 'Install it too: it is what records commands.')];
  const wrapper = onPath
    ? ok('Wrapper', onPath)
    : warn(
        'Wrapper',
        'console-logger is not on PATH',
        `Link it into a folder on PATH, or call it as: node ${beside}`,
      );
  if (familySync() === MUSL) {
    const detail = 'node-pty has no binary for musl, so commands get pipes and may drop their colours';
    return [wrapper, warn('Terminal', detail, 'For a pseudo-terminal, use a system with glibc.')];
  }
  let reason = '';
  for (const home of homes) {
    try {
      createRequire(home)('@lydell/node-pty');
      return [wrapper, ok('Terminal', 'node-pty loads')];
    } catch (error) {
      reason = reasonOf(error);
    }
  }
  return [
    wrapper,
    warn(
      'Terminal',
      `node-pty does not load, so commands get pipes and may drop their colours: ${reason}`,
      `${REINSTALL} Keep optional dependencies.`,
    ),
  ];
}
