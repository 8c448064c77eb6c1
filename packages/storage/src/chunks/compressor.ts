import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { brotliCompressSync, type BrotliOptions } from 'node:zlib';

// One thread of our own, rather than Node's pool: on a small machine the pool's four threads push the
// caller off its core, and each of their jobs costs the caller a stream and a wake-up.
const PROGRAM = `
  const { port, takenBack } = require('node:worker_threads').workerData;
  const { brotliCompressSync } = require('node:zlib');
  port.on('message', ({ id, text, options }) => {
    if (id <= Atomics.load(takenBack, 0)) return;
    const blob = new Uint8Array(brotliCompressSync(text, options));
    port.postMessage({ id, blob }, [blob.buffer]);
  });
`;
const IDLE_MS = 5000;

/** Holds the text until it is compressed. */
interface Job {
  content: string | Buffer;
}

let current: Compressor | undefined;

/**
 * Begins to compress a text on another thread, and gives the function that fetches the result. That never waits:
 * what the thread has not done by then, it does itself. Fetch the newest first, so that the two meet in the middle.
 */
export function compressAside(text: string, options: BrotliOptions): () => Buffer {
  return (current ??= new Compressor()).begin({ content: text }, options);
}

/** Ends by itself when it has had no work for a while. */
class Compressor {
  readonly #channel = new MessageChannel();
  readonly #jobs = new Map<number, Job>();
  /** The thread passes over the jobs up to this one. */
  readonly #takenBack = new Int32Array(new SharedArrayBuffer(4));
  readonly #worker = this.#startThread();
  readonly #idle = setTimeout(() => {
    current = undefined;
    void this.#worker?.terminate();
  }, IDLE_MS).unref();
  #lastId = 0;

  begin(job: Job, options: BrotliOptions): () => Buffer {
    const id = ++this.#lastId;
    this.#collect();
    this.#jobs.set(id, job);
    this.#channel.port1.postMessage({ id, text: job.content, options });
    this.#idle.refresh();
    return () => {
      this.#collect();
      if (typeof job.content !== 'string') return job.content;
      this.#jobs.delete(id);
      if (this.#jobs.size === 0) Atomics.store(this.#takenBack, 0, this.#lastId);
      return (job.content = brotliCompressSync(job.content, options));
    };
  }

  #collect(): void {
    for (let reply; (reply = receiveMessageOnPort(this.#channel.port1));) {
      const { id, blob } = reply.message as { id: number; blob: Uint8Array };
      const job = this.#jobs.get(id);
      if (job) job.content = Buffer.from(blob.buffer);
      this.#jobs.delete(id);
    }
  }

  #startThread(): Worker | undefined {
    const { port2: port } = this.#channel;
    try {
      const worker = new Worker(PROGRAM, {
        eval: true,
        execArgv: [],
        env: {},
        workerData: { port, takenBack: this.#takenBack },
        transferList: [port],
        resourceLimits: { maxYoungGenerationSizeMb: 3 },
      });
      worker.on('error', () => {}).unref();
      return worker;
    } catch {
      // The caller does all the work.
      return void port.close();
    }
  }
}
