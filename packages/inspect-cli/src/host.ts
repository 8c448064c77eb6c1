import type { Readable, Writable } from 'node:stream';

/** A standard stream, which may be a terminal. */
export type Outlet = Writable & { isTTY?: boolean; columns?: number };

/** All that the command knows of the process that it runs in. */
export interface Host {
  argv: readonly string[];
  env: Readonly<Record<string, string | undefined>>;
  cwd: string;
  home: string;
  platform: NodeJS.Platform;
  stdin: Readable & { isTTY?: boolean };
  stdout: Outlet;
  stderr: Outlet;
  version: string;
  /** Absolute paths that start this same command. */
  node: string;
  script: string;
  nodeVersion: string;
  /** From now on SIGINT, SIGTERM and SIGHUP abort the result instead of ending the process, so that work can be undone. */
  trapSignals(): AbortSignal;
  /** Calls back if it can tell, without writing, that stdout's reader has left. */
  watchReader(onGone: () => void): void;
  /** Sends whatever else is printed to stderr. The result alone still reaches stdout. */
  reserveStdout(): Writable;
}
