import type { ChildProcess } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';
import { pathVariable } from '../files/lookup.js';
import type { Exited } from '../linters/linter.js';

/** The paths of one command line, well below what the system allows. A `.cmd` launcher allows 8,191. */
export const MAX_COMMAND_LENGTH: number = process.platform === 'win32' ? 6000 : 100_000;
const MAX_OUTPUT_LENGTH = 64 * 1024 * 1024;
/** How long a process that the program left behind may hold its pipes open. */
const LINGER_MS = 1000;

export interface Limits {
  env: NodeJS.ProcessEnv;
  /** Ends the program; its reason is the error. */
  signal: AbortSignal;
}

/** Runs a program without a shell. Neither it nor its children outlive the call. */
export function runProgram(
  command: string,
  args: readonly string[],
  cwd: string,
  { env, signal }: Limits,
): Promise<Exited> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn(command, args, {
      cwd,
      env: withNodeOnPath(env),
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    // In a process group of its own, it does not get the signal that ends us.
    const forgetExit = onExit(() => killTree(child));
    const output = { stdout: '', stderr: '' };
    let linger: NodeJS.Timeout | undefined;
    let finished = false;

    const finish = (error?: unknown): void => {
      if (finished) return;
      finished = true;
      clearTimeout(linger);
      forgetExit();
      signal.removeEventListener('abort', abort);
      killTree(child);
      child.stdout?.destroy();
      child.stderr?.destroy();
      if (error) reject(error);
      else resolve({ code: child.exitCode, ...output });
    };
    const abort = (): void => finish(signal.reason);

    for (const name of ['stdout', 'stderr'] as const) {
      child[name]?.setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
        if (output[name].length > MAX_OUTPUT_LENGTH)
          finish(new Error('It printed over 64 MB. Lint fewer files.'));
      });
    }
    signal.addEventListener('abort', abort);
    child.on('error', (error) => finish(new Error(`It could not be started: ${error.message}`)));
    child.on('exit', () => void (finished || (linger = setTimeout(() => killTree(child), LINGER_MS))));
    child.on('close', () => finish());
  });
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawn.sync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // The group is empty already.
  }
}

/** npm's launchers need `node`, which a server that an editor started may not have on its PATH. */
function withNodeOnPath(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const name = pathVariable(env);
  return { ...env, [name]: [env[name], dirname(process.execPath)].filter(Boolean).join(delimiter) };
}
