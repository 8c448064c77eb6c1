import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '@console-mcp/storage';
import pty from '@lydell/node-pty';
import { expect, onTestFinished, vi } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';

export const NODE = process.execPath;
export const has = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 25 });

/** A sandbox with ways to start the wrapper and to read what it stored. */
export function wrapper(variables = {}) {
  const box = sandbox(variables);
  const store = openStore({ dir: box.logDir, readOnly: true });
  onTestFinished(() => store.close());
  const env = { ...box.env, NODE, LOGGER, PS1: 'READY> ', HISTFILE: '/dev/null', TERM: 'xterm-256color' };
  const define = 'cl() { "$NODE" "$LOGGER" "$@"; }; ';

  return {
    ...box,
    store,
    run: async () => (await store.listRuns()).runs[0],
    entries: async () => (await store.tail({ lines: 1000 })).entries,
    lines: async () => (await store.tail({ lines: 1000 })).entries.map(({ message }) => message),
    async allLines() {
      const lines = [];
      for await (const batch of store.streamLines()) for (const { message } of batch) lines.push(message);
      return lines;
    },
    read: (name) => readFileSync(join(box.cwd, name), 'utf8'),
    /** Starts the wrapper without a controlling terminal, wherever the tests are run from. */
    wrap: (...args) => box.start(LOGGER, args, { detached: true }),

    /** Runs a shell line in which `cl` is the wrapper, and gives its output. */
    sh(line) {
      const child = spawn('sh', ['-c', define + line], { cwd: box.cwd, env, detached: true, stdio: 'pipe' });
      const chunks = [];
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk));
      return new Promise((resolve) => child.on('close', () => resolve(Buffer.concat(chunks).toString())));
    },

    /** Opens a pseudo-terminal on a shell line, or on an interactive shell with job control. */
    terminal(line) {
      const args = line ? ['-c', `${define}${line}; echo "END $?"; read wait`] : ['-i'];
      const shell = pty.spawn('sh', args, { cwd: box.cwd, env, cols: 100, rows: 30 });
      const terminal = {
        shell,
        screen: '',
        type: (keys) => shell.write(keys),
        shows: (text) => eventually(() => expect(terminal.screen).toMatch(text)),
      };
      shell.onData((text) => (terminal.screen += text));
      onTestFinished(() => shell.destroy());
      return terminal;
    },
  };
}

/** The state letter that `ps` shows, or null for a process that has ended. */
export function stateOf(pid) {
  const state =
    process.platform === 'linux'
      ? existsSync(`/proc/${pid}`) && /\) (\w)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))[1]
      : spawnSync('ps', ['-o', 'state=', '-p', String(pid)], { encoding: 'utf8' }).stdout[0];
  return state && state !== 'Z' ? state : null;
}
