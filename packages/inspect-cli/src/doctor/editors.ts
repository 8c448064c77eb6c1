import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { storeOptionsFromEnv } from '@console-mcp/storage';
import { CLIENTS, type Client } from '../editors/clients.js';
import { ConfigFile } from '../editors/config-file.js';
import { argumentsOf, logDirOf, SERVER_NAME } from '../editors/entry.js';
import { isTable, type Table } from '../editors/syntax.js';
import type { Host } from '../host.js';
import { fail, ok, reasonOf, warn, type Finding } from './finding.js';

/** Looks at our entries in the clients' files. It starts none of them: a project's file may be a stranger's. */
export function checkEditors(host: Host, workspace: string, logDir: string | undefined): Finding[] {
  const findings = CLIENTS.flatMap((client) => {
    const files = new Map<string, string>();
    if (client.projectFile)
      files.set(join(workspace, client.projectFile), `console-mcp install ${client.name}`);
    files.set(client.userFile(host), `console-mcp install ${client.name} --user`);
    return [...files].flatMap(([path, install]) => checkFile(client, path, install, host, logDir));
  });
  if (findings.length > 0) return findings;
  return [
    warn(
      'Editors',
      'none is set up for this folder or this user',
      `Run: console-mcp install ${CLIENTS.map(({ name }) => name).join('|')}`,
    ),
  ];
}

function checkFile(
  client: Client,
  path: string,
  install: string,
  host: Host,
  logDir: string | undefined,
): Finding[] {
  let servers: Table;
  try {
    ({ servers } = new ConfigFile(path, client));
  } catch (error) {
    return [
      warn(
        client.title,
        reasonOf(error).replace(/\. It was left.*/, ''),
        `Mend the file, then run: ${install}`,
      ),
    ];
  }
  return Object.entries(servers).flatMap(([name, entry]) => {
    if (!isTable(entry)) return [];
    const [script] = argumentsOf(entry);
    if (name !== SERVER_NAME && !script?.endsWith('console-mcp.js')) return [];
    const again = `${install}${name === SERVER_NAME ? '' : ` --name ${name}`}`;
    const gone = [entry.command, script].find(
      (file) => typeof file === 'string' && isAbsolute(file) && !existsSync(file),
    );
    if (gone) return fail(client.title, `${path} starts ${gone}, which is gone`, `Run: ${again}`);
    if (script === host.script && entry.command !== host.node) {
      return warn(
        client.title,
        `${path} uses another Node, ${entry.command}, which may not load the native modules`,
        `Run: ${again}`,
      );
    }
    const read = storeOptionsFromEnv({ CONSOLE_LOG_DIR: logDirOf(entry) }).dir;
    if (logDir === undefined || read === logDir || read.includes('$'))
      return ok(client.title, `set up in ${path}`);
    return warn(
      client.title,
      `${path} reads ${read}, but this shell records into ${logDir}`,
      `With CONSOLE_LOG_DIR set to the one that you mean, run: ${again}`,
    );
  });
}
