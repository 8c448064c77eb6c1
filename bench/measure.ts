import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface Timing {
  ms: number;
  firstByteMs: number;
  peakMb: number;
  /** As last seen, up to 100 ms before the end. */
  writtenBytes: number;
}

export function start(
  [program, ...args]: string[],
  logDir = '',
  output: 'pipe' | 'ignore' = 'ignore',
): ChildProcess {
  // stdin stays open, since `script` ends when it closes.
  return spawn(program!, args, {
    env: { ...process.env, CONSOLE_LOG_DIR: logDir },
    stdio: ['pipe', output, 'inherit'],
  });
}

/** Runs a command to its end. Its output goes to /dev/null, unless the first byte is to be timed. */
export async function time(
  command: string[],
  logDir = '',
  output: 'pipe' | 'ignore' = 'ignore',
): Promise<Timing> {
  const began = performance.now();
  const child = start(command, logDir, output);
  const timing = { ms: NaN, firstByteMs: NaN, peakMb: 0, writtenBytes: 0 };
  child.stdout?.once('data', () => (timing.firstByteMs = performance.now() - began));
  const watcher = setInterval(() => {
    timing.peakMb = Math.max(timing.peakMb, peakMb(child.pid!));
    timing.writtenBytes = Math.max(timing.writtenBytes, writtenBytes(child.pid!));
  }, 100);
  const [code] = (await once(child, 'close').finally(() => clearInterval(watcher))) as [number];
  // 1 is ripgrep's "no match".
  if (code !== 0 && !(code === 1 && command[0] === 'rg'))
    throw new Error(`${command.join(' ')} exited with ${code}`);
  return { ...timing, ms: performance.now() - began };
}

/** The median of each measure. They take turns, so that a slow spell of the machine hits all alike. */
export async function medians<Measures extends (() => Promise<number>)[]>(
  rounds: number,
  ...measures: Measures
): Promise<{ [Index in keyof Measures]: number }> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index]!.push(await measure());
  }
  return samples.map((values) => values.sort((a, b) => a - b)[values.length >> 1]!) as {
    [Index in keyof Measures]: number;
  };
}

export function wall(command: string[], logDir: string | (() => string) = ''): () => Promise<number> {
  return async () => (await time(command, typeof logDir === 'string' ? logDir : logDir())).ms;
}

export function folderMb(dir: string): number {
  return readdirSync(dir).reduce((sum, name) => sum + fileMb(join(dir, name)), 0);
}

export function fileMb(file: string): number {
  return statSync(file).size / 1e6;
}

export function peakMb(pid: number): number {
  return (readFigure(pid, 'status', 'VmHWM') * 1024) / 1e6;
}

export function residentMb(pid: number): number {
  return (readFigure(pid, 'status', 'VmRSS') * 1024) / 1e6;
}

/** The larger of what a process has handed to `write`, and of the pages that it has made the disk take. */
export function writtenBytes(pid: number): number {
  return Math.max(readFigure(pid, 'io', 'wchar'), readFigure(pid, 'io', 'write_bytes'));
}

/** 0 once the process has ended. */
function readFigure(pid: number, file: string, name: string): number {
  try {
    return Number(
      new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/${file}`, 'utf8'))?.[1] ?? 0,
    );
  } catch {
    return 0;
  }
}

/** The processor time of all a process's threads so far. */
export function cpuMs(pid: number): number {
  const nanoseconds = (task: string) =>
    Number(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8').split(' ')[0]);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanoseconds(task) / 1e6, 0);
}
