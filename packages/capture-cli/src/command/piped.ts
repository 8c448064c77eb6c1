import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { closeSync, fstatSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { isatty } from 'node:tty';
import { platformOf, type CaptureHost } from '../options.js';
import type { Relay } from '../relay/relay.js';
import { hasControllingTerminal } from '../system/job.js';
import { findSession, findWriters, readFatalSignal } from '../system/processes.js';
import { sendSignal, signalTree } from '../system/signal-tree.js';
import { toExit, type Child } from './child.js';
import type { inheritedDescriptors } from './descriptors.js';
import { openFifos } from './fifos.js';
import { StartError, type Command } from './resolve.js';
import { throughShell } from './through-shell.js';

const STREAMS = [
  { source: 'stdout', fd: 1 },
  { source: 'stderr', fd: 2 },
] as const;

/** Starts a command on our stdin and on pipes. With `keepApart`, stdout and stderr never share one. */
export async function startPiped(
  command: Command,
  host: CaptureHost,
  relay: Relay,
  { keepApart, descriptors }: { keepApart: boolean; descriptors: ReturnType<typeof inheritedDescriptors> },
): Promise<Child> {
  const platform = platformOf(host);
  const shared = platform !== 'win32' && !keepApart && isSameFile(1, 2);
  // On macOS a named pipe never reports its end to Node, and /dev/stderr can be opened on Node's own pipes.
  const fifos = platform === 'linux' ? openFifos(shared ? 1 : 2, host.env) : null;
  // In our group a child can prompt on the terminal, which then also sends it Ctrl-C and Ctrl-Z.
  const ownGroup = platform !== 'win32' && !hasControllingTerminal();
  const direct = { ...command, env: host.env };
  const redirect = shared && !fifos ? 'exec 2>&1; ' : '';
  const needsShell = redirect || host.ignoredSignals?.length || host.openFileLimit;
  const launch = needsShell ? throughShell(direct, host, (run) => redirect + run) : direct;
  const child = await spawnCommand(
    { ...command, ...launch },
    {
      cwd: host.cwd,
      env: launch.env,
      detached: ownGroup,
      stdio: ['inherit', fifos?.[0]?.write ?? 'pipe', fifos?.at(-1)?.write ?? 'pipe', ...descriptors],
    },
  ).finally(() => fifos?.forEach(({ write }) => closeSync(write)));

  const pid = child.pid!;
  const pipes = fifos?.map(({ path }) => path.slice(path.lastIndexOf('/console-logger-'))) ?? [];
  const isOurs = (name: string): boolean => pipes.some((pipe) => name.includes(pipe));
  // Node reports death by a real-time signal as success. A pipe's end is seen just before Node reaps the child.
  let fatalSignal = 0;
  const onEnd = (): void => void (fatalSignal ||= child.exitCode === null ? readFatalSignal(pid) : 0);

  STREAMS.forEach(({ source, fd }, index) => {
    const fifo = fifos?.[index];
    if (fifo) {
      void relay.connect(source, { from: fifo.read, to: fd }, (onread) => {
        return new Socket({
          fd: fifo.read,
          readable: true,
          writable: false,
          onread,
        } as SocketConstructorOpts).on('end', onEnd);
      });
    } else if (!fifos) {
      const from = platform === 'win32' ? undefined : child[source]!;
      void relay.connect(source, { from, to: fd }, () => child[source]!.on('end', onEnd));
    }
  });

  return {
    pid,
    exited: new Promise((resolve) =>
      child.on('exit', (code, signal) => resolve(code === 0 ? toExit(0, fatalSignal) : { code, signal })),
    ),
    processes() {
      const lives = child.exitCode === null && child.signalCode === null;
      return [...(lives ? [pid] : []), ...(ownGroup ? findSession(pid, lives) : []), ...findWriters(isOurs)];
    },
    forward(signal) {
      if (ownGroup || (signal !== 'SIGINT' && signal !== 'SIGQUIT')) signalTree(pid, signal, ownGroup);
    },
    suspend() {
      if (ownGroup) sendSignal(-pid, 'SIGSTOP');
      return () => ownGroup && sendSignal(-pid, 'SIGCONT');
    },
    close() {},
  };
}

async function spawnCommand(
  { file, args, shellLine }: Command,
  options: SpawnOptions,
): Promise<ChildProcess> {
  // Windows runs `npm` and its like through .cmd files, whose arguments need cmd's own quoting.
  const start =
    process.platform === 'win32' && shellLine === null ? (await import('cross-spawn')).default : spawn;
  try {
    const child = start(file, args, { ...options, windowsVerbatimArguments: shellLine !== null });
    if (child.pid !== undefined) return child.on('error', () => {});
    throw await new Promise((resolve) => child.once('error', resolve));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartError(
      `${JSON.stringify(file)}: cannot be started (${message})`,
      code === 'ENOENT' ? 127 : 126,
    );
  }
}

function isSameFile(first: number, second: number): boolean {
  const [a, b] = [fstatSync(first), fstatSync(second)];
  // Nobody sees the order of what goes to /dev/null, so there the streams can stay apart.
  return a.dev === b.dev && a.ino === b.ino && (!a.isCharacterDevice() || isatty(first));
}
