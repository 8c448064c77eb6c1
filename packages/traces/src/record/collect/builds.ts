import { existsSync, statSync } from 'node:fs';

/** Numbers the builds of a run from 1. A new one begins when changed code is loaded, or the program starts again. */
export class Builds {
  /** When each build after the first began. */
  readonly #starts: number[] = [];
  readonly #versions = new Map<string, number | undefined>();
  #main: { command: string; pid: number } | undefined;

  at(time: number): number {
    return this.#starts.findLastIndex((start) => start <= time) + 2;
  }

  /** `command` is null for a thread, or a test runner's worker. */
  noteStart(time: number, command: string | null, pid: number): void {
    const main = this.#main;
    const isRestart = main?.command === command && !isAlive(main.pid);
    if (command !== null && (!main || isRestart)) this.#main = { command, pid };
    if (isRestart || [...this.#versions.keys()].some((path) => this.#hasChanged(path))) this.#begin(time);
  }

  noteModule(time: number, path: string): void {
    if (this.#hasChanged(path)) this.#begin(time);
    this.#versions.set(path, versionOf(path));
  }

  #hasChanged(path: string): boolean {
    return this.#versions.has(path) && this.#versions.get(path) !== versionOf(path);
  }

  #begin(time: number): void {
    // A restart is told by two threads, whose journals are read in any order.
    if (time > (this.#starts.at(-1) ?? 0)) this.#starts.push(time);
    for (const path of this.#versions.keys()) this.#versions.set(path, versionOf(path));
  }
}

function versionOf(path: string): number | undefined {
  return existsSync(path) ? statSync(path, { throwIfNoEntry: false })?.mtimeMs : undefined;
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
