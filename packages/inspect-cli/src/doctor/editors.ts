import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { CLIENTS, findClient, geminiHome } from '../editors/clients.js';
import { ConfigFile } from '../editors/config-file.js';
import { argumentsOf, isOurEntry, isSameFile, SERVER_NAME, storeOf } from '../editors/entry.js';
import { declinesCommands, hasHooks, hearsCommands } from '../editors/hook-entries.js';
import { blocksStore } from '../editors/sandbox.js';
import type { Table } from '../editors/syntax.js';
import { targetsOf, type Target } from '../editors/targets.js';
import type { Host } from '../host.js';
import { fail, ok, reasonOf, warn, type Finding } from './finding.js';

/** Looks at our entries in the clients' files. It starts none of them: a project's file may be a stranger's. */
export function checkEditors(host: Host, workspace: string, logDir: string | undefined): Finding[] {
  const findings = CLIENTS.flatMap((client) => targetsOf(client, host, workspace))
    // Two clients read `.mcp.json`.
    .filter((target, _, all) => all.find(({ config }) => config === target.config)!.client === target.client)
    .flatMap((target) => {
      const own = checkFile(target, host, workspace, logDir);
      const isDisabled = target.client.name === 'gemini' && own.length > 0 && !geminiTrusts(workspace, host);
      const fix = 'Start gemini here, and trust the folder when it asks.';
      return own.map((finding) =>
        isDisabled && finding.status === 'ok'
          ? warn(finding.name, `${finding.detail}, but it disables all servers in this untrusted folder`, fix)
          : finding,
      );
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

function geminiTrusts(workspace: string, host: Host): boolean {
  const read = (name: string, path: string[]): unknown => {
    try {
      return new ConfigFile(join(geminiHome(host), name), findClient('gemini')!).get(path);
    } catch {
      return undefined;
    }
  };
  if (host.env.GEMINI_CLI_TRUST_WORKSPACE === 'true') return true;
  if (read('settings.json', ['security', 'folderTrust', 'enabled']) === false) return true;
  const rules = Object.entries(read('trustedFolders.json', []) ?? {})
    .filter(
      ([path, trust]) =>
        !relative(trust === 'TRUST_PARENT' ? dirname(path) : path, workspace).startsWith('..'),
    )
    .sort(([a], [b]) => b.length - a.length);
  return rules[0] !== undefined && rules[0][1] !== 'DO_NOT_TRUST';
}

function checkFile(target: Target, host: Host, workspace: string, logDir: string | undefined): Finding[] {
  const { client, scope, config: path } = target;
  const install = `console-mcp install ${client.name}${scope === 'project' ? '' : ` --${scope}`}`;
  let servers: Table;
  let [declines, missesCommands] = [false, false];
  try {
    servers = new ConfigFile(path, client).table(target.servers);
    if (client.hooks && Object.keys(servers).length > 0) {
      const file = new ConfigFile(target.hooks!, { ...client, syntax: 'json' });
      declines = declinesCommands(file, client.hooks);
      missesCommands = !declines && hasHooks(file, client.hooks) && !hearsCommands(file, client.hooks);
    }
  } catch (error) {
    // The user's file is reported once.
    if (scope === 'local') return [];
    return [
      warn(
        client.title,
        reasonOf(error).replace(/\. It was left.*/, ''),
        `Mend the file, then run: ${install}`,
      ),
    ];
  }
  return Object.entries(servers).flatMap(([name, entry]) => {
    if (!isOurEntry(name, entry)) return [];
    const [script] = argumentsOf(entry);
    const again = `${install}${name === SERVER_NAME ? '' : ` --name ${name}`}${declines ? ' --no-commands' : ''}`;
    const gone = [entry.command, script].find(
      (file) => typeof file === 'string' && isAbsolute(file) && !existsSync(file),
    );
    if (gone) return fail(client.title, `${path} starts ${gone}, which is gone`, `Run: ${again}`);
    if (script === host.script && !isSameFile(String(entry.command), host.node)) {
      return warn(
        client.title,
        `${path} uses another Node, ${entry.command}, which may not load the native modules`,
        `Run: ${again}`,
      );
    }
    const read = storeOf(entry);
    if (logDir !== undefined && read !== logDir && !read.includes('$')) {
      return warn(
        client.title,
        `${path} reads ${read}, but this shell records into ${logDir}`,
        `With CONSOLE_LOG_DIR set to the one that you mean, run: ${again}`,
      );
    }
    if (missesCommands) {
      return warn(
        client.title,
        `the hook in ${target.hooks} does not record the commands that the agent runs`,
        `Run: ${again} (with --no-commands to keep it so)`,
      );
    }
    if (!blocksStore(target, read, host, workspace)) return ok(client.title, `set up in ${path}`);
    return warn(
      client.title,
      `set up in ${path}, but console-logger cannot record inside its sandbox`,
      `To add ${read} to ${client.sandbox!.writable.join('.')}, run: ${again} --allow-store`,
    );
  });
}
