import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import type { Exit } from '@console-mcp/core';
import type { Child } from './command/child.js';
import type { Relay } from './relay/relay.js';
import { isInForeground } from './system/job.js';
import { sendSignal } from './system/signal-tree.js';

const STOPPING = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const FORWARDED: NodeJS.Signals[] =
  process.platform === 'win32'
    ? ['SIGINT', 'SIGTERM', 'SIGHUP']
    : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'];

/** A command may outlive Ctrl-C or SIGHUP on purpose. An exit later than this has another cause. */
const CLEAN_UP_MS = 30_000;
const WIND_DOWN_MS = 1000;

/**
 * How the wrapper ends after a SIGINT that came too late for the command. bash goes on with a script after Ctrl-C
 * unless the program that it waits for dies of it.
 */
export function afterLateInterrupt(exit: Exit): Exit {
  return isInForeground() ? { code: null, signal: 'SIGINT', stopped: true } : exit;
}

/** For waits outside a run. Until `close`, such a signal does not end this process. */
export function nextStopSignal(ignored?: readonly number[]): { signal: Promise<string>; close(): void } {
  const names = STOPPING.filter((name) => !isIgnored(name, ignored));
  let settle: (name: string) => void;
  const signal = new Promise<string>((resolve) => (settle = resolve));
  for (const name of names) process.on(name, settle!);
  return { signal, close: () => names.forEach((name) => process.off(name, settle)) };
}

/** Settles after a whole turn of the event loop, in which the signals that have come reach their listeners. */
export async function receiveSignals(): Promise<void> {
  await new Promise(setImmediate);
  await new Promise(setImmediate);
}

function isIgnored(signal: string, ignored: readonly number[] = []): boolean {
  return ignored.includes(constants.signals[signal as NodeJS.Signals]);
}

/** Stands between this process's signals and the child, from before it starts until the run is stored. */
export class Signals {
  /** Ctrl-C came when the command had ended by itself, so it is meant for whatever would run next. */
  interruptedLate = false;
  private child: Child | undefined;
  private early: NodeJS.Signals[] = [];
  /** Those that we have sent to our own group, and have yet to get. The command has had them. */
  private readonly sent: NodeJS.Signals[] = [];
  private exited = false;
  private askedUntil = 0;
  private suspending = false;
  private onImpatience = (): void => {};

  constructor(
    private readonly relay: Relay,
    private readonly ignored: readonly number[] = [],
  ) {
    for (const signal of FORWARDED) process.on(signal, this.receive);
    if (process.platform !== 'win32') process.on('SIGTSTP', this.onStopSignal);
  }

  /** Forwards signals to a child until it exits, and tells how it did. */
  async follow(child: Child): Promise<Exit> {
    this.child = child;
    // The terminal would have stopped our whole group, such as the `npm run` that started us.
    child.onSuspendKey = () => this.suspend(0);
    child.onSignalKey = (signal) => {
      this.sent.push(signal);
      sendSignal(0, signal);
    };
    for (const signal of this.early) child.forward(signal);
    const { code, signal } = await child.exited;
    child.afterExit?.();
    // A signal sent to the whole group may reach us just after the child's answer to it.
    await receiveSignals();
    this.exited = true;
    return { code, signal, stopped: this.wasAsked || STOPPING.includes(signal ?? '') };
  }

  /** Whether the user has just asked us to stop. */
  get wasAsked(): boolean {
    return Date.now() < Math.max(this.askedUntil, (this.child?.interruptedAt ?? 0) + CLEAN_UP_MS);
  }

  /** The command is being restarted, so it has outlived any Ctrl-C or SIGHUP so far. SIGTERM still stands. */
  forgetInterrupts(): void {
    if (this.exited) return;
    if (this.askedUntil !== Infinity) this.askedUntil = 0;
    if (this.child) this.child.interruptedAt = undefined;
  }

  /** Settles shortly after the next request to stop, for waits that follow the child's exit. */
  impatience(): Promise<void> {
    return new Promise((resolve) => (this.onImpatience = () => setTimeout(resolve, WIND_DOWN_MS)));
  }

  close(): void {
    for (const signal of FORWARDED) process.off(signal, this.receive);
    process.off('SIGTSTP', this.onStopSignal);
  }

  private readonly receive = (signal: NodeJS.Signals): void => {
    if (this.sent.includes(signal)) return void this.sent.splice(this.sent.indexOf(signal), 1);
    if (isIgnored(signal, this.ignored)) return;
    if (signal === 'SIGINT' && this.exited && !this.wasAsked) this.interruptedLate = true;
    if (STOPPING.includes(signal)) {
      this.askedUntil = Math.max(this.askedUntil, signal === 'SIGTERM' ? Infinity : Date.now() + CLEAN_UP_MS);
      if (this.exited) this.onImpatience();
    }
    if (this.child) this.child.forward(signal);
    else this.early.push(signal);
  };

  private readonly onStopSignal = (): void => {
    if (!isIgnored('SIGTSTP', this.ignored)) void this.suspend(process.pid);
  };

  private async suspend(target: number): Promise<void> {
    if (this.suspending) return;
    this.suspending = true;
    let continued = false;
    const onContinue = (): boolean => (continued = true);
    process.once('SIGCONT', onContinue);
    // Stopped in the middle of a write, we would hold the store's lock against every other process.
    await Promise.race([
      Promise.all([this.relay.recording.pause(), this.relay.flushed()]),
      delay(WIND_DOWN_MS),
    ]);
    if (!continued) {
      const resume = this.child?.suspend();
      process.off('SIGTSTP', this.onStopSignal);
      sendSignal(target, 'SIGTSTP');
      process.on('SIGTSTP', this.onStopSignal);
      resume?.();
    }
    process.off('SIGCONT', onContinue);
    this.relay.recording.resume();
    this.suspending = false;
  }
}
