import { lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@console-mcp/core';
import { LARGER_STACK, PYTHON_FOLDER, SETTINGS_VARIABLE, type Settings } from '../protocol.js';
import { isAlive } from './builds.js';

export const MAX_RECORDS_VARIABLE = 'CONSOLE_TRACE_MAX_RECORDS';
const DEFAULT_MAX_RECORDS = 500_000;
const HIGHEST_MAX_RECORDS = 50_000_000;
const FOLDER_PREFIX = 'console-trace-';
const ABANDONED_AFTER_MS = 24 * 3_600_000;

export interface TracingOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Every action, not only function calls. */
  all: boolean;
  redact: boolean;
}

/** Where a run's processes leave their records. It is plain data, for a `TraceCollector` in any thread. */
export interface TraceSpool {
  folder: string;
  /** The socket for the agents inside them. */
  agents: string;
  maxRecords: number;
}

export interface Tracing {
  /** The environment in which Node.js and Python programs record. */
  env: NodeJS.ProcessEnv;
  spool: TraceSpool;
  /** The arguments with which to start a program. `node` gets the stack that its calls need with probes. */
  argumentsFor(program: string, args: string[]): string[];
  /** Deletes the spool, once it has been collected. */
  dispose(): void;
}

/** Makes ready to trace one run. Throws an `InputError` for a bad cap. */
export function prepareTracing({ cwd, env, all, redact }: TracingOptions): Tracing {
  const maxRecords = readCap(env[MAX_RECORDS_VARIABLE]);
  const root = realpathSync(cwd);
  const parent = resolve(cwd, tmpdir());
  removeAbandoned(parent);
  const folder = mkdtempSync(join(parent, `${FOLDER_PREFIX}${process.pid}-`));
  const agents = process.platform === 'win32' ? `\\\\.\\pipe\\${basename(folder)}` : join(folder, 'agents');
  const settings: Settings = { spool: folder, agents, root, all, redact, maxRecords };
  // The preload is built beside this module. It goes first, so that the user's own preloads are traced.
  const preload = fileURLToPath(new URL('./trace-preload.cjs', import.meta.url));
  const options = `--require "${preload.replace(/["\\]/g, '\\$&')}" ${env.NODE_OPTIONS ?? ''}`.trimEnd();
  // Python on Windows has no sockets in folders.
  const pythonPath = process.platform !== 'win32' && {
    PYTHONPATH: [join(folder, PYTHON_FOLDER), env.PYTHONPATH].filter(Boolean).join(delimiter),
  };
  return {
    env: { ...env, ...pythonPath, NODE_OPTIONS: options, [SETTINGS_VARIABLE]: JSON.stringify(settings) },
    spool: { folder, agents, maxRecords },
    argumentsFor(program, args) {
      // On Windows the system's stack may be no larger than V8's default.
      const isNode = process.platform !== 'win32' && /^node(js)?$/.test(basename(program));
      return isNode ? [LARGER_STACK, ...args] : args;
    },
    dispose() {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        // A process that outlives the run holds it. A later run removes it.
      }
    },
  };
}

function readCap(text: string | undefined): number {
  if (text === undefined || text.trim() === '') return DEFAULT_MAX_RECORDS;
  const cap = Number(text);
  if (Number.isInteger(cap) && cap >= 1 && cap <= HIGHEST_MAX_RECORDS) return cap;
  throw new InputError(
    `${MAX_RECORDS_VARIABLE} is ${JSON.stringify(text)}. Set it to a whole number from 1 to ${HIGHEST_MAX_RECORDS}, ` +
      `or unset it for ${DEFAULT_MAX_RECORDS}.`,
  );
}

/** A wrapper that was killed leaves its spool behind. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent)) {
    const pid = new RegExp(`^${FOLDER_PREFIX}(\\d+)-\\w{6}$`).exec(name)?.[1];
    if (pid === undefined || isAlive(Number(pid))) continue;
    try {
      const path = join(parent, name);
      if (Date.now() - lstatSync(path).mtimeMs > ABANDONED_AFTER_MS) rmSync(path, { recursive: true });
    } catch {
      // It is another user's.
    }
  }
}
