import { nameOfCommand, type Exit, type KnownSecrets } from '@console-mcp/core';
import { readCheckoutState, readGitHead } from '@console-mcp/git-context';
import { CommandSecrets, describeWords, LiveRun, sendToFromEnv } from '@console-mcp/ingest';
import { storeOptionsFromEnv } from '@console-mcp/storage';
import type { Host } from '../host.js';
import type { ShellOutcome } from './shell-results.js';
import type { Recordable } from './shell/read-line.js';

const GIT_MS = 1000;
/** With a store that is locked for longer, the run waits in a file for the next writer. */
const LOCKED_MS = 1500;
/** What `timeout` exits with when it has stopped its command. */
const TIMED_OUT = 124;
/** Variables that change only how a command prints. Any other makes it another command, whose pass proves less. */
const ONLY_OUTPUT =
  /^(?:CI|NO_COLOR|FORCE_COLOR|TERM|COLUMNS|PYTHONUNBUFFERED|NODE_NO_WARNINGS|RUST_BACKTRACE)=|^NODE_ENV=test$/;

/** Stores what a command printed as a run, as the wrapper would have. Gives a text that is the same for a like outcome. */
export async function storeRun(
  { commands, cwd, variables, isCut, ...line }: Recordable,
  outcome: ShellOutcome,
  { dir, env, startTime, endTime }: { dir: string; env: Host['env']; startTime: number; endTime: number },
): Promise<string> {
  // The files are read after the command, which is as near as we can get to how they were at its start.
  const checkout = readCheckoutState(cwd, { env, timeoutMs: GIT_MS });
  const { project, branch, commit } = await readGitHead(cwd, { env });
  const secrets = secretsOf({ commands, cwd, variables }, env);
  const command = describeLine({ commands, variables }, secrets);
  const exit = exitOf(line, outcome);
  const fingerprints = new Set<string>();
  const faults: unknown[] = [];
  const run = new LiveRun({
    store: { ...storeOptionsFromEnv(env), dir },
    start: {
      ...{ name: nameOfCommand(commands.at(-1)!.words), command, cwd, startTime, project, branch, commit },
      isCut: isCut || outcome.isCut,
      sendTo: sendToFromEnv(env),
    },
    recorder: { cwd, secrets },
    checkout: { read: () => checkout, graceMs: GIT_MS },
    abandoned: () => Date.now() - endTime > LOCKED_MS,
    onBatch: ({ errors, hints }) =>
      [...errors, ...hints].forEach(({ fingerprint }) => fingerprints.add(fingerprint)),
    onTrouble: (message) => faults.push(new Error(message)),
    onFault: (error) => faults.push(error),
  });
  await run.write([{ source: 'stdout', bytes: Buffer.from(outcome.output), time: endTime }]);
  await run.finish(exit, endTime);
  if (faults.length > 0) throw faults[0];
  return JSON.stringify([command, cwd, exit, isCut || outcome.isCut, [...fingerprints].sort()]);
}

function secretsOf(
  { commands, cwd, variables }: Pick<Recordable, 'commands' | 'cwd' | 'variables'>,
  env: Host['env'],
): KnownSecrets {
  const { known } = new CommandSecrets(
    commands.flatMap(({ words }) => words),
    env,
    cwd,
  );
  const values = new Map(Object.entries(env));
  for (const [name, value] of variables) {
    values.set(
      name,
      value.replace(/\$\{?(\w+)\}?/g, (all, other: string) => values.get(other) ?? all),
    );
    for (const spelling of [value, values.get(name)!])
      if (!/^\$\{?\w+\}?$/.test(spelling)) known.addVariable(name, spelling);
  }
  return known;
}

function describeLine(
  { commands, variables }: Pick<Recordable, 'commands' | 'variables'>,
  secrets: KnownSecrets,
): string {
  const settings = variables.map((pair) => pair.join('=')).filter((pair) => !ONLY_OUTPUT.test(pair));
  return commands
    .map(({ words, input, hidesExit }, at) => {
      const own = describeWords(
        at === 0 && settings.length > 0 ? ['env', ...settings, ...words] : words,
        secrets,
      );
      return (
        (at === 0 ? '' : hidesExit ? '; ' : ' && ') +
        own +
        (input ? ` < ${describeWords([input], secrets)}` : '')
      );
    })
    .join('');
}

function exitOf(
  { hidesExit, hasTimeout }: Pick<Recordable, 'hidesExit' | 'hasTimeout'>,
  { exitCode, wasStopped }: ShellOutcome,
): Exit {
  const stopped = wasStopped || (hasTimeout && exitCode === TIMED_OUT);
  return { code: hidesExit || stopped ? null : exitCode, signal: stopped ? 'SIGTERM' : null, stopped };
}
