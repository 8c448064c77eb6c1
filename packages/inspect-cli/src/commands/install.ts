import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@console-mcp/core';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { CLIENTS, findClient, type Client } from '../editors/clients.js';
import { ConfigFile } from '../editors/config-file.js';
import { entryFor, SERVER_NAME, type Launch } from '../editors/entry.js';
import { printable } from '../output/printable.js';
import { replaceFile } from '../replace-file.js';
import { readToolsets } from '../serving/toolsets.js';
import { OK } from '../status.js';

const NAMES = CLIENTS.map(({ name }) => name);
/** Cursor drops a tool whose name and server key together pass 60 characters. */
const SERVER_KEY = /^[a-z\d][\w-]{0,24}$/i;
const REMOTE_KEYS = ['url', 'httpUrl'];

export const install: Command = {
  name: 'install',
  also: ['setup'],
  summary: "Add this server to an editor's or agent's MCP config",
  usage: [`${NAMES.join('|')} [options]`],
  operands: { most: 2, complete: NAMES },
  flags: {
    user: { describe: "Write the user's file, for all projects", short: 'g', also: ['global'] },
    project: { describe: "Write this folder's file (the default where the client has one)", also: ['local'] },
    scope: { describe: 'The same, by name', value: 'SCOPE', choices: ['project', 'user'] },
    'dry-run': { describe: 'Show the entry and change nothing', short: 'n' },
    name: { describe: `The entry's name (default ${SERVER_NAME})`, value: 'NAME' },
    toolsets: flags.SERVER_FLAGS.toolsets,
    'read-only': { ...flags.SERVER_FLAGS['read-only'], describe: 'The server will change nothing' },
    workspace: { ...flags.SERVER_FLAGS.workspace, describe: "The project's folder, if it is not this one" },
    json: { ...flags.json, describe: 'Print the file, the entry and whether it changed, as JSON' },
  },
  examples: [
    ['install cursor', 'For this project'],
    ['install codex --user --dry-run', 'What would it write for all projects?'],
    ['install vscode --toolsets logs --read-only', 'Only the log tools, and no changes'],
  ],
  async run(input, context) {
    const { out } = context;
    const client = chooseClient(input.operands);
    const { path, inProject } = chooseFile(client, input, context);
    const name = input.text('name') ?? SERVER_NAME;
    if (!SERVER_KEY.test(name))
      throw new InputError(
        `Bad --name: ${JSON.stringify(name)}. It takes up to 25 letters, digits, dashes and underscores.`,
      );
    const file = new ConfigFile(path, client);
    const old = file.entry(name);
    if (old && REMOTE_KEYS.some((key) => key in old)) {
      throw new InputError(
        `"${name}" in ${path} is a remote server, and was left as it is. Choose another --name.`,
      );
    }
    const entry = entryFor(client, launchOf(client, inProject, input, context), old);
    const text = file.withEntry(name, entry);
    const [changed, dryRun] = [text !== file.text, input.has('dry-run')];
    if (changed && !dryRun) {
      mkdirSync(dirname(path), { recursive: true });
      // A user's file may come to hold keys.
      await replaceFile(path, text, inProject ? 0o666 : 0o600);
    }

    if (input.has('json')) {
      await out.json({ client: client.name, file: path, name, entry, changed, dry_run: dryRun });
      return OK;
    }
    const verb = dryRun ? `Would ${old ? 'update' : 'add'}` : old ? 'Updated' : 'Added';
    const verdict = changed ? `${verb} ${name} in ${path}` : `${name} is already up to date in ${path}`;
    // The entry alone: the rest of the file may hold other servers' secrets.
    const shown = dryRun
      ? new ConfigFile(path, client, '').withEntry(name, entry).trimEnd().split('\n')
      : [client.next];
    await out.lines([verdict, ...shown].map(printable));
    if (changed && inProject)
      out.note(
        'The entry holds paths of this machine. To keep it out of a shared repository, use --user instead.',
      );
    if (context.env.CONSOLE_TRACE_MONGODB_URL)
      out.note(
        "CONSOLE_TRACE_MONGODB_URL may hold a password and was not copied. Add it to the entry's env if you want it.",
      );
    return OK;
  },
};

function chooseClient(operands: readonly string[]): Client {
  const word = operands.join(' ');
  const client = findClient(word);
  if (client) return client;
  const fault = word === '' ? 'Name the client to set up' : `No client named ${JSON.stringify(word)}`;
  throw new InputError(`${fault}. It takes one of: ${NAMES.join(', ')}.`);
}

function chooseFile(
  client: Client,
  input: Input,
  { host, workspace }: CommandContext,
): { path: string; inProject: boolean } {
  const flag = input.oneOf('user', 'project', 'scope');
  const scope = flag === 'scope' ? input.text('scope') : flag;
  if (scope === 'project' && !client.projectFile)
    throw new InputError(`${client.title} has no file for a project. Use --user.`);
  const userFile = client.userFile(host);
  const path = scope !== 'user' && client.projectFile ? join(workspace, client.projectFile) : userFile;
  // In the home folder the two may be one file.
  return { path, inProject: path !== userFile };
}

function launchOf(client: Client, inProject: boolean, input: Input, context: CommandContext): Launch {
  const variable = inProject ? client.folderVariable : undefined;
  return {
    node: context.host.node,
    script: context.host.script,
    logDir: context.env.CONSOLE_LOG_DIR ? context.storeOptions.dir : undefined,
    defaults: variable ? { '--workspace': [variable] } : {},
    flags: {
      ...(input.has('workspace') && { '--workspace': [variable ?? context.workspace] }),
      ...(input.has('toolsets') && { '--toolsets': [readToolsets(input.list('toolsets')!).join(',')] }),
      ...(input.has('read-only') && { '--read-only': [] }),
    },
  };
}
