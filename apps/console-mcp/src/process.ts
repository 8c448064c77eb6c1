import { homedir } from 'node:os';
import { Writable } from 'node:stream';
import type { Host } from '@console-mcp/inspect-cli';
import manifest from '../package.json' with { type: 'json' };
import { watchReader } from './watch-reader.js';
import { workingFolder } from './working-folder.js';

const { stdout, stderr } = process;
const writeOut = stdout.write.bind(stdout);
let trapped: NodeJS.Signals | undefined;

export function processHost(script: string): Host {
  return {
    argv: process.argv.slice(2),
    env: process.env,
    cwd: workingFolder(),
    home: homedir(),
    platform: process.platform,
    get stdin() {
      return process.stdin;
    },
    stdout,
    stderr,
    version: manifest.version,
    node: process.execPath,
    script,
    nodeVersion: process.versions.node,
    trapSignals,
    watchReader,
    reserveStdout,
  };
}

/** Exits once the output has left, whatever a library still holds open. After a signal, it exits by that signal. */
export async function exit(status: number): Promise<void> {
  if (!trapped) await new Promise((resolve) => writeOut('', resolve));
  await new Promise((resolve) => stderr.write('', resolve));
  if (trapped && status !== 0) process.kill(process.pid, trapped);
  process.exit(status);
}

function trapSignals(): AbortSignal {
  const controller = new AbortController();
  // Only once: a second Ctrl-C ends the process at once.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      trapped = signal;
      controller.abort();
    });
  }
  return controller.signal;
}

/** console.log writes through `process.stdout.write`, so this covers it too. */
function reserveStdout(): Writable {
  const reserved = new Writable({
    write(chunk: Buffer, _, done) {
      // Queueing in stdout itself lets `exit` wait for every reply.
      writeOut(chunk);
      done();
    },
  });
  stdout.on('error', (error) => reserved.destroy(error)).write = stderr.write.bind(stderr);
  return reserved;
}
