import { closeSync, constants, openSync, statSync } from 'node:fs';
import { toExit, type Child, type Ending } from '../command/child.js';
import type { Command } from '../command/resolve.js';
import { platformOf, type CaptureHost } from '../options.js';
import { Outlet } from '../relay/outlet.js';
import type { Relay } from '../relay/relay.js';
import { isInForeground, leadsJob } from '../system/job.js';
import { findSession, findWriters } from '../system/processes.js';
import { sendSignal, signalTree } from '../system/signal-tree.js';
import { Leader } from './leader.js';
import type { Pty } from './native.js';
import { readOutput } from './read-output.js';
import { SignalKeys } from './signal-keys.js';
import { followSuspendKey } from './suspend-key.js';
import { UserTerminal } from './user-terminal.js';

const KEY_SIGNALS = ['SIGINT', 'SIGQUIT'] as const;
const CTRL_C = 0x03;
const CTRL_Z = 0x1a;
/** More typing after Ctrl-C than "yes" and Enter shows that the command goes on, as a REPL does. */
const MAX_ANSWER_KEYS = 4;

/**
 * Starts a command on a pseudo-terminal that stands in for the user's. Gives null if that is busy, and throws only
 * before the command has started.
 */
export async function startOnPty(
  pty: Pty,
  command: Command,
  host: CaptureHost,
  relay: Relay,
): Promise<Child | null> {
  const terminal = new UserTerminal(onKeys, () => relay.flushed());
  if (terminal.isBusy) return null;
  const leader = new Leader({ ...command, env: host.env }, host, terminal.settings);
  /** The signals that the rest of our job has had, or that were not meant for it. */
  const passedOn = new Set<NodeJS.Signals>();
  let leaderLives = true;
  let settle: (exit: Ending) => void;
  const exited: Child['exited'] = new Promise((resolve) => (settle = resolve));
  const size = UserTerminal.size();
  const onChildSignal = (): void => void (leader.hasReportedExit && onEnd(toExit(0, 0)));
  if (platformOf(host) !== 'linux') process.on('SIGCHLD', onChildSignal);
  const {
    pid: group,
    fd,
    pty: path,
  } = pty.start({ ...leader.launch, cwd: host.cwd }, size, (code, signal) => {
    leaderLives = false;
    onEnd(toExit(code, signal));
  });
  function onEnd(leaderEnding: Ending): void {
    if (leader.ended) return;
    process.off('SIGCHLD', onChildSignal);
    if (childEnd !== null) closeSync(childEnd);
    childEnd = null;
    terminal.stopReading();
    settle(leader.end(leaderEnding));
  }
  let childEnd = holdOpen(path);
  const identity = identify(path);
  const isOurs = (name: string, link: string): boolean => name === path && identify(link) === identity;
  // Keys must not arrive before the terminal has its settings.
  const pid = (await leader.commandPid()) ?? group;

  let keysSinceInterrupt = 0;
  const keys = new Outlet(fd, () => {});
  const signalKeys = new SignalKeys();
  function onKeys(typed: Buffer): void {
    const interrupt = typed.lastIndexOf(CTRL_C);
    if (interrupt >= 0) [child.interruptedAt, keysSinceInterrupt] = [Date.now(), 0];
    keysSinceInterrupt += typed.length - 1 - interrupt;
    if (keysSinceInterrupt > MAX_ANSWER_KEYS) child.interruptedAt = undefined;
    if (typed.includes(CTRL_Z)) {
      void followSuspendKey({ pid, terminalFd: () => childEnd }, relay, async () => child.onSuspendKey?.());
    }
    const signals = childEnd === null ? [] : signalKeys.signalsOf(typed, childEnd);
    // They reach no further if the command, like an interactive shell, has put another group in the foreground.
    if (signals.length > 0 && isInForeground(group)) {
      signals.forEach(signalJob);
      child.interruptedAt = signals.includes('SIGINT') ? Date.now() : child.interruptedAt;
      terminal.takeLater(resize);
    }
    keys.write(typed);
  }
  function signalJob(signal: NodeJS.Signals): void {
    passedOn.add(signal);
    // A script that dies of the signal leaves the terminal to the shell at once, in whatever state it is.
    if (!leadsJob()) terminal.release();
    child.onSignalKey?.(signal);
  }
  const resize = (): void => {
    const current = UserTerminal.size();
    if (!keys.failure) pty.resize(fd, current.columns, current.rows);
    relay.recording.resize(current);
  };

  const child: Child = {
    pid,
    exited,
    // The leader is left to report how the command ended.
    processes: () =>
      [...findSession(group, leaderLives), ...findWriters(isOurs)].filter((member) => member !== group),
    forward(signal) {
      passedOn.add(signal);
      // The leader does not outlive SIGHUP, as the command may.
      const toGroup = ['SIGINT', 'SIGQUIT', 'SIGTERM'].includes(signal);
      signalTree(toGroup ? group : pid, signal, toGroup);
    },
    afterExit() {
      // A command that reads Ctrl-C as a key, as a wrapper in a wrapper does, may have signalled its own group.
      for (const signal of KEY_SIGNALS) if (leader.got(signal) && !passedOn.has(signal)) signalJob(signal);
    },
    suspend() {
      sendSignal(-group, 'SIGSTOP');
      terminal.release();
      return () => {
        terminal.takeWhenInForeground(resize);
        sendSignal(-group, 'SIGCONT');
      };
    },
    close() {
      process.off('SIGWINCH', resize);
      terminal.release();
    },
  };
  if (childEnd !== null) terminal.take();
  process.on('SIGWINCH', resize);
  relay.recording.resize(size);
  void relay
    .connect('pty', { from: fd, to: 1, prepare: terminal.prepare }, (onread) => readOutput(fd, onread))
    .then(() => keys.close('EIO'));
  return child;
}

/** Otherwise a child that closes its three streams would look finished, and be hung up on. */
function holdOpen(path: string): number | null {
  try {
    return openSync(path, constants.O_RDWR | constants.O_NOCTTY);
  } catch {
    return null;
  }
}

/** A name such as /dev/pts/3 is given out again once it is closed, and each container has its own. */
function identify(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ctimeMs}`;
}
