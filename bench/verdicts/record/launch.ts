import { spawn } from 'node:child_process';
import { spawn as spawnPty } from '@lydell/node-pty';
import type { Mode, Stream } from './recording.js';

export interface Place {
  cwd: string;
  env: Record<string, string>;
}

export interface Running {
  exit: Promise<number>;
  press(key: string): void;
  /** Signals the command and all that it started, as a terminal does. */
  signal(name: NodeJS.Signals): void;
}

type Listener = (stream: Stream, text: string) => void;

export function launch(command: string, mode: Mode, place: Place, listener: Listener): Running {
  return (mode === 'pty' ? onTerminal : onPipes)(['-c', `exec ${command}`], place, listener);
}

function onTerminal(args: string[], place: Place, listener: Listener): Running {
  const child = spawnPty('/bin/sh', args, { ...place, name: 'xterm-256color', cols: 100, rows: 30 });
  child.onData((text) => listener('pty', text));
  return {
    exit: new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode))),
    press: (key) => child.write(key),
    signal: (name) => signalGroup(child.pid, name),
  };
}

function onPipes(args: string[], place: Place, listener: Listener): Running {
  const child = spawn('/bin/sh', args, { ...place, detached: true });
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => listener(stream, text));
  }
  return {
    exit: new Promise((resolve) => child.on('close', (code) => resolve(code ?? 1))),
    press: (key) => child.stdin.write(key),
    signal: (name) => signalGroup(child.pid, name),
  };
}

function signalGroup(leader: number | undefined, name: NodeJS.Signals): void {
  try {
    if (leader) process.kill(-leader, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
