import { createInterface } from 'node:readline';
import { InputError } from '@console-mcp/core';
import type { Flags } from '../arguments/flag.js';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { CLIENTS, findClient, isInstalled, type Client } from '../editors/clients.js';
import { ConfigFile, type Entry } from '../editors/config-file.js';
import { lastingPath, SERVER_NAME, type Launch } from '../editors/entry.js';
import { hookCommand } from '../editors/hook-entries.js';
import { blocksStore, sandboxFile } from '../editors/sandbox.js';
import { Setup, type Step } from '../editors/setup.js';
import { targetOf, targetsOf, type Scope, type Target } from '../editors/targets.js';
import { printable } from '../output/printable.js';
import { readToolsets } from '../serving/toolsets.js';
import { OK } from '../status.js';

const NAMES = CLIENTS.map(({ name }) => name);
/** Cursor drops a tool whose name and server key together pass 60 characters. */
const SERVER_KEY = /^[a-z\d][\w-]{0,24}$/i;

const COMMON_FLAGS: Flags = {
  user: { describe: "The user's files, for all projects", short: 'g', also: ['global'] },
  project: { describe: "This folder's files (the default where the client has them)" },
  local: { describe: 'In Claude Code, this project for you alone. Elsewhere the same as --project' },
  scope: { describe: 'The same, by name', value: 'SCOPE', choices: ['project', 'local', 'user'] },
  'dry-run': { describe: 'Say what would change, and change nothing', short: 'n' },
  yes: { describe: 'With no client named, do not ask', short: 'y' },
  name: { describe: `The entry's name (default ${SERVER_NAME})`, value: 'NAME' },
  workspace: { ...flags.SERVER_FLAGS.workspace, describe: "The project's folder, if it is not this one" },
  json: { ...flags.json, describe: 'Print the files and what changed, as JSON' },
};

interface Outcome {
  target: Target;
  steps: Step[];
  entry?: Entry;
  store?: string;
}

export const install: Command = {
  name: 'install',
  also: ['setup'],
  summary: 'Set up an editor or agent: the server, the hook and the skill',
  usage: [`[${NAMES.join('|')}] [options]`],
  operands: { most: 2, complete: NAMES },
  flags: {
    ...COMMON_FLAGS,
    'no-hooks': { describe: 'Leave the hook out' },
    'no-commands': { describe: 'Do not record the tests, builds and programs that the agent runs' },
    'allow-store': {
      describe: "Let commands in the sandbox of Codex or Claude Code write in the store's folder",
    },
    remove: { describe: 'The same as uninstall', also: ['uninstall'] },
    toolsets: flags.SERVER_FLAGS.toolsets,
    'read-only': { ...flags.SERVER_FLAGS['read-only'], describe: 'The server will change nothing' },
  },
  examples: [
    ['install', 'The clients that are found here, after asking'],
    ['install codex --user --dry-run', 'What would it write for all projects?'],
    ['install vscode --toolsets logs --read-only', 'Only the log tools, and no changes'],
  ],
  run: (input, context) => change(input, context, input.has('remove')),
};

export const uninstall: Command = {
  name: 'uninstall',
  also: ['remove'],
  summary: 'Take the server, the hook and the skill out of an editor or agent',
  usage: install.usage,
  operands: install.operands,
  flags: COMMON_FLAGS,
  examples: [['uninstall codex --user', 'Undo: install codex --user']],
  run: (input, context) => change(input, context, true),
};

async function change(input: Input, context: CommandContext, removes: boolean): Promise<number> {
  const { out, host, workspace } = context;
  const name = input.text('name') ?? SERVER_NAME;
  if (!SERVER_KEY.test(name))
    throw new InputError(
      `Bad --name: ${JSON.stringify(name)}. It takes up to 25 letters, digits, dashes and underscores.`,
    );
  const targets = await chooseTargets(input, context, removes);
  const everywhere = CLIENTS.flatMap((client) => targetsOf(client, host, workspace));
  const setup = new Setup();
  const outcomes = targets.map((target): Outcome => {
    if (removes) return { target, steps: setup.remove(target, name, everywhere, context.storeOptions.dir) };
    const launch = launchOf(target, input, context);
    const { entry, logDir, store, ...server } = setup.addServer(target, name, launch);
    const command = hookCommand({ ...launch, logDir }, host.platform, target.client.hooks);
    const hooks = input.has('no-hooks') ? [] : setup.addHooks(target, command, !input.has('no-commands'));
    return { target, entry, store, steps: [server, ...hooks, ...setup.addSkill(target)] };
  });
  for (const outcome of outcomes) await offerSandbox(outcome, setup, input, context);
  const dryRun = input.has('dry-run');
  if (!dryRun) await setup.write();

  if (input.has('json')) {
    const reports = outcomes.map(({ target, entry, steps }) => {
      return {
        client: target.client.name,
        file: target.config,
        name,
        entry,
        changed: steps.some(isChange),
        dry_run: dryRun,
        steps,
      };
    });
    await out.json(input.operands.length > 0 ? reports[0]! : { clients: reports });
    return OK;
  }
  await out.lines(outcomes.flatMap((outcome) => describe(outcome, name, dryRun)).map(printable));
  if (removes) return OK;
  if (!input.has('no-commands') && outcomes.some(({ steps }) => steps.some(({ what }) => what === 'hook')))
    await out.lines([
      'The output of the tests, builds and programs that the agent runs will be recorded, unless you install with --no-commands.',
    ]);
  if (outcomes.some(({ target, steps }) => target.scope === 'project' && steps.some(isChange)))
    out.note(
      'These files hold paths of this machine. To keep them out of a shared repository, use --user instead.',
    );
  if (context.env.CONSOLE_TRACE_MONGODB_URL)
    out.note(
      "CONSOLE_TRACE_MONGODB_URL may hold a password and was not copied. Add it to the entry's env if you want it.",
    );
  return OK;
}

/** A sandbox is widened only with `--allow-store`, or after a question. `--yes` does not answer that. */
async function offerSandbox(
  outcome: Outcome,
  setup: Setup,
  input: Input,
  context: CommandContext,
): Promise<void> {
  const { target, steps, store } = outcome;
  const { client } = target;
  const { host, out, workspace } = context;
  if (!client.sandbox || !store) return;
  const allow = () =>
    void steps.push(setup.allowStore(target, targetOf(client, 'user', host, workspace), store));
  if (input.has('allow-store')) return allow();
  if (!blocksStore(target, store, host, workspace)) return;

  const problem = `console-logger cannot record inside the sandbox of ${client.title}.`;
  const change = `${store} to ${client.sandbox.writable.join('.')}`;
  const asks = host.stdin.isTTY && host.stderr.isTTY && !input.has('yes') && !input.has('dry-run');
  if (!asks) return out.note(`${problem} --allow-store adds ${change}.`);
  const question = `${problem} Add ${change} in ${sandboxFile(target)}? Any command there could then change your logs, or restart a recorded program.`;
  try {
    if (await ask(printable(question), context)) allow();
  } catch (error) {
    // The rest of the set-up is still wanted.
    if (!(error instanceof InputError)) throw error;
    out.note(error.message);
  }
}

function isChange({ change }: Step): boolean {
  return change === 'added' || change === 'updated' || change === 'removed';
}

function describe({ target, steps, entry }: Outcome, name: string, dryRun: boolean): string[] {
  const { client } = target;
  const lines = steps.map(({ what, file, change }) => {
    const subject = what === 'server' ? name : `the ${what}`;
    return {
      added: `${dryRun ? 'Would add' : 'Added'} ${subject} in ${file}`,
      updated: `${dryRun ? 'Would update' : 'Updated'} ${subject} in ${file}`,
      removed: `${dryRun ? 'Would remove' : 'Removed'} ${subject} from ${file}`,
      unchanged: `${subject.replace(/^the/, 'The')} is already up to date in ${file}`,
      absent: `${subject.replace(/^the/, 'The')} is not in ${file}`,
      kept: `Kept ${subject} in ${file}, as another entry uses it`,
    }[change];
  });
  if (!entry) return lines;
  // The entry alone: the rest of the file may hold other servers' secrets.
  if (dryRun)
    return [
      ...lines,
      ...new ConfigFile(target.config, client, '')
        .with([client.servers, name], entry)
        .text.trimEnd()
        .split('\n'),
    ];
  const hasHook = steps.some(({ what }) => what === 'hook');
  return [...lines, [client.next, hasHook && client.nextForHooks].filter(Boolean).join(' ')];
}

async function chooseTargets(input: Input, context: CommandContext, removes: boolean): Promise<Target[]> {
  const { host, workspace } = context;
  const flag = input.oneOf('user', 'project', 'local', 'scope');
  const scope = (flag === 'scope' ? input.text('scope') : flag) as Scope | undefined;
  const word = input.operands.join(' ');
  const named = findClient(word);
  if (word !== '' && !named)
    throw new InputError(`No client named ${JSON.stringify(word)}. It takes one of: ${NAMES.join(', ')}.`);
  const lacksScope = ({ config }: Client): boolean =>
    scope !== undefined && scope !== 'user' && !config.project;
  if (named && lacksScope(named))
    throw new InputError(`${named.title} has no file for a project. Use --user.`);
  const clients = named
    ? [named]
    : CLIENTS.filter((client) => isInstalled(client, host) && !lacksScope(client));
  if (clients.length === 0)
    throw new InputError(`No client was found here. Name one of: ${NAMES.join(', ')}.`);
  const them = clients.length > 1 ? 'them' : 'it';
  const question = `Found ${clients.map(({ title }) => title).join(', ')}. ${removes ? `Remove Console MCP from ${them}` : `Set ${them} up`}?`;
  if (!named && !input.has('yes') && !input.has('dry-run') && !(await confirm(question, context))) return [];
  return clients.map((client) => targetOf(client, scope ?? 'project', host, workspace));
}

async function confirm(question: string, context: CommandContext): Promise<boolean> {
  const answer = await ask(question, context);
  if (answer === undefined)
    throw new InputError(
      `No answer came, so nothing was changed. Add --yes, or name one of: ${NAMES.join(', ')}.`,
    );
  if (!answer) context.out.note('Nothing was changed.');
  return answer;
}

/** Undefined if no answer comes. */
async function ask(question: string, { host }: CommandContext): Promise<boolean | undefined> {
  host.stderr.write(`${question} [y/N] `);
  if (!host.stdin.readableEnded)
    for await (const answer of createInterface({ input: host.stdin }))
      return /^y(?:es)?$/i.test(answer.trim());
  host.stderr.write('\n');
  return undefined;
}

function launchOf({ client, scope }: Target, input: Input, context: CommandContext): Launch {
  const variable = scope === 'project' ? client.folderVariable : undefined;
  return {
    node: lastingPath(context.host.node, context.host.env),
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
