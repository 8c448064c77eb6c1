import { cpSync, writeFileSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { TraceSpool } from '../record/collect/prepare.js';
import * as limits from '../record/journal/limits.js';
import { Secrets } from '../record/journal/secrets.js';
import { SpoolWriter } from '../record/journal/spool-writer.js';
import { PYTHON_FOLDER, type JournalLine } from '../record/protocol.js';
import { LineRedactor, type PythonLine } from './redact-lines.js';

/** Lines wait this long, since a later one may give a secret's name to a value in them. */
const HOLD_MS = 50;
/** A process that the command left running keeps its connection, so the end waits only while lines keep coming. */
const QUIET_MS = 10;
const MAX_FINISH_MS = 1000;

/**
 * Python sends its journals over a socket, with the values as they are. This redacts them, and only then writes them
 * to the spool, where they are collected like those of Node.js.
 */
export class PythonRelay {
  /** Those that any of the command's processes has shown. */
  readonly secrets: Secrets;
  /** Each connection, with the function that writes what it has sent. */
  readonly #journals = new Map<Socket, () => void>();
  #server: Server | undefined;
  /** Counts connections and lines. */
  #events = 0;

  constructor(redact: boolean) {
    this.secrets = new Secrets(redact, () => {});
  }

  /** Before a run starts. */
  listen(spool: TraceSpool): void {
    if (process.platform === 'win32') return;
    const path = join(spool.folder, 'relay');
    this.#server = createServer((socket) => this.#follow(socket, spool))
      .on('error', () => {})
      .listen(path)
      .unref();
    try {
      installRecorder(spool, path);
    } catch (error) {
      const notice: JournalLine = ['notice', `Python runs untraced: ${(error as Error).message}`];
      new SpoolWriter(spool.folder, () => {}).write(`${JSON.stringify(notice)}\n`);
    }
  }

  /** Once the command has ended: writes all that its processes have sent. */
  async finish(): Promise<void> {
    const end = Date.now() + MAX_FINISH_MS;
    let before: number;
    do {
      before = this.#events;
      await sleep(this.#journals.size > 0 ? QUIET_MS : 0);
      // Sockets are read between a timer and this.
      await new Promise(setImmediate);
    } while (this.#journals.size > 0 && this.#events > before && Date.now() < end);
    this.#server?.close();
    for (const [socket, write] of this.#journals) {
      write();
      socket.destroy();
    }
  }

  #follow(socket: Socket, { folder, maxRecords }: TraceSpool): void {
    const redactor = new LineRedactor(this.secrets);
    const writer = new SpoolWriter(folder, () => socket.destroy());
    const held: PythonLine[] = [];
    const write = (): void => {
      const lines = held.splice(0).map((line) => `${redactor.redact(line)}\n`);
      if (writer.bytes > limits.limitsFor(maxRecords).maxBytes) lines.push('["full"]\n');
      if (lines.length > 0) writer.write(lines.join(''));
    };
    this.#events++;
    this.#journals.set(socket, write);
    createInterface(socket)
      .on('error', () => {})
      .on('line', (text) => {
        this.#events++;
        try {
          const line = JSON.parse(text) as PythonLine;
          redactor.note(line);
          if (line[0] !== 'named' && held.push(line) === 1) setTimeout(write, HOLD_MS).unref();
        } catch {
          // A signal can cut a line short.
        }
      });
    socket.unref().on('error', () => {});
    socket.on('close', () => {
      write();
      this.#journals.delete(socket);
    });
  }
}

/** Python gets a copy in the spool, so that it writes its `__pycache__` there and not into our installation. */
function installRecorder({ folder, maxRecords }: TraceSpool, relay: string): void {
  const target = join(folder, PYTHON_FOLDER);
  cpSync(fileURLToPath(new URL('./trace-python', import.meta.url)), target, { recursive: true });
  const settings = {
    relay,
    limits: {
      ...limits.limitsFor(maxRecords),
      depth: limits.MAX_DEPTH,
      entries: limits.MAX_ENTRIES,
      valueChars: limits.MAX_VALUE_CHARS,
      stringChars: limits.MAX_STRING_CHARS + limits.OVERLAP,
      latest: limits.LATEST,
      credit: limits.CREDIT,
      unusualUntil: limits.UNUSUAL_UNTIL,
    },
  };
  writeFileSync(join(target, '_console_trace', 'settings.json'), JSON.stringify(settings));
}
