import { spawn } from 'node:child_process';

export const DEFAULT_TIMEOUT_MS = 2000;

export interface GitCall {
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

/** Hooks and aliases export these for their own repository, which need not be the one asked about. */
const LOCATING_VARIABLES =
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|SHALLOW_FILE|GRAFT_FILE|CEILING_DIRECTORIES)$/i;

/**
 * Runs `git` without letting it write to the repository or use the network. `status` is null where it
 * could not be started or was cut short by the signal; `output` is then what it had printed.
 */
export function runGit(args: string[], call: GitCall): Promise<{ status: number | null; output: string }> {
  const env = {
    ...Object.fromEntries(Object.entries(call.env).filter(([name]) => !LOCATING_VARIABLES.test(name))),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_LAZY_FETCH: '1',
  };
  return new Promise((resolve) => {
    const pieces: Buffer[] = [];
    const end = (status: number | null): void =>
      resolve({ status, output: Buffer.concat(pieces).toString() });
    try {
      const child = spawn('git', ['-c', 'core.fsmonitor=', ...args], {
        ...call,
        env,
        stdio: ['ignore', 'pipe', 'ignore'],
        killSignal: 'SIGKILL',
        windowsHide: true,
      });
      child.on('close', end).on('error', () => {
        child.stdout?.destroy();
        end(null);
      });
      child.stdout.on('data', (piece: Buffer) => pieces.push(piece));
    } catch {
      end(null);
    }
  });
}
